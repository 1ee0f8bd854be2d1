// What the pad shows of a game: the running table, the chart and the ranking; and the stored games.
import { Chart, signed } from "../shared/chart.tsx";
import { Button } from "../shared/controls.tsx";
import { when } from "../shared/when.ts";
import type { Game, Listing, Score } from "./contract.ts";

export function Ranking({ ranking }: Game) {
  return (
    <ol class="ht-pad-ranking">
      {ranking.map(({ place, name, total, won }) => (
        <li class={won ? "ht-pad-winner" : ""}>
          <span class="ht-pad-place">{place}</span>
          <bdi>{name}</bdi>
          <b>{signed(total)}</b>
        </li>
      ))}
    </ol>
  );
}

function Cell({ points, total, shot, halved }: Score) {
  return (
    <td>
      <b>{signed(total)}</b>
      <small>
        {shot && (
          <span role="img" aria-label="moon">
            ☾{" "}
          </span>
        )}
        {points > 0 && "+"}
        {signed(points)}
      </small>
      {halved && <small class="ht-pad-halved">halved</small>}
    </td>
  );
}

export function Scores({ game, onCorrect }: { game: Game; onCorrect: (at: number) => void }) {
  const { names, hands, target } = game;
  const lines = names.map((name, player) => {
    const values = [0, ...hands.map((hand) => hand[player]?.total ?? 0)];
    return { values, notes: values.map((total) => `${name}: ${signed(total)}`) };
  });
  const now = lines.map(({ notes }) => notes.at(-1)).join(", ");
  return (
    <div class="ht-panel ht-stack">
      <h2 class="ht-title">Scores</h2>
      <table class={`ht-grid ht-pad-table ${names.length > 4 ? "ht-pad-crowded" : ""}`}>
        <thead>
          <tr>
            <th>Hand</th>
            {names.map((name, player) => (
              <th class={`ht-series-${player}`} title={name}>
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {hands.map((hand, at) => (
            <tr>
              <th scope="row">
                <Button quiet aria-label={`Correct hand ${at + 1}`} onClick={() => onCorrect(at)}>
                  {at + 1} ✎
                </Button>
              </th>
              {hand.map((score) => (
                <Cell {...score} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Chart
        lines={lines}
        label={`Totals after each hand. Now ${now}.`}
        top={target}
        ends={["Start", `Hand ${hands.length}`]}
      />
      <p class="ht-pad-key">
        {names.map((name, player) => (
          <bdi class={`ht-series-${player}`}>{name}</bdi>
        ))}
      </p>
    </div>
  );
}

export function GameList({ games, onOpen }: { games: Listing[]; onOpen: (id: string) => void }) {
  return (
    <ul class="ht-pad-games">
      {games.map(({ id, at, names, about, is_open }) => (
        <li key={id}>
          <button type="button" class="ht-panel" aria-current={is_open} onClick={() => onOpen(id)}>
            <b>{names}</b>
            <small class="ht-muted">
              {when(at)} · {about}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}
