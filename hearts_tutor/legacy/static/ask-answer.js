// Sharp's answer: the position, the hint, and the price of every option.
import { cardChip } from "./cards.js";
import { button, cardText, fill, h, prose, set } from "./dom.js";
import { Felt } from "./felt.js";
import { tricksSoFar, whatYouKnow } from "./knowledge.js";
import { shareButton } from "./share.js";

const FIRST_PASSES = 10;
const percent = new Intl.NumberFormat("en-GB", { style: "percent" }).format;

function prices(options, margin, choose) {
  const nearEnd = options[0].win !== null;
  const headings = ["Choice", "Cost", "You take the Q♠", "A friend’s moon", nearEnd && "You win the game"];
  const rows = options.map(({ cards, cost, queen, moon, win }) =>
    h("tr",
      h("th", { scope: "row" }, button(cards.map(cardChip), () => choose(cards), { class: "ht-quiet" })),
      h("td", {}, h("span", { class: `ht-chip ${cost < margin ? "ht-good" : "ht-bad"}` }, cost.toFixed(1))),
      [queen, moon, ...(nearEnd ? [win] : [])].map((chance) => h("td", percent(chance)))));
  return h("table", { class: "ht-grid ht-prices" },
    h("caption", { class: "ht-muted" },
      `The cost is in points given up, on average. Under ${margin}, it is too close to call.`),
    h("thead", h("tr", headings.filter(Boolean).map((words) => h("th", { scope: "col" }, prose(words))))),
    h("tbody", rows));
}

export function askAnswer(emit) {
  let answer = {};

  function putBack() {
    felt.hand.clear();
    compare([]);
  }

  function compare(cards) {
    emit("compare", { cards: cards.length === answer.felt.hand.choose ? cards : [] });
  }

  async function choose(cards) {
    felt.hand.pick(cards);
    await emit("compare", { cards });
    contrast.scrollIntoView({ block: "nearest" });
  }

  function listOptions(count) {
    const { options, margin } = answer;
    const more = button(`Show all ${options.length}`, () => {
      listOptions(options.length);
      table.querySelectorAll("tbody button")[count].focus();
    });
    fill(table,
      options.length > 0 && prices(options.slice(0, count), margin, choose),
      count < options.length && more);
  }

  const felt = new Felt({ onPick: compare, onChoose: putBack });
  const advice = h("div", { class: "ht-panel ht-hint ht-stack", tabindex: -1 });
  const contrast = h("p", { class: "ht-panel", role: "status" });
  const [table, facts] = [h("div", { class: "ht-stack" }), h("div", { class: "ht-stack" })];
  const el = h("div", { class: "ht-stack" },
    h("div", { class: "ht-beside" }, felt.el, h("div", { class: "ht-stack" }, advice, contrast)),
    h("div", { class: "ht-row" },
      button("Play on from here", () => emit("play_on"), { class: "ht-primary" }),
      button("Change the position", () => emit("edit")),
      shareButton("Share this position", () => answer.code)),
    h("div", { class: "ht-beside" }, table, facts));

  function show() {
    const { hint, options, knowledge, tricks } = answer;
    const passing = answer.felt.hand.choose === 3;
    const costs = passing ? {} : Object.fromEntries(options.map(({ cards, cost }) => [cards[0], cost]));
    felt.update(answer.felt, { hinted: hint?.cards, costs });
    felt.hand.clear();
    fill(advice,
      h("h2", { class: "ht-title" }, hint ? `Sharp: ${hint.title}` : "Not your turn yet"),
      h("p", prose(hint?.reason ?? "A friend is to move, so there is nothing to choose. Play on to see what comes.")));
    set(contrast, { hidden: options.length < 2 });
    listOptions(passing ? FIRST_PASSES : options.length);
    fill(facts, answer.felt.number && [
      h("details", h("summary", "What you know"), whatYouKnow(knowledge)),
      h("details", h("summary", "The tricks so far"), tricksSoFar(tricks)),
    ]);
  }

  function update(snapshot) {
    const isNew = snapshot.answer && snapshot.answer.code !== answer.code;
    answer = snapshot.answer ?? {};
    if (isNew) show();
    const pick = answer.felt?.hand.choose === 3 ? "any three cards" : "a card";
    const { cards, reason = `Tap ${pick} to compare with the hint.` } = snapshot.contrast ?? {};
    fill(contrast, cards && h("b", prose(`${cards.map(cardText).join(" ")}: `)), prose(reason));
  }

  return { el, update, focus: () => advice.focus() };
}
