// The front door: what to do next, the course as a path, and the way to every other page.
import { cardFace } from "./cards.js";
import { fill, h, plural, svg } from "./dom.js";
import "./home.css";

const ICONS = {
  today: "M20 12a8 8 0 1 1-2.6-5.9M20 3v5h-5M12 8v4l3 2",
  history: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  progress: "M4 4v16h16M8 15l4-5 3 3 5-7",
  ask: "M4 4h16v13h-9l-4 4v-4H4zM10 8.5a2 2 0 1 1 2 2v1M12 14v.1",
  "score-pad": "M5 5v14M9.5 5v14M14 5v14M18.5 5v14M2.5 16l19-8",
  crib: "M6 3h9l4 4v14H6zM9.5 11h6M9.5 15h6",
  glossary: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  done: "M5 13l4.5 4.5L19 7",
};
const icon = (name) =>
  svg("svg", { class: "ht-home-icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
const chip = (tone, words) => h("span", { class: `ht-chip ${tone}` }, words);

function invitation(next, isNewcomer) {
  if (!next) {
    return ["The course is done", "Now take on Sharp", "You have solved every exercise. Keep it fresh at the table."];
  }
  if (isNewcomer) return ["New to Hearts?", "Play your first hand", "No reading first: you learn the rules as the cards fall."];
  return [`Lesson ${next.number} is ${next.solved ? "under way" : "next"}`, next.title, next.blurb];
}

function welcome({ lessons, isNewcomer, inPlay }) {
  const next = lessons.find((lesson) => lesson.next);
  const [eyebrow, title, words] = invitation(next, isNewcomer);
  const start = next && h("a", { class: "ht-button ht-home-go", href: next.notebook },
    `${next.solved ? "Carry on with" : "Start"} lesson ${next.number}`);
  return h("section", { class: "ht-home-welcome" },
    h("div", { class: "ht-home-fan", "aria-hidden": true }, ["2C", "JD", "QS", "KH", "AH"].map(cardFace)),
    h("div", { class: "ht-stack" },
      h("div", h("p", { class: "ht-home-eyebrow" }, eyebrow), h("h2", title), h("p", words)),
      h("div", { class: "ht-row" },
        start,
        h("a", { class: `ht-button ${next ? "" : "ht-home-go"}`, href: "practice.ipynb" }, "Practice")),
      h("small", inPlay
        ? "Your game is waiting at the practice table."
        : "Know the rules? Practice deals you in, with a hint whenever you want one.")));
}

function reminder({ due }) {
  const count = due > 99 ? "Plenty of questions" : plural(due, "question");
  return h("a", { class: "ht-panel ht-hint ht-home-reminder", href: "today.ipynb" },
    icon("today"),
    h("span", { class: "ht-home-words" },
      h("b", `${count} ${due === 1 ? "is" : "are"} due`),
      h("small", "A second look makes them stick.")));
}

function step({ number, title, blurb, notebook, length, solved, done, due, next }) {
  return h("li", { class: done ? "ht-home-done" : next && "ht-home-next" },
    h("a", { href: notebook, "aria-current": next && "step" },
      h("span", { class: "ht-home-stop", style: { "--ht-share": `${(100 * solved) / length}%` } },
        h("span", done ? icon("done") : `${number}`)),
      h("span", { class: "ht-home-words" },
        h("span", { class: "ht-row" },
          h("b", title),
          next && chip("ht-home-flag", "Next"),
          done ? chip("ht-good", "Done") : solved > 0 && chip("", `${solved} of ${length}`),
          due > 0 && chip("ht-hint", `${due} due`)),
        h("small", blurb))));
}

function path({ lessons }) {
  const parts = [...new Set(lessons.map((lesson) => lesson.part))];
  const done = lessons.filter((lesson) => lesson.done).length;
  return h("section", { class: "ht-home-path" },
    h("h2", { class: "ht-title" }, "The course"),
    h("p", { class: "ht-muted" },
      done ? `${done} of ${lessons.length} lessons done` : `${lessons.length} lessons of about ten minutes each`),
    parts.map((part) => [
      h("h3", { class: "ht-home-eyebrow" }, part),
      h("ol", lessons.filter((lesson) => lesson.part === part).map(step)),
    ]));
}

function doors(title, ...pages) {
  const door = ([page, name, words]) => h("li",
    h("a", { class: "ht-panel", href: `${page}.ipynb` },
      icon(page),
      h("span", { class: "ht-home-words" }, h("b", name), h("small", words))));
  return h("section", { class: "ht-home-doors" }, h("h2", { class: "ht-title" }, title), h("ul", pages.map(door)));
}

function elsewhere() {
  return h("div", { class: "ht-home-elsewhere" },
    doors("Get better",
      ["today", "Today’s practice", "Ten questions, chosen for you"],
      ["history", "Past hands", "Go over them with the coach"],
      ["progress", "Your progress", "Charts, and a copy to keep"]),
    doors("At a real table",
      ["score-pad", "Score pad", "Keep score for two to seven"],
      ["ask", "Ask about a hand", "What should you have played?"]),
    doors("Look it up",
      ["crib", "Crib sheet", "The whole course on one page"],
      ["glossary", "Glossary", "What the words mean"]),
    h("p", { class: "ht-muted" },
      "Teachers can ", h("a", { href: "write-an-exercise.ipynb" }, "write an exercise"),
      ", and programmers can ", h("a", { href: "api-tour.ipynb" }, "write a bot"), "."));
}

export default function mount(root, { emit, signal }) {
  // JupyterLab keeps this page open behind a lesson, so look again whenever it comes into view.
  const watcher = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && emit("look_again"));
  watcher.observe(root);
  signal.addEventListener("abort", () => watcher.disconnect());
  root.className = "ht-home";

  return (state) => {
    fill(root,
      state.problem && h("p", { class: "ht-panel ht-bad" }, state.problem),
      h("div", { class: "ht-stack" }, welcome(state), state.due > 0 && reminder(state)),
      h("div", { class: "ht-home-columns" }, path(state), elsewhere()));
  };
}
