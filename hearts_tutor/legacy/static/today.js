// A round of practice. Each question is an exercise widget, shown inside this one.
import { button, fill, h, plural, prose, set } from "./dom.js";
import "./today.css";

const WHY = {
  mistake: "A mistake from your own play",
  exercise: "Back from a lesson",
  drill: "Back for another look",
  counting: "Back for another look",
};

function pips({ length, number, results }) {
  const kind = (place) => ({ true: "right", false: "missed", null: "skipped" })[results[place]] ?? "waiting";
  const label = `${results.filter(Boolean).length} of ${results.length} right so far`;
  return h("div", { class: "ht-today-pips", role: "img", "aria-label": label },
    Array.from({ length }, (_, place) =>
      h("span", { class: `ht-today-${kind(place)} ${place === number ? "ht-today-now" : ""}` },
        { right: "✓", missed: "✕", skipped: "–" }[kind(place)])));
}

function summary({ results, length, stillDue, theme }, emit) {
  const right = results.filter(Boolean).length;
  const waiting = `${stillDue > 99 ? "Over 99 questions" : plural(stillDue, "question")} ${stillDue > 1 ? "are" : "is"}`;
  return h("div", { class: "ht-panel ht-stack" },
    h("p", { class: "ht-title" }, `${right} of ${length} right at the first try`),
    h("p", stillDue
      ? `${waiting} due. What you miss keeps coming back until you get it right.`
      : "Nothing more is due. Come back tomorrow, or keep going."),
    h("div", { class: "ht-row" },
      button("Another round", () => emit("begin", { theme }), { class: "ht-primary" }),
      h("a", { class: "ht-button", href: "practice.ipynb" }, "Play a hand"),
      h("a", { class: "ht-button", href: "progress.ipynb" }, "Your progress")));
}

export default function mount(root, { emit, embed }) {
  let shown, loading;
  const [notes, about, trail, place, choices] = [h("div"), h("p"), h("div"), h("div"), h("div", { class: "ht-row" })];
  const title = h("h2", { class: "ht-title", tabindex: -1 });
  const forewarning = h("p", { class: "ht-muted" });
  const next = button("", () => step("go_on"));
  root.append(h("div", { class: "ht-stack ht-today" },
    notes,
    h("div", { class: "ht-today-head" }, h("div", title, about), trail),
    forewarning,
    place,
    next,
    h("div", { class: "ht-stack ht-today-themes" }, h("h2", { class: "ht-title" }, "Choose what to drill"), choices)));

  async function step(name, args) {
    await Promise.allSettled([loading]);
    await emit(name, args);
    title.focus({ preventScroll: true });
    title.scrollIntoView({ block: "nearest" });
  }

  return (state) => {
    const { question, guest, number, length, solved } = state;
    const choice = ({ theme, title }) =>
      button(title, () => step("begin", { theme }), { "aria-pressed": theme === state.theme });
    set(notes, { hidden: !state.problem && !(state.isNewcomer && !number) });
    fill(notes, state.problem
      ? h("p", { class: "ht-panel ht-bad" }, state.problem)
      : h("p", { class: "ht-panel ht-hint" },
        "New to Hearts? ", h("a", { href: "01-first-hand.ipynb" }, "Play your first hand"), " before you try these."));
    fill(title, question ? `Question ${number + 1} of ${length}` : "Round done");
    fill(about, question && [
      h("a", { href: question.lesson, title: "Open the lesson" }, question.title),
      h("span", { class: "ht-muted" }, ` · ${question.wasDue ? WHY[question.kind] : "New"}`),
    ]);
    set(forewarning, { hidden: !question?.forewarning });
    fill(forewarning, "Watch for this: ", prose(question?.forewarning ?? ""));
    fill(trail, pips(state));
    fill(next, !solved ? "Skip this one" : number + 1 < length ? "Next question" : "Finish");
    set(next, { hidden: !question, class: `ht-button ht-today-next ${solved ? "ht-primary" : "ht-quiet"}` });
    fill(choices, [{ theme: null, title: "Today’s mix" }, ...state.themes].map(choice));
    if (!guest) fill(place, summary(state, step));
    else if (guest.id !== shown) loading = embed(guest.id, place);
    shown = guest?.id;
  };
}
