// The review of a finished hand: a summary, then the hand itself, one turn at a time.
import { cardFace } from "./cards.js";
import { button, calm, cardName, fill, h, plural, prose, set } from "./dom.js";
import { Felt } from "./felt.js";
import { host } from "./host.js";
import { graph } from "./review-graph.js";
import { cardsLine, gradeChip, summary } from "./review-summary.js";
import { shareButton } from "./share.js";
import "./beside.css";
import "./review.css";

function outcome({ trick, received }, player) {
  if (!trick) return h("p", cardsLine(`From ${received.giver} came`, received.cards));
  const who = ({ seat, name }) => (seat ? name : player);
  const taker = who(trick.plays.find(({ seat }) => seat === trick.winner));
  const cards = trick.plays.map((play) =>
    h("li", { "data-winning": play.seat === trick.winner }, h("small", who(play)), cardFace(play.card)));
  return h("div", { class: "ht-outcome" },
    h("ol", { "aria-label": "The whole trick" }, cards),
    h("p", `${taker} took it${trick.points ? `, with ${plural(trick.points, "point")}` : ""}.`));
}

function commentary(step, player) {
  const { title, grade, played, advised, idea, reason, contrast, hinted } = step;
  const agreed = `${played.toSorted()}` === `${advised.toSorted()}`;
  const tooClose = "That was as good as Sharp’s choice, or too close to call.";
  return [
    h("div", { class: "ht-row" },
      h("h3", { class: "ht-title" }, title),
      gradeChip(step),
      hinted && h("span", { class: "ht-chip" }, "With help")),
    h("p", cardsLine(`${player} ${step.trick ? "played" : "passed"}`, played)),
    grade !== "none" && !agreed && h("p", prose(contrast ?? tooClose)),
    grade === "none"
      ? h("p", { class: "ht-muted" }, reason)
      : h("div", { class: "ht-panel ht-hint" }, h("b", `Sharp: ${idea}`), h("p", prose(reason))),
    outcome(step, player),
  ];
}

export default function mount(root, tools) {
  const { emit, announce } = tools;
  let state, heading; // `heading` runs ahead of the snapshot, so that quick presses all count
  let pending = 0;

  async function go(place, sharp) {
    heading = Math.min(Math.max(place, 0), state.bars.length - 1);
    pending++;
    await emit("go", { place: heading, sharp });
    pending--;
  }
  const move = (by) => go((pending ? heading : state.place) + by);

  async function show(place) {
    await go(place, false);
    walk.querySelector("[aria-current]").focus({ preventScroll: true });
    walk.scrollIntoView({ behavior: calm() ? "auto" : "smooth" });
  }

  function onArrow(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    move(by);
  }

  const [felt, bars] = [new Felt(), graph(go)];
  const [top, comments] = [h("div", { class: "ht-stack" }), h("div", { class: "ht-stack" })];
  const caption = h("h3", { class: "ht-title" });
  const previous = button("← Back", () => move(-1), { "aria-label": "Back a trick" });
  const next = button("Next trick →", () => move(1), { "aria-label": "Next trick" });
  const faceUp = button("Cards face up", () => emit("turn_cards", { face_up: !state.faceUp }));
  const watch = button("Watch Sharp", () => go(state.watchingSharp ? state.place : 0, !state.watchingSharp));
  const retry = button("Retry from here", () => emit("retry"), { class: "ht-primary" });
  const walk = h("div", { class: "ht-stack ht-walk", onkeydown: onArrow },
    caption,
    bars.el,
    h("div", { class: "ht-row" }, previous, next, faceUp, watch),
    h("div", { class: "ht-beside" }, felt.el, h("div", { class: "ht-panel ht-stack" }, comments, retry)));
  const page = h("div", { class: "ht-stack ht-review" },
    top,
    walk,
    h("div", { class: "ht-row" },
      shareButton("Share this hand", () => state.summary.handCode),
      shareButton("Share the deal, unplayed", () => state.summary.dealCode)));
  root.append(page);
  const showGuest = host(page, "Back to the review", tools);

  return (snapshot) => {
    const before = state;
    const { step, place, watchingSharp } = (state = snapshot);
    const player = watchingSharp ? "Sharp" : "You";
    if (!before) fill(top, summary(state.summary, show));
    fill(caption, watchingSharp ? "Sharp, with your cards" : "Points lost, trick by trick");
    bars.update(state.bars, place);
    state.felt.seats[0].name = player;
    felt.update(state.felt, { hinted: step.advised, costs: step.costs });
    for (const card of felt.hand.el.children) set(card, { "data-chosen": step.played.includes(card.dataset.card) });
    fill(comments, commentary(step, player));
    set(previous, { "aria-disabled": place === 0 });
    set(next, { "aria-disabled": place === state.bars.length - 1 });
    set(faceUp, { "aria-pressed": state.faceUp });
    set(watch, { "aria-pressed": watchingSharp });
    showGuest(state.guest);
    if (before && before.place !== place) {
      announce(`${step.title}. ${player}: ${step.played.map(cardName).join(", ")}. ${step.label}.`);
    }
  };
}
