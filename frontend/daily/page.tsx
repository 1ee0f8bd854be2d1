// The deal of the day: the invitation, the hand, and how each level did with the same cards.
import { useEffect, useRef } from "preact/hooks";
import { CardBack } from "../shared/cards.tsx";
import { Button, Headings, Visit } from "../shared/controls.tsx";
import type { Record as Days, Props, ShownResult } from "./contract.ts";
import "./daily.css";

const nextDeal = (): string =>
  new Date(new Date().setUTCHours(24, 0, 0, 0)).toLocaleTimeString([], { timeStyle: "short" });

function Invitation({ onStart }: { onStart: () => void }) {
  return (
    <section class="ht-stack ht-daily-invitation">
      <div class="ht-daily-fan" aria-hidden="true">
        {[-2, -1, 0, 1, 2].map((place) => (
          <CardBack place={place} />
        ))}
      </div>
      <h2>Everyone holds the same cards</h2>
      <p>
        You get one try, with no hints and no undo. Then see what Gentle, Steady, Canny and Sharp
        scored in your seat.
      </p>
      <Button onClick={onStart}>Deal me in</Button>
    </section>
  );
}

interface ResultProps {
  result: ShownResult;
  isToday: boolean;
  onReview: () => void;
}

function Result({ result, isToday, onReview }: ResultProps) {
  return (
    <section class="ht-panel ht-stack ht-daily-result">
      <div>
        <p class="ht-muted">{isToday ? "Today’s deal" : `Your last deal, ${result.when}`}</p>
        <h2 tabIndex={-1}>{result.headline}</h2>
        <p>{result.words}</p>
      </div>
      <table class="ht-grid">
        <Headings of={["In your seat", "Score", "Lost"]} />
        <tbody>
          {result.placings.map(({ name, score, lost, is_yours }) => (
            <tr aria-current={is_yours || undefined}>
              <th scope="row">{name}</th>
              <td>{score}</td>
              <td>{lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small class="ht-muted">{result.note}</small>
      <div class="ht-row">
        <Button primary={isToday} onClick={onReview}>
          Review this hand
        </Button>
        <a class="ht-button" href="practice.ipynb">
          Play a game
        </a>
      </div>
      {isToday && <small class="ht-muted">A new deal comes every day at {nextDeal()}.</small>}
    </section>
  );
}

function Earlier({ record, onReview }: { record: Days; onReview: (day: string) => void }) {
  const cells = (scores: string[]) => scores.map((score) => <td>{score}</td>);
  return (
    <section class="ht-panel ht-stack ht-daily-record">
      <h2 class="ht-title">Day by day</h2>
      <table class="ht-grid">
        <Headings of={["Deal", ...record.players]} />
        <tbody>
          {record.rows.map(({ day, when, scores }) => (
            <tr key={day}>
              <th scope="row">
                <Button quiet aria-label={`Review ${when}`} onClick={() => onReview(day)}>
                  {when}
                </Button>
              </th>
              {cells(scores)}
            </tr>
          ))}
          <tr aria-current="true">
            <th scope="row">Average</th>
            {cells(record.means)}
          </tr>
        </tbody>
      </table>
      <small class="ht-muted">{record.note}</small>
    </section>
  );
}

export default function Daily({ snapshot, send, child }: Props) {
  const { is_open, is_over, result, record } = snapshot;
  const page = useRef<HTMLDivElement>(null);
  const table = child("table");
  const review = (day: string) => send({ do: "Open", day });
  useEffect(() => {
    if (is_over) page.current?.querySelector<HTMLElement>(".ht-onward")?.focus();
  }, [is_over]);

  async function start(): Promise<void> {
    await send({ do: "Start" });
    page.current?.focus({ preventScroll: true });
    page.current?.scrollIntoView();
  }

  async function leave(): Promise<void> {
    await send({ do: "Leave" });
    page.current?.querySelector<HTMLElement>(".ht-daily-result h2")?.focus();
  }

  return (
    <div ref={page} class="ht-daily-page" tabIndex={-1}>
      {table ? (
        <div class="ht-stack">
          {table}
          {is_over && (
            <Button primary class="ht-onward" onClick={leave}>
              How did I do?
            </Button>
          )}
        </div>
      ) : (
        <Visit guest={child("review")} back="Back to the result" onBack={leave}>
          <div class="ht-stack ht-daily">
            {is_open && <Invitation onStart={start} />}
            {result && (
              <Result result={result} isToday={!is_open} onReview={() => review(result.day)} />
            )}
            {record && <Earlier record={record} onReview={review} />}
          </div>
        </Visit>
      )}
    </div>
  );
}
