// The form that starts a game: who is playing, and by which rules.
import { button, fill, h, set } from "./dom.js";
import { houseRules } from "./house-rules.js";

const COUNTS = [2, 3, 4, 5, 6, 7];

export function setupForm({ names, rules, onStart, onCancel }) {
  let players;
  const inputs = Array.from({ length: COUNTS.at(-1) }, (_, place) =>
    h("input", { value: names[place], autocomplete: "off", autocapitalize: "words" }));
  const fields = inputs.map((input, place) => h("label", { class: "ht-field" }, `Player ${place + 1}`, input));
  const counts = COUNTS.map((count) =>
    button(`${count}`, () => seat(count), { "aria-label": `${count} players` }));
  const [list, house] = [h("div", { class: "ht-pad-names" }), houseRules()];

  function seat(count) {
    players = count;
    counts.forEach((each, place) => set(each, { "aria-pressed": COUNTS[place] === count }));
    fill(list, fields.slice(0, count));
  }

  function submit(event) {
    event.preventDefault();
    onStart({ names: inputs.slice(0, players).map((input) => input.value), rules: house.read() });
  }

  seat(names.length || 4);
  house.write(rules);
  return h("form", { class: "ht-panel ht-stack", novalidate: true, onsubmit: submit },
    h("h2", { class: "ht-title", tabindex: -1 }, "Who is playing?"),
    h("div", { class: "ht-pad-counts", role: "group", "aria-label": "How many players" }, counts),
    h("p", { class: "ht-muted" }, "Start with the first dealer, and go round to the left."),
    list,
    h("details", h("summary", "House rules"), house.el),
    h("div", { class: "ht-row ht-pad-actions" },
      button("Start the game", null, { type: "submit", class: "ht-primary" }),
      onCancel && button("Cancel", onCancel)));
}
