// The learner's hand: a fan of buttons, updated in place so that the focus survives.
import { cardFace } from "./cards.js";
import { cardName, fill, h, set } from "./dom.js";
import "./hand.css";

const FULL_BAR = 6; // points

export class Hand {
  picked = [];
  #buttons = new Map();
  #state = { cards: [], choose: 0, objections: {}, received: [] };
  #options = {};
  #current = null;

  constructor(handlers = {}) {
    this.handlers = handlers;
    this.el = h("div", {
      class: "ht-hand",
      role: "group",
      "aria-label": "Your hand",
      tabindex: -1,
      onkeydown: (event) => this.onArrow(event),
    });
  }

  update(state, options = {}) {
    const changed = state.choose !== this.#state.choose || `${state.cards}` !== `${this.#state.cards}`;
    const hadFocus = this.el.contains(document.activeElement);
    const place = this.#state.cards.indexOf(this.#current);
    [this.#state, this.#options] = [state, options];
    if (changed) this.picked = [];
    for (const [card, button] of this.#buttons) {
      if (state.cards.includes(card)) continue;
      this.#buttons.delete(card);
      button.remove();
    }
    state.cards.forEach((card, at) => {
      if (this.#buttons.has(card)) return;
      this.#buttons.set(card, this.#make(card));
      this.el.insertBefore(this.#buttons.get(card), this.el.children[at] ?? null);
    });
    if (changed) {
      const near = state.cards[Math.min(Math.max(place, 0), state.cards.length - 1)];
      const legal = state.cards.filter((card) => !state.objections[card]);
      this.#current = [this.#current, near].find((card) => legal.includes(card)) ?? legal[0];
    }
    this.#paint();
    if (hadFocus && changed) this.focus();
  }

  clear() {
    this.pick([]);
  }

  pick(cards) {
    this.picked = cards;
    this.#paint();
  }

  focus() {
    (this.#buttons.get(this.#current) ?? this.el).focus({ preventScroll: true });
  }

  /** Where a card lies on the screen, if it is in the hand. */
  placeOf(card) {
    return this.#buttons.get(card)?.getBoundingClientRect();
  }

  onArrow(event) {
    const { cards } = this.#state;
    const at = cards.indexOf(this.#current);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#current = cards.at(to % cards.length);
    this.#paint();
    this.focus();
  }

  #make(card) {
    const face = set(cardFace(card), { "aria-hidden": true });
    const attributes = {
      type: "button",
      "data-card": card,
      onclick: () => this.#tap(card),
      onfocus: () => (this.#current = card),
      // A held key must not pick a card and then play it.
      onkeydown: (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    };
    return h("button", attributes, face, h("span", { class: "ht-cost", "aria-hidden": true }));
  }

  #tap(card) {
    const { choose, objections } = this.#state;
    const { onChoose, onPick, onRefuse, onIdle } = this.handlers;
    const wasPicked = this.picked.includes(card);
    this.#current = card;
    if (!choose) return onIdle?.(card);
    if (objections[card]) return onRefuse?.(objections[card], card);
    if (choose === 1 && (wasPicked || this.#options.oneTap)) return onChoose?.([card]);
    if (choose === 1) this.pick([card]);
    else if (wasPicked) this.pick(this.picked.filter((other) => other !== card));
    else if (this.picked.length < choose) this.pick([...this.picked, card]);
    else return onRefuse?.("You have picked three. Tap one of them to put it back.", card);
    onPick?.(this.picked);
  }

  #paint() {
    const { cards, choose, objections, received } = this.#state;
    const { hinted, costs } = this.#options;
    this.el.style.setProperty("--ht-count", cards.length);
    for (const [card, button] of this.#buttons) {
      const cost = costs?.[card];
      const notes = [
        received.includes(card) && "passed to you",
        hinted?.includes(card) && "the hint",
        objections[card] && "not playable",
        cost != null && `costs ${cost.toFixed(1)} points`,
      ];
      set(button, {
        "aria-label": cardName(card),
        "aria-description": notes.filter(Boolean).join(", ") || null,
        "aria-pressed": choose ? this.picked.includes(card) : null,
        "data-legal": choose === 1 && !objections[card],
        "data-barred": card in objections,
        "data-received": received.includes(card),
        "data-hinted": hinted?.includes(card),
        tabindex: card === this.#current ? 0 : -1,
      });
      set(button.lastChild, { hidden: cost == null });
      if (cost == null) continue;
      button.lastChild.style.setProperty("--ht-cost", Math.min(cost / FULL_BAR, 1));
      fill(button.lastChild, cost < 0.05 ? "0" : cost.toFixed(cost < 9.95 ? 1 : 0));
    }
  }
}
