// Past hands and games, newest first.
import { button, fill, h, plural, set } from "./dom.js";
import { host } from "./host.js";
import "./history.css";

const LOST =
  "“Lost” is the points that your choices gave up. " +
  "It leaves out moves made with help, and counts a blunder as 5 at most.";
const list = new Intl.ListFormat("en-GB");
const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

function entry(row, { title, chip, figures }, onclick) {
  return h("li", h("button", { type: "button", class: "ht-panel", onclick },
    h("span", { class: "ht-entry" },
      h("span", { class: "ht-row" }, h("b", title), chip),
      h("small", { class: "ht-muted" }, `${dates.format(row.at * 1000)} · ${list.format(row.levels)}`)),
    figures.map(([name, value]) =>
      h("span", { class: "ht-entry-figure" },
        h("small", { class: "ht-muted" }, name),
        h("b", `${value}`.replace("-", "−"))))));
}

function aboutHand({ number, score, lost, mistakes }) {
  const [tone, words] =
    lost === null ? ["", "With help"] : mistakes ? ["ht-bad", plural(mistakes, "mistake")] : ["ht-good", "No mistakes"];
  return {
    title: `Hand ${number}`,
    chip: h("span", { class: `ht-chip ${tone}` }, words),
    figures: [["Score", score], ["Lost", lost?.toFixed(1) ?? "–"]],
  };
}

function aboutGame({ number, totals, result }) {
  const tone = { Won: "ht-good", Lost: "ht-bad" }[result] ?? "";
  return {
    title: plural(number, "hand"),
    chip: h("span", { class: `ht-chip ${tone}` }, result ?? "Unfinished"),
    figures: [["You", totals[0]], ["Best rival", Math.min(...totals.slice(1))]],
  };
}

function nothing(game) {
  return h("div", { class: "ht-panel ht-row" },
    h("p", game ? "That game is not among those played here." : "Finish a hand, and it will be listed here."),
    h("a", { class: "ht-button ht-primary", href: "practice.ipynb" }, "Play a hand"));
}

export default function mount(root, tools) {
  const { emit } = tools;
  let state, listed;
  const turn = (by) =>
    (by < 0 || state.hasOlder) && emit("browse", { by_game: state.byGame, game: state.game, page: state.page + by });
  const hands = button("Hands", () => emit("browse"));
  const games = button("Games", () => emit("browse", { by_game: true }));
  const [newer, older] = [button("← Newer", () => turn(-1)), button("Older →", () => turn(1))];
  const pager = h("div", { class: "ht-row" }, newer, older);
  const title = h("h2", { class: "ht-title", tabindex: -1 });
  const [problem, body] = [h("p", { class: "ht-panel ht-bad" }), h("div", { class: "ht-stack" })];
  const page = h("div", { class: "ht-stack ht-history" },
    problem, h("div", { class: "ht-row" }, title, hands, games), body, pager);
  root.append(page);
  const showGuest = host(page, "Back to the list", tools);

  async function openGame(game) {
    await emit("browse", { by_game: true, game });
    title.focus();
  }

  return (snapshot) => {
    const { rows, byGame, game } = (state = snapshot);
    const ofGames = byGame && !game;
    fill(set(problem, { hidden: !state.problem }), state.problem);
    fill(title, game ? "The hands of one game" : ofGames ? "Your games" : "Your hands");
    set(hands, { "aria-pressed": !byGame && !game });
    set(games, { "aria-pressed": ofGames });
    set(pager, { hidden: !state.page && !state.hasOlder });
    set(newer, { "aria-disabled": !state.page });
    set(older, { "aria-disabled": !state.hasOlder });
    const listing = JSON.stringify([rows, ofGames, game]);
    if (listing !== listed) {
      listed = listing; // otherwise the rows stay, so that the focus can return to one
      const entries = rows.map((row) => ofGames
        ? entry(row, aboutGame(row), () => openGame(row.game))
        : entry(row, aboutHand(row), () => emit("review", { id: row.id })));
      fill(body, rows.length ? [h("ul", entries), !ofGames && h("p", { class: "ht-muted" }, LOST)] : nothing(game));
    }
    showGuest(state.guest);
  };
}
