// The front door: what to do next, the course as a path, and the way to every other page.
import { CardFace } from "../shared/cards.tsx";
import type { LessonRow, Props, Snapshot } from "./contract.ts";
import { Doors, Icon, Tiles } from "./doors.tsx";
import "./home.css";

function Welcome({ welcome, lessons }: Snapshot) {
  const next = lessons.find((lesson) => lesson.is_next);
  return (
    <section class="ht-home-welcome">
      <div class="ht-home-fan" aria-hidden="true">
        {["2C", "JD", "QS", "KH", "AH"].map((code) => (
          <CardFace code={code} />
        ))}
      </div>
      <div class="ht-stack">
        <div>
          <p class="ht-home-eyebrow">{welcome.eyebrow}</p>
          <h2>{welcome.title}</h2>
          <p>{welcome.words}</p>
        </div>
        <div class="ht-row">
          {next && (
            <a class="ht-button ht-home-go" href={next.notebook}>
              {welcome.start}
            </a>
          )}
          <a class={`ht-button ${next ? "" : "ht-home-go"}`} href="practice.ipynb">
            Practice
          </a>
        </div>
        <small>{welcome.about_practice}</small>
        {welcome.offers_placement && (
          <p>
            Already play? <a href="placement.ipynb">Find your lesson</a> in ten questions.
          </p>
        )}
      </div>
    </section>
  );
}

function Stop({ number, title, blurb, notebook, length, solved, due, is_next }: LessonRow) {
  const done = solved === length;
  return (
    <li class={done ? "ht-home-done" : is_next ? "ht-home-next" : undefined}>
      <a href={notebook} aria-current={is_next ? "step" : undefined}>
        <span class="ht-home-stop" style={{ "--ht-share": `${(100 * solved) / length}%` }}>
          <span>{done ? <Icon name="done" /> : number}</span>
        </span>
        <span class="ht-home-words">
          <span class="ht-row">
            <b>{title}</b>
            {is_next && <span class="ht-chip ht-home-flag">Next</span>}
            {done && <span class="ht-chip ht-good">Done</span>}
            {!done && solved > 0 && (
              <span class="ht-chip">
                {solved} of {length}
              </span>
            )}
            {due > 0 && <span class="ht-chip ht-hint">{due} due</span>}
          </span>
          <small>{blurb}</small>
        </span>
      </a>
    </li>
  );
}

export default function Home({ snapshot }: Props) {
  const { lessons, tiles, is_newcomer, course } = snapshot;
  return (
    <div class="ht-home">
      <Welcome {...snapshot} />
      {!is_newcomer && <Tiles tiles={tiles} />}
      <div class="ht-home-columns">
        <section class="ht-home-path">
          <h2 class="ht-title">The course</h2>
          <p class="ht-muted">{course}</p>
          {[...new Set(lessons.map((lesson) => lesson.part))].map((part) => (
            <>
              <h3 class="ht-home-eyebrow">{part}</h3>
              <ol>
                {lessons
                  .filter((lesson) => lesson.part === part)
                  .map((lesson) => (
                    <Stop {...lesson} />
                  ))}
              </ol>
            </>
          ))}
        </section>
        <Doors>{is_newcomer && <Tiles tiles={tiles} />}</Doors>
      </div>
    </div>
  );
}
