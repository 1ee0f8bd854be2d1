// Past hands and games, newest first.
import { useRef } from "preact/hooks";
import { Button, Visit } from "../shared/controls.tsx";
import { when } from "../shared/when.ts";
import type { Props, Row } from "./contract.ts";
import "./history.css";

function Entry({ row, onOpen }: { row: Row; onOpen: () => void }) {
  return (
    <li>
      <button type="button" class="ht-panel" onClick={onOpen}>
        <span class="ht-entry">
          <span class="ht-row">
            <b>{row.title}</b>
            <span class={`ht-chip ${row.tone && `ht-${row.tone}`}`}>{row.chip}</span>
          </span>
          <small class="ht-muted">
            {when(row.at)} · {row.friends}
          </small>
        </span>
        {row.figures.map(([name, value]) => (
          <span class="ht-entry-figure">
            <small class="ht-muted">{name}</small>
            <b>{value}</b>
          </span>
        ))}
      </button>
    </li>
  );
}

export default function History({ snapshot, send, child }: Props) {
  const { listing, title, rows, note, here, newer, older } = snapshot;
  const heading = useRef<HTMLHeadingElement>(null);

  async function browse(to: Row["opens"] | null): Promise<void> {
    if (to && (await send(to)) && !to.hand) heading.current?.focus();
  }

  return (
    <Visit guest={child("review")} back="Back to the list" onBack={() => send(here)}>
      <div class="ht-stack ht-history">
        <div class="ht-row">
          <h2 ref={heading} class="ht-title" tabIndex={-1}>
            {title}
          </h2>
          <Button aria-pressed={listing === "hands"} onClick={() => send({ do: "Browse" })}>
            Hands
          </Button>
          <Button
            aria-pressed={listing === "games"}
            onClick={() => send({ do: "Browse", by_game: true })}
          >
            Games
          </Button>
        </div>
        {rows.length ? (
          <>
            {listing !== "games" && (
              <p class="ht-muted">Open one to see which choices cost points, and try them again.</p>
            )}
            <ul>
              {rows.map((row) => (
                <Entry
                  key={row.opens.hand ?? row.opens.game}
                  row={row}
                  onOpen={() => browse(row.opens)}
                />
              ))}
            </ul>
            {note && (
              <p class="ht-muted">
                {note} <a href="progress.ipynb">Your progress</a> shows where the points go.
              </p>
            )}
          </>
        ) : (
          <div class="ht-panel ht-row ht-history-empty">
            <p>{note}</p>
            <a class="ht-button ht-primary" href="practice.ipynb">
              Play a hand
            </a>
          </div>
        )}
        {(newer || older) && (
          <div class="ht-row">
            <Button idle={!newer} onClick={() => browse(newer)}>
              ← Newer
            </Button>
            <Button idle={!older} onClick={() => browse(older)}>
              Older →
            </Button>
          </div>
        )}
      </div>
    </Visit>
  );
}
