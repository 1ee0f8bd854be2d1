// What a careful player would remember: the cards still out, the voids and the tricks so far.
import { cardChip } from "./cards.js";
import { h, prose, rankText } from "./dom.js";
import "./knowledge.css";

const list = new Intl.ListFormat("en-GB");

function suitRow({ name, symbol, out, void: lacking }) {
  return h("li",
    h("span", { class: "ht-know-suit", role: "img", "aria-label": name }, prose(symbol)),
    h("b", `${out.length} out`),
    h("span",
      h("span", { class: "ht-know-ranks" }, out.map(rankText).join(" ")),
      out.length > 0 && lacking.length > 0 &&
        h("span", { class: "ht-chip ht-hint" }, `${list.format(lacking)}: none`)));
}

function passedCard({ card, played }) {
  if (!played) return cardChip(card);
  return h("s", cardChip(card), h("span", { class: "ht-sr" }, "(played)"));
}

export function whatYouKnow({ suits, queen, passed, receiver, received, giver }) {
  return h("div", { class: "ht-know" },
    h("ul", { "aria-label": "Cards that the others still hold" }, suits.map(suitRow)),
    h("p", prose(queen)),
    passed.length > 0 && h("p", { class: "ht-know-pass" },
      receiver ? `You passed ${receiver}` : "You passed", passed.map(passedCard)),
    received.length > 0 && h("p", { class: "ht-know-pass" },
      giver ? `${giver} passed you` : "You received", received.map(cardChip)));
}

function trickRow({ plays, winner, points }, place) {
  const cells = plays.toSorted((a, b) => a.seat - b.seat).map(({ seat, card }) => {
    const roles = [seat === plays[0].seat && "led", seat === winner && "won"].filter(Boolean);
    return h("td", { class: roles.map((role) => `ht-${role}`).join(" ") },
      cardChip(card), h("span", { class: "ht-sr" }, list.format(roles)));
  });
  return h("tr", h("th", { scope: "row" }, place + 1), cells, h("td", {}, points || ""));
}

export function tricksSoFar({ names, tricks }) {
  if (!tricks.length) return h("p", { class: "ht-muted" }, "No trick has been played yet.");
  const headings = ["Trick", ...names, "Points"].map((name) => h("th", { scope: "col" }, name));
  return h("table", { class: "ht-grid ht-tricks" },
    h("caption", "▸ marks the card led. The winner is ringed."),
    h("thead", h("tr", headings)),
    h("tbody", tricks.map(trickRow)));
}
