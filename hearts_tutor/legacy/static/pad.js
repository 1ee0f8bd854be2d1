// The score pad: one panel for what to do next, above the scores and the stored games.
import { button, fill, h, prose, set } from "./dom.js";
import { download } from "./download.js";
import { entryForm } from "./pad-entry.js";
import { gameList, nextDeal, ranking, runningTable, totalsChart, verdict } from "./pad-scores.js";
import { setupForm } from "./pad-setup.js";
import "./pad.css";

const BYTE_ORDER_MARK = "\ufeff"; // without it, Excel garbles accents
const title = (...words) => h("h2", { class: "ht-title", tabindex: -1 }, words);
const actions = (...buttons) => h("div", { class: "ht-row ht-pad-actions" }, buttons);

/** A button that must be pressed twice. */
function wary(label, onSure) {
  let asked = false;
  function ask(now) {
    asked = now;
    fill(el, asked ? "Sure? Tap again" : label).classList.toggle("ht-pad-over", asked);
  }
  const el = button(label, () => (asked ? onSure() : ask(true)), { onblur: () => ask(false) });
  return el;
}

export default function mount(root, { emit, announce }) {
  let [state, mode, shown] = [null, {}, null];
  const problem = h("p", { class: "ht-panel ht-bad" });
  const [panel, scores, games] = [h("div"), h("div", { class: "ht-stack" }), h("div", { class: "ht-stack" })];
  const [heading, briefing] = [title(), h("p")];
  root.append(h("div", { class: "ht-stack ht-pad" }, problem, panel, scores, games));

  /** `next` is {setup: true}, {at} to correct that hand, or {} for the game as it stands. */
  function go(next) {
    [mode, shown] = [next, null];
    draw();
    panel.querySelector("h2").focus({ preventScroll: true });
    panel.scrollIntoView({ block: "nearest" });
  }

  async function attempt(name, args) {
    const worked = await emit(name, args);
    if (worked) go({});
    return worked;
  }

  function entering(at) {
    const form = entryForm(state.game, at, emit);
    async function save() {
      if (!(await attempt("save_hand", { hand: form.read(), at }))) return;
      announce(`Saved. ${state.game.ranking.map(([, name, total]) => `${name} ${total}`).join(", ")}.`);
    }
    const isNew = at === null;
    return h("div", { class: "ht-panel ht-stack" },
      isNew ? h("div", heading, briefing) : title(`Correct hand ${at + 1}`),
      form.el,
      actions(
        button("Save hand", save, { class: "ht-primary" }),
        !isNew && [button("Cancel", () => go({})), wary("Remove hand", () => attempt("remove_hand", { at }))]));
  }

  function settingUp({ game, rules }) {
    const onStart = (args) => attempt("start", args);
    return setupForm({ names: game?.names ?? [], rules, onStart, onCancel: game && (() => go({})) });
  }

  function finished(game) {
    return h("div", { class: "ht-panel ht-stack" },
      title(verdict(game.winners)),
      ranking(game),
      actions(button("Rematch", () => attempt("rematch"), { class: "ht-primary" })));
  }

  async function saveCsv() {
    const text = await emit("csv");
    if (text) download(BYTE_ORDER_MARK + text, "hearts-scores", "csv");
  }

  function drawPanel() {
    const { game } = state;
    const at = game?.hands[mode.at] ? mode.at : null;
    const isOver = at === null && game?.winners.length > 0;
    const isSetup = !game || mode.setup;
    // A form is built once, so that what is typed in it outlives each new snapshot.
    const key = JSON.stringify([game?.id, isSetup, at, isOver && game.ranking]);
    if (key !== shown) fill(panel, isSetup ? settingUp(state) : isOver ? finished(game) : entering(at));
    shown = key;
  }

  function drawScores(game) {
    fill(heading, `Hand ${game.hands.length + 1}`);
    fill(briefing, nextDeal(game));
    fill(scores,
      game.hands.length > 0 && h("div", { class: "ht-panel ht-stack" },
        title("Scores"), runningTable(game, (at) => go({ at })), totalsChart(game)),
      h("p", { class: "ht-muted" }, prose(game.rules)),
      h("div", { class: "ht-pad-tools" },
        button("New game", () => go({ setup: true })),
        button("Download CSV", saveCsv),
        wary("Delete game", () => attempt("delete_game"))));
  }

  function draw() {
    fill(set(problem, { hidden: !state.problem }), state.problem);
    drawPanel();
    set(scores, { hidden: !state.game || Boolean(mode.setup) });
    if (state.game) drawScores(state.game);
    fill(games, state.games.length > 0 && [
      title("Your games"),
      gameList(state.games, state.game?.id, (id) => attempt("open_game", { id })),
      state.hasOlder && button("Show older games", () => emit("list_older")),
    ]);
  }

  return (snapshot) => {
    state = snapshot;
    draw();
  };
}
