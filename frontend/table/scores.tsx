// The score card between hands, and the choice that a shooter may have to make.
import { signed } from "../shared/chart.tsx";
import { Button, Headings, Prose } from "../shared/controls.tsx";
import type { Props, Result, ScoreRow, Sheet } from "./contract.ts";
import "./scores.css";

const PLACES = ["1st", "2nd", "3rd", "4th"];

function ScoreSheet({ sheet, brief }: { sheet: Sheet; brief?: boolean }) {
  const { rows, bonus_card } = sheet;
  const headings = brief ? [] : ["Hearts", "Queen", ...(bonus_card ? ["Bonus"] : [])];
  const taken = ({ hearts, queen, bonus }: ScoreRow) =>
    [hearts && `${hearts} ♥`, queen && "Q♠", bonus && bonus_card].slice(0, headings.length);
  return (
    <table class="ht-grid">
      <Headings of={["Player", ...headings, "Points", "Total"]} />
      <tbody>
        {rows.map((row) => (
          <tr class={row.you ? "ht-you" : undefined}>
            <th scope="row">
              {row.place && (
                <span class="ht-place" data-place={row.place}>
                  {PLACES[row.place - 1]}
                </span>
              )}
              {row.name}
            </th>
            {taken(row).map((cell) => (
              <td>{cell ? <Prose text={cell} /> : "–"}</td>
            ))}
            <td>{signed(row.points)}</td>
            <td>
              <b>{signed(row.total)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ScoreCard({ result, send }: { result: Result; send: Props["send"] }) {
  const { title, sheet, ways, note, seed } = result;
  return (
    <div class="ht-scores" role="group" aria-label="Score card" tabIndex={-1}>
      <div class="ht-panel ht-stack">
        <p class="ht-title">{title}</p>
        {sheet && <ScoreSheet sheet={sheet} />}
        {(note || seed) && (
          <p class="ht-muted ht-scores-note">
            {note}
            {seed && (
              <span class="ht-seed-note">
                This deal’s seed: <span class="ht-seed">{seed}</span>
              </span>
            )}
          </p>
        )}
        {ways.length > 0 && (
          <div class="ht-moon-ways">
            {ways.map(({ moon, label, suggested, sheet }) => (
              <div class="ht-stack">
                <ScoreSheet sheet={sheet} brief />
                <Button primary={suggested} onClick={() => send({ do: "ChooseMoon", moon })}>
                  {label}
                </Button>
                {suggested && <span class="ht-chip ht-good">Suggested</span>}
              </div>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
