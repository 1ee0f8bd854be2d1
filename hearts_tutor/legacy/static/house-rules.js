// A form for the house rules. It reads and writes them as `dataclasses.asdict(rules)` has them.
import { h, prose } from "./dom.js";

const MENUS = {
  moon: ["A moon", { others: "26 to each other player", shooter: "26 off the shooter", choice: "The shooter chooses" }],
  bonus_card: ["A bonus card, worth 10 off", { "": "None", JD: "J♦", TD: "10♦" }],
};
const SWITCHES = {
  points_on_first_trick: "Points may fall on the first trick",
  queen_breaks_hearts: "The Q♠ breaks hearts",
  share_win: "A tie shares the win",
};

export function houseRules() {
  const inputs = { target: h("input", { type: "number", min: 1, max: 1000, required: true }) };
  const menus = Object.entries(MENUS).map(([name, [label, options]]) => {
    inputs[name] = h("select", Object.entries(options).map(([value, words]) => h("option", { value }, words)));
    return h("label", { class: "ht-field" }, label, inputs[name]);
  });
  const switches = Object.entries(SWITCHES).map(([name, label]) => {
    inputs[name] = h("input", { type: "checkbox" });
    return h("label", { class: "ht-row" }, inputs[name], h("span", prose(label)));
  });

  const read = () => ({
    ...Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, inputs[name].checked])),
    moon: inputs.moon.value,
    bonus_card: inputs.bonus_card.value || null,
    target: Number(inputs.target.value),
  });

  function write(rules) {
    for (const [name, input] of Object.entries(inputs)) {
      if (input !== document.activeElement) input[name in SWITCHES ? "checked" : "value"] = rules[name] ?? "";
    }
  }

  const target = h("label", { class: "ht-field" }, "The game is to", inputs.target);
  return { el: h("div", { class: "ht-stack" }, target, menus, switches), read, write };
}
