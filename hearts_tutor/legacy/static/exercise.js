// One exercise at a time: the question, the felt, the ways to answer, and the verdict.
import { cardChip } from "./cards.js";
import { button, calm, cardText, fill, h, prose, set } from "./dom.js";
import { Felt } from "./felt.js";
import { tricksSoFar } from "./knowledge.js";
import { Reel } from "./reel.js";
import "./exercise.css";

const COSTS = "The number on a card is how many points it would have given away, on average.";

function goodPasses(patterns) {
  const slot = (cards) => h("span", { class: "ht-slot" },
    cards.length > 1 && "one of ", cards.length ? cards.map(cardChip) : "any other card");
  const row = (slots) => `${slots[0]}` === `${slots[1]}`
    ? h("li", { class: "ht-slot" }, "any three of ", slots[0].map(cardChip))
    : h("li", slots.map((cards, at) => [at > 0 && " + ", slot(cards)]));
  return h("details", h("summary", "All the good passes"),
    h("ul", { class: "ht-good-passes" }, patterns.map(row)));
}

function verdictPanel({ correct, headline, reason, story, costs, good_passes, next }, send) {
  const small = (text) => text && h("p", { class: "ht-small" }, prose(text));
  const onward = correct
    ? next && button(next, () => send("go_on"), { class: "ht-primary" })
    : button("Try again", () => send("try_again"), { class: "ht-primary" });
  const restart = correct && !next && button("Start again", () => send("start_again"), { class: "ht-quiet" });
  return h("div", { class: `ht-panel ht-stack ${correct ? "ht-good" : "ht-bad"}`, "data-correct": `${correct}` },
    h("p", h("b", headline), " ", prose(reason)),
    small(story),
    costs && small(COSTS),
    good_passes && goodPasses(good_passes),
    h("div", { class: "ht-row" }, onward, restart));
}

function helpPanel({ nudge, solution }) {
  const answer = Array.isArray(solution) ? solution.map(cardText).join(" ") : solution;
  return h("div", { class: "ht-panel ht-hint ht-stack" },
    h("p", h("b", "A nudge. "), prose(nudge)),
    answer && h("p", h("b", "The answer: "), prose(answer), ". Try it, and see why."));
}

export default function mount(root, { emit, announce, signal }) {
  let state = null;
  let watched = null; // the showing whose tricks have been watched to the end
  let acted = false; // the focus moves only in answer to the learner

  const send = async (name, values) => {
    acted = true;
    root.setAttribute("aria-busy", true);
    await emit(name, values);
    root.removeAttribute("aria-busy");
  };
  const answer = (cards) => send("answer", { given: cards.join(" ") });
  const felt = new Felt({ onChoose: answer, onPick: () => labelConfirm() });
  const reel = new Reel(felt, signal);
  const confirm = button("", () => isReady() && answer(felt.hand.picked), { class: "ht-primary" });
  const help = button("", () => send("ask_for_help"));
  const rewatch = button("Watch again", () => redraw(null), { class: "ht-quiet" });
  const label = h("p", { class: "ht-exercise-label" });
  const question = h("p", { class: "ht-exercise-question", tabindex: -1 });
  const choices = h("div", { class: "ht-choices", role: "group", "aria-label": "Answers" });
  const controls = h("div", { class: "ht-row" }, confirm, help, rewatch);
  const reply = h("div", { class: "ht-reply", tabindex: -1 });
  const passes = h("p", { class: "ht-small" });
  const history = h("details");
  const problem = h("p", { class: "ht-panel ht-hint" });
  root.className = "ht-exercise ht-stack";
  root.append(h("div", label, question), felt.el, reel.el, choices, controls, reply, passes, history, problem);

  const isReady = () => felt.hand.picked.length === state.felt.hand.choose;

  function labelConfirm() {
    const [card] = felt.hand.picked;
    const play = card ? `Play the ${cardText(card)}` : "Pick a card";
    const pass = isReady() ? "Pass" : `Pick ${3 - felt.hand.picked.length} to pass`;
    fill(set(confirm, { "aria-disabled": !isReady() }), state.kind === "pass" ? pass : play);
  }

  function redraw(nowWatched) {
    [watched, acted] = [nowWatched, true];
    draw();
  }

  function drawFelt(watching) {
    const { verdict, solution, watch, showing } = state;
    if (watching) return reel.watch(watch, () => redraw(showing));
    if (verdict?.reel) return reel.play(verdict.reel);
    reel.stop();
    const marked = verdict ? verdict.answer : solution;
    felt.update(state.felt, { hinted: state.choices ? null : marked, costs: verdict?.costs });
  }

  function choiceButton(choice) {
    const chosen = state.verdict?.answer === choice;
    return button(h("span", prose(choice)), () => state.verdict || send("answer", { given: choice }), {
      "aria-pressed": state.verdict ? chosen : null,
      "aria-disabled": Boolean(state.verdict) && !chosen,
      "data-wrong": chosen && !state.verdict.correct,
    });
  }

  function draw() {
    const { verdict, nudge, solution, tricks } = state;
    const watching = state.watch && watched !== state.showing;
    fill(label, state.label);
    fill(question, watching ? "Watch these tricks closely. A question follows." : prose(state.question));
    drawFelt(watching);
    fill(set(choices, { hidden: !state.choices || watching }), state.choices?.map(choiceButton));
    controls.hidden = Boolean(verdict || watching);
    confirm.hidden = Boolean(state.choices);
    rewatch.hidden = !state.watch;
    fill(set(help, { hidden: Boolean(solution) }), nudge ? "Show the answer" : "Nudge me");
    labelConfirm();
    fill(reply, verdict ? verdictPanel(verdict, send) : nudge && !watching && helpPanel(state));
    reply.hidden = !reply.firstChild;
    fill(set(passes, { hidden: !state.passes || Boolean(verdict?.reel) }), prose(state.passes));
    fill(set(history, { hidden: !tricks }),
      tricks && [h("summary", `Tricks so far (${tricks.tricks.length})`), tricksSoFar(tricks)]);
    fill(set(problem, { hidden: !state.problem }), state.problem);
    if (acted) moveFocus(watching);
    acted = false;
  }

  function moveFocus(watching) {
    const target = watching ? reel.next : reply.hidden ? question : reply;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "nearest", behavior: calm() ? "auto" : "smooth" });
    const plays = state.felt.trick.plays.map(({ name, card }) => `${name} played the ${cardText(card)}.`);
    if (target === question) announce(plays.join(" "));
  }

  return (snapshot) => {
    if (JSON.stringify(snapshot) === JSON.stringify(state)) return;
    if (snapshot.showing !== state?.showing) {
      history.open = Boolean(snapshot.choices) && snapshot.tricks?.tricks.length > 1;
      felt.hand.clear();
    }
    state = snapshot;
    draw();
  };
}
