// The score card between hands, and the choice that a shooter may have to make.
import { button, cardText, h, prose } from "./dom.js";

const PLACES = ["1st", "2nd", "3rd", "4th"];
const MOONS = { others: "Add 26 to the others", shooter: "Take 26 off my score" };

const signed = (number) => String(number).replace("-", "−");
const ranking = (place) => h("span", { class: "ht-place", "data-place": place }, PLACES[place - 1]);

function sheet({ rows, bonusCard }) {
  const headings = ["Player", "Hearts", "Queen", bonusCard && "Bonus", "Points", "Total"];
  const line = ({ name, you, place, hearts, queen, bonus, points, total }) =>
    h("tr", { class: you && "ht-you" },
      h("th", { scope: "row" }, place && ranking(place), name),
      h("td", hearts ? prose(`${hearts} ♥`) : "–"),
      h("td", queen ? prose("Q♠") : "–"),
      bonusCard && h("td", bonus ? prose(cardText(bonusCard)) : "–"),
      h("td", signed(points)),
      h("td", h("b", signed(total))));
  return h("table", { class: "ht-grid" },
    h("thead", h("tr", headings.filter(Boolean).map((words) => h("th", { scope: "col" }, words)))),
    h("tbody", rows.map(line)));
}

function moonChoice(way, emit) {
  const choose = () => emit("choose_moon", { moon: way.moon });
  return [
    sheet(way),
    h("div", { class: "ht-row" },
      button(MOONS[way.moon], choose, { class: way.suggested ? "ht-primary" : "" }),
      way.suggested && h("span", { class: "ht-chip ht-good" }, "Suggested")),
  ];
}

export function scoreCard(result, emit) {
  const { title, ways, note, seed } = result;
  return h("div", { class: "ht-panel ht-stack", role: "group", "aria-label": "Score card" },
    h("p", { class: "ht-title" }, title),
    ways ? [h("p", "Choose how it scores."), ways.map((way) => moonChoice(way, emit))] : sheet(result),
    note && h("p", note),
    seed && h("p", { class: "ht-muted ht-seed" }, "This deal's seed: ", h("span", seed)));
}
