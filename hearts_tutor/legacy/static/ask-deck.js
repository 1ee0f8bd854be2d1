// All 52 cards, to tap. It is one stop for the Tab key, and the arrows move within it.
import { cardName, h, rankText, set } from "./dom.js";

const RANKS = [..."23456789TJQKA"];
const SUITS = { C: "♣", D: "♦", S: "♠", H: "♥" };
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

export function deckToTap(onTap) {
  const keys = Object.entries(SUITS).flatMap(([suit, symbol]) => RANKS.map((rank) => {
    const card = rank + suit;
    const attributes = {
      type: "button",
      class: `ht-ink-${suit}`,
      "data-pick": card,
      "aria-label": cardName(card),
      tabindex: card === "2C" ? 0 : -1,
      onclick: () => onTap(card),
    };
    return h("button", attributes, h("b", rankText(card)), symbol);
  }));

  function onkeydown(event) {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    keys.at((keys.indexOf(event.target) + ARROWS[event.key]) % keys.length).focus();
  }

  function onfocusin({ target }) {
    for (const key of keys) key.tabIndex = key === target ? 0 : -1;
  }

  /** `chosen` are in the box being filled, and `elsewhere` in another that rules them out. */
  function update(chosen, elsewhere) {
    for (const key of keys) {
      const card = key.dataset.pick;
      set(key, { "aria-pressed": chosen.includes(card), "data-elsewhere": elsewhere.includes(card) });
    }
  }

  const suits = [0, 13, 26, 39].map((from) => h("div", keys.slice(from, from + 13)));
  const attributes = { class: "ht-deck", role: "group", "aria-label": "Cards to tap", onkeydown, onfocusin };
  return { el: h("div", attributes, suits), update };
}
