// The felt: four seats, the trick between them, and the learner's hand.
import { cardBack, cardFace } from "./cards.js";
import { calm, cardText, fill, h, plural, set, svg } from "./dom.js";
import { Hand } from "./hand.js";
import "./felt.css";

const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const HEART_HALVES = [
  "M12 21C9 17 2 13.5 2 8C2 2.5 9.5 1.5 12 6.500L10 10.500L13.5 13.500L11 17Z",
  "M12 21C15 17 22 13.5 22 8C22 2.5 14.5 1.5 12 6.500L10 10.500L13.5 13.500L11 17Z",
];

function towards(element, place) {
  const from = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - from.x - from.width / 2;
  const y = place.y + place.height / 2 - from.y - from.height / 2;
  return `${x}px ${y}px`;
}

function plate({ name, total, points, queen, bonus }) {
  const taken = [plural(points, "point"), queen && "Q♠", bonus && cardText(bonus)];
  return [
    h("span", { class: "ht-avatar", "aria-hidden": true }, name[0]),
    h("b", name),
    h("span", { class: "ht-total", title: "Game score" }, h("span", { class: "ht-sr" }, "game score "), total),
    h("span", { class: "ht-taken", "data-some": points > 0, title: "Taken in this hand" },
      taken.filter(Boolean).join(" · ")),
  ];
}

function heldCards({ cards, count }) {
  const fanned = (_, at) => set(cardBack(), { style: { "--place": at - (count - 1) / 2 } });
  if (!cards) return h("div", { class: "ht-backs" }, Array.from({ length: count }, fanned));
  const suits = [..."CDSH"].map((suit) => cards.filter((card) => card[1] === suit));
  return h("div", { class: "ht-open" },
    suits.filter((suit) => suit.length).map((suit) => h("span", suit.map(cardFace))));
}

export class Felt {
  #onTable = new Map();
  #state = null;

  constructor(handlers = {}) {
    this.hand = new Hand({ onRefuse: (text) => this.say(text), ...handlers });
    this.centre = h("div", { class: "ht-centre" });
    this.remark = h("p", { class: "ht-remark", role: "status" });
    this.number = h("span");
    this.heart = h("span", { class: "ht-heart" });
    this.trick = h("div", { class: "ht-trick", role: "group", "aria-label": "The trick" });
    this.plates = [0, 1, 2, 3].map(() => h("div", { class: "ht-plate" }));
    this.holdings = this.plates.map(() => h("div", { class: "ht-holding" }));
    const seats = this.plates.map((nameplate, seat) =>
      h("div", { class: `ht-seat ht-seat-${seat}` }, nameplate, seat > 0 && this.holdings[seat]));
    const halves = HEART_HALVES.map((d) => svg("path", { d }));
    this.heart.append(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, halves), h("span"));
    this.el = h("div", { class: "ht-felt", onpointerdown: () => this.say("") },
      h("div", { class: "ht-felt-top" }, this.number, this.heart),
      h("div", { class: "ht-seats" }, seats, this.trick, this.centre, this.remark),
      this.hand.el);
  }

  /** A passing remark, such as the rule that bars a card. */
  say(text) {
    fill(this.remark, text);
  }

  update(state, options = {}) {
    const before = this.#state;
    const same = (part) => JSON.stringify(part(state)) === JSON.stringify(before && part(before));
    this.#state = state;
    if (!same(({ hand }) => hand)) this.say("");
    state.seats.forEach((seat, at) => {
      if (same(({ seats }) => seats[at])) return;
      fill(set(this.plates[at], { "data-turn": seat.turn }), plate(seat));
      if (at && !same(({ seats }) => [seats[at].count, seats[at].cards])) {
        fill(this.holdings[at], heldCards(seat));
      }
    });
    fill(this.number, state.number ? `Trick ${state.number} of 13` : "The pass");
    set(this.heart, { "data-broken": state.broken });
    fill(this.heart.lastChild, state.broken ? "Hearts broken" : "Not broken");
    this.#showTrick(state, options.still ? null : before);
    this.hand.update(state.hand, options);
  }

  #showTrick({ trick, number }, before) {
    const moving = before && !calm();
    const keys = trick.plays.map(({ seat, card }) => seat + card);
    const taker = before && number > before.number ? before.trick.winner : null;
    for (const [key, element] of this.#onTable) {
      if (keys.includes(key)) continue;
      this.#onTable.delete(key);
      if (moving && taker != null) this.#sweep(element, taker);
      else element.remove();
    }
    trick.plays.forEach(({ seat, name, card }, place) => {
      let element = this.#onTable.get(keys[place]);
      if (!element) {
        element = h("div", { class: `ht-played ht-played-${seat}` },
          h("span", { class: "ht-sr" }, `${name}: `), cardFace(card));
        this.#onTable.set(keys[place], element);
        this.trick.append(element);
        if (moving) this.#flyIn(element, this.hand.placeOf(card), seat);
      }
      set(element, { "data-winning": seat === trick.winner });
    });
  }

  #flyIn(element, placeInHand, seat) {
    const from = towards(element, placeInHand ?? this.plates[seat].getBoundingClientRect());
    const start = { translate: from, opacity: placeInHand ? 1 : 0, offset: 0 };
    element.animate([start], { duration: 260, easing: EASING });
  }

  #sweep(element, seat) {
    const to = towards(element, this.plates[seat].getBoundingClientRect());
    set(element, { "aria-hidden": true, "data-winning": false });
    const flight = element.animate([{ translate: to, scale: 0.35, opacity: 0 }], {
      duration: 380,
      easing: "ease-in",
    });
    flight.onfinish = flight.oncancel = () => element.remove();
  }
}
