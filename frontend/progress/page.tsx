// The progress page: where the learner stands, where the points go, and accuracy by theme.
import type { ComponentChildren } from "preact";
import { Chart } from "../shared/chart.tsx";
import type { Accuracy, Point, Props, ShownLeak } from "./contract.ts";
import { ProgressFile } from "./file.tsx";
import { Standing } from "./standing.tsx";
import "./progress.css";

const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

function charted(title: string, points: Point[]) {
  const days = points.map(({ at }) => dates.format(at * 1000));
  const notes = points.map(({ note }, place) => `${note}, ${days[place]}`);
  return {
    lines: [{ values: points.map(({ value }) => value), notes }],
    label: `${title}: ${notes[0]} at first, and ${notes.at(-1)} now.`,
    ends: [...days.slice(0, 1), ...days.slice(-1)],
  };
}

function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="ht-panel ht-stack">
      <h2 class="ht-title">{title}</h2>
      {children}
    </section>
  );
}

function Leaks({ leaks, about }: { leaks: ShownLeak[]; about: string }) {
  const [worst] = leaks;
  return (
    <Section title="Where the points go">
      {worst && (
        <div class="ht-panel ht-hint ht-progress-worst">
          <h3>Your worst leak: {worst.name}</h3>
          <p>
            {worst.words} <a href={worst.theme.lesson}>See “{worst.theme.title}”.</a>
          </p>
        </div>
      )}
      <ul class="ht-progress-bars">
        {leaks.map(({ name, points, share, theme }) => (
          <li>
            <a href={theme.lesson}>{name}</a>
            <b>{points}</b>
            <span style={{ width: `${100 * share}%` }} />
          </li>
        ))}
      </ul>
      <p class="ht-muted">{about}</p>
    </Section>
  );
}

function ThemeCard({ theme, lately, points }: Accuracy) {
  return (
    <li>
      <div class="ht-row">
        <h3>
          <a href={theme.lesson}>{theme.title}</a>
        </h3>
        {theme.drills && (
          <a href={theme.drills} aria-label={`Drill: ${theme.title}`}>
            Drill
          </a>
        )}
      </div>
      <p>
        <b>{lately.value}</b> <small class="ht-muted">{lately.words}</small>
      </p>
      {points.length > 1 && (
        <Chart {...charted(theme.title, points)} ticks={[0, 50, 100]} unit="%" height={70} />
      )}
    </li>
  );
}

export default function Progress({ snapshot, send }: Props) {
  const { standing, figures, lost, leaks, about_leaks, accuracy, about_rating } = snapshot;
  return (
    <div class="ht-stack ht-progress">
      <Standing {...standing} />
      <div class="ht-progress-figures">
        {figures.map(({ value, words }) => (
          <p class="ht-panel">
            <b>{value}</b>
            <small>{words}</small>
          </p>
        ))}
      </div>
      {about_rating && <p class="ht-muted ht-progress-rating">{about_rating}</p>}
      {lost.length > 0 && (
        <div class="ht-progress-pair">
          {about_leaks && <Leaks leaks={leaks} about={about_leaks} />}
          {lost.length > 1 && (
            <Section title="Points lost a hand">
              <Chart {...charted("Points lost a hand", lost)} top={4} height={260} />
              <p class="ht-muted">
                Lower is better. This is what your choices gave away, whatever the luck of the
                cards. Hinted moves are left out, and no one choice counts for more than 5.
              </p>
            </Section>
          )}
        </div>
      )}
      <Section title="Accuracy by theme">
        {accuracy.length ? (
          <>
            <p class="ht-muted">
              Exercises and drills that you got right at the first try, without a nudge.
            </p>
            <ul class="ht-progress-themes">
              {accuracy.map((each) => (
                <ThemeCard {...each} />
              ))}
            </ul>
          </>
        ) : (
          <p class="ht-muted">
            Answer a few exercises, and each theme gets a chart here.{" "}
            <a href={snapshot.first_lesson}>Start lesson 1</a>
          </p>
        )}
      </Section>
      <ProgressFile file={snapshot.file} send={send} />
    </div>
  );
}
