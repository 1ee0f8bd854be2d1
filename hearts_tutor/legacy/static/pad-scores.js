// What the pad shows of a game: the next deal, the running table, the chart and the ranking.
import { chart, signed } from "./chart.js";
import { button, h, plural } from "./dom.js";

const PASSES = {
  left: "Pass three cards to the left.",
  right: "Pass three cards to the right.",
  across: "Pass three cards across.",
  hold: "Nobody passes this hand.",
};
const list = new Intl.ListFormat("en-GB");
const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const isolated = (names) => list.format(names.map((name) => `\u2068${name}\u2069`));

export const verdict = (winners) => `${isolated(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;

export function nextDeal({ names, dealer, cardsEach, faceDown, passing, playingOn }) {
  const spare = faceDown === 1 ? "1 card lies face down and goes" : `${faceDown} cards lie face down and go`;
  return [
    playingOn && "The lowest score is tied, so play on. ",
    h("bdi", { class: "ht-pad-strong" }, dealer),
    ` deals ${cardsEach} cards each. `,
    h("b", names.length === 2 ? "Pass three cards to each other." : PASSES[passing]),
    faceDown > 0 && ` ${spare} to whoever wins the last trick.`,
  ];
}

export function ranking({ ranking, winners }) {
  const row = ([place, name, total]) =>
    h("li", { class: winners.includes(name) && "ht-pad-winner" },
      h("span", { class: "ht-pad-place" }, `${place}`), h("bdi", name), h("b", signed(total)));
  return h("ol", { class: "ht-pad-ranking" }, ranking.map(row));
}

export function runningTable({ names, hands }, onCorrect) {
  const cell = ({ scores, totals, shooter }, player) =>
    h("td", h("b", signed(totals[player])),
      h("small", shooter === player && h("span", { role: "img", "aria-label": "moon" }, "☾ "),
        scores[player] > 0 && "+", signed(scores[player])));
  const row = (hand, at) => h("tr",
    h("th", { scope: "row" },
      button(`${at + 1} ✎`, () => onCorrect(at), { class: "ht-quiet", "aria-label": `Correct hand ${at + 1}` })),
    names.map((_, player) => cell(hand, player)));
  const heading = (name, player) => h("th", { class: `ht-series-${player}`, title: name }, h("bdi", name));
  return h("table", { class: `ht-grid ht-pad-table ${names.length > 4 ? "ht-pad-crowded" : ""}` },
    h("thead", h("tr", h("th", "Hand"), names.map(heading))),
    h("tbody", hands.map(row)));
}

export function totalsChart({ names, hands, target }) {
  const lines = names.map((name, player) => {
    const values = [0, ...hands.map((hand) => hand.totals[player])];
    return { values, notes: values.map((total) => `${name}: ${signed(total)}`) };
  });
  const label = `Totals after each hand. Now ${lines.map(({ notes }) => notes.at(-1)).join(", ")}.`;
  return [
    chart(lines, { label, top: target, ends: ["Start", `Hand ${hands.length}`] }),
    h("p", { class: "ht-pad-key" }, names.map((name, player) => h("bdi", { class: `ht-series-${player}` }, name))),
  ];
}

export function gameList(games, openId, onOpen) {
  const entry = ({ id, at, names, hands, winners }) => h("li",
    h("button", { type: "button", class: "ht-panel", "aria-current": id === openId, onclick: () => onOpen(id) },
      h("b", isolated(names)),
      h("small", { class: "ht-muted" },
        `${dates.format(at * 1000)} · ${plural(hands, "hand")} · ${winners.length ? verdict(winners) : "Unfinished"}`)));
  return h("ul", { class: "ht-pad-games" }, games.map(entry));
}
