// The form for a position. Python holds the text, so tapping and typing can be mixed freely.
import { deckToTap } from "./ask-deck.js";
import { button, fill, h, plural, prose, set } from "./dom.js";
import { houseRules } from "./house-rules.js";

const TYPING_PAUSE_MS = 600;
const INSTRUCTIONS =
  "Tap or type the cards that you hold, and those played so far, up to your turn. " +
  "To ask what to pass, give all 13 and say which way the pass goes.";
const BOXES = {
  hand: { name: "Hand", label: "Your hand now", example: "♠ K 9 2 ♥ K 3 2, or ks 9s 2s", rows: 2 },
  played: { name: "Played", label: "Played so far, in order from the 2♣", example: "2c ac kc qc", rows: 3 },
  passed: { name: "Passed", label: "You passed", rows: 1 },
  received: { name: "Received", label: "You received", rows: 1 },
};
const WAYS = { "": "Not known", left: "Left", right: "Right", across: "Across", hold: "No pass (hold)" };
const RIVALS = { hand: "played", played: "hand", passed: "received", received: "passed" };

const field = (label, control) => h("label", { class: "ht-field" }, h("span", prose(label)), control);

export function askForm(emit) {
  let state, typing, sent;
  let target = "hand";

  const inputs = {
    passing: h("select", Object.entries(WAYS).map(([value, words]) => h("option", { value }, words))),
    totals: h("input", { placeholder: "0, 0, 0, 0" }),
  };
  const [tabs, problems, boxes] = [{}, {}, {}];
  for (const [name, { label, example, rows }] of Object.entries(BOXES)) {
    const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
    inputs[name] = h("textarea", { ...plain, rows, placeholder: example, onfocus: () => aim(name) });
    problems[name] = h("p", { class: "ht-problem", role: "status" });
    boxes[name] = h("div", field(label, inputs[name]), problems[name]);
    tabs[name] = button("", () => aim(name));
  }
  const rules = houseRules();

  const form = () => ({
    ...Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, input.value])),
    rules: rules.read(),
  });

  /** Send what has been typed. Until then, no snapshot may overwrite it. */
  function flush() {
    if (!typing) return;
    typing = clearTimeout(typing);
    emit("write", { form: form() });
  }

  function oninput() {
    clearTimeout(typing);
    typing = setTimeout(flush, TYPING_PAUSE_MS);
  }

  function send(name, args) {
    flush();
    sent = emit(name, args);
  }

  async function onsubmit(event) {
    event.preventDefault();
    await sent; // the boxes show a tapped card only once Python has answered
    typing = clearTimeout(typing);
    emit("ask", { form: form() });
  }

  function aim(name) {
    target = name;
    for (const [each, tab] of Object.entries(tabs)) {
      const count = h("small", plural(state.fields[each].cards.length, "card"));
      fill(set(tab, { "aria-pressed": each === target }), BOXES[each].name, " ", count);
    }
    deck.update(state.fields[target].cards, state.fields[RIVALS[target]].cards);
  }

  const deck = deckToTap((card) => send("tap", { field: target, card }));
  const el = h("form", { class: "ht-stack ht-question", oninput, onsubmit },
    h("p", INSTRUCTIONS),
    h("div", { class: "ht-beside" },
      h("div", { class: "ht-stack" },
        h("div", { class: "ht-targets", role: "group", "aria-label": "Where tapped cards go" }, Object.values(tabs)),
        deck.el),
      h("div", { class: "ht-stack" },
        boxes.hand,
        boxes.played,
        h("div", { class: "ht-pass" }, field("The pass", inputs.passing), boxes.passed, boxes.received))),
    h("details",
      h("summary", "Game scores and house rules"),
      h("div", { class: "ht-stack" }, field("Game scores: yours, then clockwise", inputs.totals), rules.el)),
    h("div", { class: "ht-row" },
      button("Ask Sharp", null, { type: "submit", class: "ht-primary" }),
      button("Try an example", () => send("start_again", { example: true })),
      button("Clear", () => send("start_again"), { class: "ht-quiet" })));

  function update(snapshot) {
    state = snapshot;
    for (const [name, problem] of Object.entries(problems)) {
      const text = state.fields[name].problem;
      fill(problem, text);
      set(inputs[name], { "aria-invalid": Boolean(text) });
    }
    aim(target);
    if (typing) return;
    for (const [name, input] of Object.entries(inputs)) {
      if (input !== document.activeElement) input.value = state.form[name];
    }
    rules.write(state.form.rules);
  }

  return { el, update };
}
