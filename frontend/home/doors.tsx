// The way to every other page.
import type { ComponentChildren } from "preact";
import type { Tile } from "./contract.ts";

const ICONS = {
  daily: "M4 6h16v14H4zM8 3v5M16 3v5M12 17l-2.6-2.6a1.6 1.6 0 0 1 2.6-2 1.6 1.6 0 0 1 2.6 2z",
  today: "M20 12a8 8 0 1 1-2.6-5.9M20 3v5h-5M12 8v4l3 2",
  history: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  progress: "M4 4v16h16M8 15l4-5 3 3 5-7",
  ask: "M4 4h16v13h-9l-4 4v-4H4zM10 8.5a2 2 0 1 1 2 2v1M12 14v.1",
  "score-pad": "M5 5v14M9.5 5v14M14 5v14M18.5 5v14M2.5 16l19-8",
  crib: "M6 3h9l4 4v14H6zM9.5 11h6M9.5 15h6",
  glossary: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  done: "M5 13l4.5 4.5L19 7",
};

type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="ht-home-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

type Door = [page: IconName, name: string, words: string, isUrged?: boolean];

const DOORS: Record<string, Door[]> = {
  "At a real table": [
    ["score-pad", "Score pad", "Keep score for two to seven"],
    ["ask", "Ask about a hand", "What should you have played?"],
  ],
  "Look it up": [
    ["crib", "Crib sheet", "The whole course on one page"],
    ["glossary", "Glossary", "What the words mean"],
  ],
};

function Group({ title, doors }: { title: string; doors: Door[] }) {
  return (
    <section class="ht-home-doors">
      <h2 class="ht-title">{title}</h2>
      <ul>
        {doors.map(([page, name, words, isUrged]) => (
          <li>
            <a class={`ht-panel ${isUrged ? "ht-hint" : ""}`} href={`${page}.ipynb`}>
              <Icon name={page} />
              <span class="ht-home-words">
                <b>{name}</b>
                <small>{words}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Tiles({ tiles }: { tiles: Tile[] }) {
  const doors = tiles.map(({ page, name, words, is_urged }): Door => [page, name, words, is_urged]);
  return <Group title="Get better" doors={doors} />;
}

export function Doors({ children }: { children: ComponentChildren }) {
  return (
    <div class="ht-home-elsewhere">
      {children}
      {Object.entries(DOORS).map(([title, doors]) => (
        <Group title={title} doors={doors} />
      ))}
      <p class="ht-muted">
        Teachers can <a href="write-an-exercise.ipynb">write an exercise</a>, and programmers can{" "}
        <a href="api-tour.ipynb">write a bot</a>.
      </p>
    </div>
  );
}
