// The top of a review: how the hand went, and its costliest moments.
import { cardChip } from "./cards.js";
import { button, h, prose } from "./dom.js";

const list = new Intl.ListFormat("en-GB");
const signed = new Intl.NumberFormat("en-GB", {
  signDisplay: "exceptZero",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
const withMinus = (number) => `${number}`.replace("-", "−");

export const gradeChip = ({ grade, label, lost }) =>
  h("span", { class: "ht-chip ht-grade", "data-grade": grade }, lost ? `${label} · ${lost.toFixed(1)} points` : label);

export const cardsLine = (words, cards) => h("span", { class: "ht-cards-line" }, words, cards.map(cardChip));

function figure(name, value, note) {
  return h("div", h("dt", name), h("dd", h("b", withMinus(value)), h("small", { class: "ht-muted" }, note)));
}

function moment(each, show) {
  const { title, played, advised, reason, place } = each;
  return h("li", { class: "ht-panel ht-stack ht-moment", "data-grade": each.grade },
    h("div", { class: "ht-row" }, h("b", title), gradeChip(each)),
    h("div", { class: "ht-row" }, cardsLine("You", played), cardsLine("Sharp", advised)),
    h("p", prose(reason)),
    button("Show me", () => show(place), { "aria-label": `Show me: ${title}` }));
}

export function summary({ verdict, score, sharpScore, levels, givenUp, counted, luck, moments }, show) {
  const inProgress = givenUp - counted > 0.05 ? `; your progress counts ${counted.toFixed(1)}` : "";
  return [
    h("h2", { class: "ht-title ht-verdict" }, verdict),
    h("dl", { class: "ht-figures" },
      figure("Your score", score, "low is good"),
      figure("Sharp’s score", sharpScore, `with your cards, against ${list.format(levels)}`),
      figure("Points lost", givenUp.toFixed(1), `by your choices${inProgress}`),
      figure("Luck", signed.format(luck), `${luck < 0 ? "lost to" : "saved by"} the deal and the others’ play`)),
    moments.length > 0 && [
      h("h3", { class: "ht-title" }, moments.length > 1 ? "The costliest moments" : "The costliest moment"),
      h("ol", { class: "ht-moments" }, moments.map((each) => moment(each, show))),
    ],
  ];
}
