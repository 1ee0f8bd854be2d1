// The ladder of levels, with the learner's place on it and the doubt about that place.
import type { ShownStanding, ShownTheme } from "./contract.ts";

const percent = (share: number): string => `${100 * share}%`;

function ThemeLinks({ theme }: { theme: ShownTheme }) {
  return (
    <div class="ht-row">
      <a class="ht-button ht-primary" href={theme.lesson}>
        Lesson: {theme.title}
      </a>
      {theme.drills && (
        <a class="ht-button" href={theme.drills}>
          Drill it
        </a>
      )}
    </div>
  );
}

export function Standing({ headline, ahead, doubt, rungs, mark, work_on }: ShownStanding) {
  return (
    <section class="ht-panel ht-stack ht-standing">
      <h2>{headline}</h2>
      <p>{ahead}</p>
      <figure class="ht-ladder">
        <div class="ht-ladder-track" aria-hidden="true">
          {mark && (
            <>
              <i style={{ left: percent(mark.low), right: percent(1 - mark.high) }} />
              <span style={{ "--ht-at": percent(mark.at) }}>
                <b>{mark.label}</b>
              </span>
            </>
          )}
        </div>
        <ol>
          {rungs.map(({ name, lost, is_yours }) => (
            <li aria-current={is_yours || undefined}>
              <b>{name}</b> <small>loses {lost}</small>
            </li>
          ))}
        </ol>
        <figcaption class="ht-muted">{doubt}</figcaption>
      </figure>
      {work_on && <ThemeLinks theme={work_on} />}
      {!mark && (
        <p>
          <a class="ht-button ht-primary" href="practice.ipynb">
            Play a hand
          </a>
        </p>
      )}
    </section>
  );
}
