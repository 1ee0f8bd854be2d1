// The board for a set of deals.
import { useState } from "preact/hooks";
import { Button, Headings } from "../shared/controls.tsx";
import type { Board as Shown } from "./contract.ts";
import { type Sending, Stage } from "./parts.tsx";

const ORDERS = { by_lost: "By points lost", by_score: "By score" } as const;
type Order = keyof typeof ORDERS;

export function Board({ title, rows, note, send }: Shown & Sending) {
  const [order, setOrder] = useState<Order>("by_lost");
  const ranked = [...rows].sort((one, other) => one[order] - other[order]);
  return (
    <Stage back="Work" onBack={() => send({ do: "Go", tab: "work", id: "" })}>
      <div class="ht-stack ht-class-board" data-order={order}>
        <h2 class="ht-title">{title}</h2>
        <div class="ht-class-tabs">
          {(Object.keys(ORDERS) as Order[]).map((each) => (
            <Button aria-pressed={each === order} onClick={() => setOrder(each)}>
              {ORDERS[each]}
            </Button>
          ))}
        </div>
        <table class="ht-grid" hidden={!rows.length}>
          <Headings of={["Place", "Learner", "Points lost", "Score"]} />
          <tbody>
            {ranked.map((row) => (
              <tr data-place={row[order]}>
                <td>
                  <span>{row[order]}</span>
                </td>
                <th scope="row">{row.nickname}</th>
                <td>{row.lost}</td>
                <td>{row.score}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {!rows.length && <p>Nobody has finished yet.</p>}
        <p class="ht-muted">{note}</p>
      </div>
    </Stage>
  );
}
