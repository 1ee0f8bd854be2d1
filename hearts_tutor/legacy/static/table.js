// The table: the felt, its buttons and keys, and the coach beside it.
import { useFourColours } from "./cards.js";
import { button, cardName, fill, h, set } from "./dom.js";
import { Felt } from "./felt.js";
import { host } from "./host.js";
import { whatYouKnow } from "./knowledge.js";
import { shareButton } from "./share.js";
import { Clock } from "./table-clock.js";
import { coachSays } from "./table-coach.js";
import { menus } from "./table-menus.js";
import { scoreCard } from "./table-scores.js";
import "./table.css";

const PASSES = {
  left: ["←", "on your left"],
  right: ["→", "on your right"],
  across: ["↑", "across the table"],
};

/** Fills `element` only when what it is drawn from has changed, so that its focus survives. */
function redrawn(element, draw) {
  let last;
  return (...inputs) => {
    const text = JSON.stringify(inputs);
    if (text !== last) fill(element, draw(...inputs));
    last = text;
  };
}

export default function mount(root, context) {
  const { emit, announce, signal } = context;
  let state;
  let peeking = false; // at the last trick
  let asking = false; // the next cards picked are for "Why not?"
  let moving = Promise.resolve(); // until Python has answered the last move
  let reached = null; // a card tapped before the learner's turn

  const clock = new Clock({ redraw: draw, callFriend: () => emit("advance") }, signal);
  const felt = new Felt({ onChoose: move, onPick: picked, onIdle: (card) => (reached = card) });
  const { hand } = felt;

  const keyed = (label, key, action, attributes) =>
    button(label, action, { "aria-keyshortcuts": key, title: `Key: ${key}`, ...attributes });
  const keys = {
    p: keyed("Pass", "P", () => move(hand.picked), { class: "ht-gold-button" }),
    n: keyed("Next hand", "N", () => emit("next_hand"), { class: "ht-primary" }),
    h: keyed("Hint", "H", () => ask("hint"), { class: "ht-hint-button" }),
    u: keyed("Undo", "U", undo),
    l: keyed("Last trick", "L", () => peek(!peeking)),
    w: keyed("Why not this card?", "W", askWhyNot),
    c: keyed("Show costs", "C", () => emit("show_costs", { shown: !state.settings.costs })),
    f: keyed("Finish the hand", "F", () => emit("finish"), { class: "ht-primary" }),
  };
  const review = button("Review this hand", () => emit("review"));
  const replay = button("Replay this deal", () => emit("replay"));
  const resume = button("Back to my game", () => emit("resume"), { class: "ht-quiet" });
  const menu = menus(context, draw);

  const [heading, passTo, scores] = [h("p"), h("p"), h("div", { class: "ht-scores", tabindex: -1 })];
  const [coach, knowledge] = [h("div", { class: "ht-stack" }), h("div", { class: "ht-stack" })];
  const notice = h("p", { class: "ht-panel ht-hint", role: "status" });
  const questions = h("div", { class: "ht-row ht-table-questions" }, keys.w, keys.c);
  const memory = h("details", { class: "ht-panel", open: true }, h("summary", "What you know"), knowledge);
  const page = h("div", { class: "ht-table", tabindex: -1 },
    h("div", { class: "ht-table-top ht-row" }, heading, resume, menu.buttons),
    h("div", { class: "ht-table-play ht-stack" },
      notice,
      felt.el,
      h("div", { class: "ht-row ht-table-buttons" }, keys.n, review, replay, keys.h, keys.u, keys.l, keys.f)),
    h("div", { class: "ht-table-side ht-stack" },
      h("div", { class: "ht-panel ht-stack ht-coach" }, coach, questions),
      memory,
      h("div", { class: "ht-row" }, shareButton("Share a link", () => state.code))));
  felt.centre.append(passTo, keys.p);
  felt.el.append(scores);
  root.classList.add("ht-table-room");
  root.append(page, menu.dialog);

  const showGuest = host(page, "Back to the table", context);
  const showHeading = redrawn(heading, (title, friends) =>
    [h("b", title), h("span", { class: "ht-muted" }, ` · ${friends}`)]);
  const showCoach = redrawn(coach, (...inputs) => coachSays(...inputs, { emit, move, thinkAgain }));
  const showScores = redrawn(scores, (result) => result && scoreCard(result, emit));
  const showKnowledge = redrawn(knowledge, (known, rules) => [
    whatYouKnow(known),
    h("p", { class: "ht-muted ht-table-rules" }, rules),
  ]);

  async function move(cards, anyway = false) {
    [moving, asking, peeking] = [emit("move", { cards, anyway }), false, false];
    await moving;
    draw();
  }

  async function undo() {
    clock.stop();
    if (state.canUndo) await emit("undo");
    draw();
  }

  /** Ask the coach, whose answer may lie below the edge of a small screen. */
  async function ask(question, details) {
    clock.hurry();
    await emit(question, details);
    coach.querySelector(".ht-coach-note")?.scrollIntoView({ block: "nearest" });
  }

  function thinkAgain() {
    hand.clear();
    hand.focus();
    emit("think_again");
  }

  function picked(cards) {
    if (state.help.warning) emit("think_again");
    if (asking && cards.length === state.felt.hand.choose) askWhyNot();
    else draw();
  }

  function askWhyNot() {
    const ready = hand.picked.length === state.felt.hand.choose;
    asking = !ready && !asking;
    if (ready) ask("why_not", { cards: hand.picked });
    if (asking) {
      hand.focus();
      announce("Pick what you want to ask about.");
    }
    draw();
  }

  function peek(wanted) {
    peeking = wanted;
    const { plays, outcome } = state.last;
    draw();
    felt.say(wanted ? outcome : "");
    if (wanted) announce(plays.map(({ name, card }) => `${name}: ${cardName(card)}.`).join(" "));
  }

  /** A tap or a key cuts short whatever the table is waiting for. */
  function hurry() {
    if (peeking) peek(false);
    else clock.hurry();
  }

  function onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || page.hidden || menu.isOpen()) return;
    if (target.matches("input, select, textarea")) return;
    const shortcut = keys[key.toLowerCase()];
    const isArrow = key === "ArrowLeft" || key === "ArrowRight";
    if (shortcut) {
      event.preventDefault();
      event.stopPropagation();
      if (shortcut !== keys.u && shortcut !== keys.l) hurry();
      // A key may follow a move so closely that its button has not been redrawn yet.
      if (!event.repeat) moving.then(() => shortcut.hidden || shortcut.click());
    } else if (isArrow) {
      if (!state.canUndo || !state.friendToPlay) hurry();
      if (!hand.el.contains(target)) hand.focus();
    } else if (key === "Escape" && peeking) {
      peek(false);
    }
  }

  function draw() {
    const { phase, result, help, settings, last } = state;
    const hadFocus = page.contains(document.activeElement);
    const paused = peeking || menu.isOpen() || Boolean(state.guest);
    clock.update(state, paused);

    const showsLast = peeking || clock.resting;
    const lastNumber = Math.floor(state.cardsPlayed / 4);
    const now = state.felt;
    felt.update(showsLast ? { ...now, trick: last, number: lastNumber } : now, {
      hinted: help.hint?.cards,
      costs: state.costs,
      oneTap: settings.one_tap && !asking,
      still: peeking || keys.l.ariaPressed === "true",
    });
    const { choose, objections, cards } = now.hand;
    if (choose === 1 && cards.includes(reached) && !objections[reached]) hand.pick([reached]);
    if (choose) reached = null;

    const scored = Boolean(result && !result.ways);
    set(felt.el, { "data-scores": Boolean(result) && !showsLast });
    set(felt.centre, { hidden: phase !== "passing" });
    set(keys.p, { disabled: phase !== "passing" || hand.picked.length !== 3 });
    set(keys.h, { disabled: !choose, hidden: Boolean(result) });
    set(keys.u, { disabled: !state.canUndo, hidden: Boolean(result) });
    set(keys.l, { disabled: !last, "aria-pressed": peeking });
    set(keys.w, { disabled: !choose, "aria-pressed": asking });
    set(keys.c, { "aria-pressed": settings.costs });
    set(keys.f, { hidden: !state.canFinish });
    for (const part of [questions, memory]) set(part, { hidden: Boolean(result) });
    set(resume, { hidden: !state.canResume });
    for (const control of [keys.n, review, replay]) set(control, { hidden: !scored });
    fill(keys.n, result?.gameOver ? "Play again" : "Next hand");
    fill(keys.w, phase === "passing" ? "Why not these?" : "Why not this card?");

    showHeading(state.heading, state.friends);
    fill(set(notice, { hidden: !state.notice }), state.notice);
    if (phase === "passing") {
      const { name, way } = state.passTo;
      const [arrow, where] = PASSES[way];
      fill(passTo, h("span", { "aria-hidden": true }, arrow), h("b", `Three cards to ${name}`), where);
    }
    showScores(result);
    showKnowledge(state.knowledge, state.rules);
    showCoach({
      help, asking, choose,
      prompt: state.prompt,
      recap: state.recap,
      verdict: result?.verdict,
      canFinish: state.canFinish,
      costs: Boolean(state.costs),
      teachTaps: !settings.one_tap && cards.length > 11,
    });
    if (hadFocus) keepFocus();
  }

  /** When the focused control goes away, the focus moves to whatever is to be done next. */
  function keepFocus() {
    const focused = document.activeElement;
    const isUsable = !focused.disabled && focused.checkVisibility({ visibilityProperty: true });
    if (page.contains(focused) && isUsable) return;
    const next = "scores" in felt.el.dataset ? scores : hand;
    next.focus({ preventScroll: true });
  }

  function speak(before) {
    const moved = before.cardsPlayed !== state.cardsPlayed;
    const fresh = (part) => state.help[part] && state.help[part].text !== before.help[part]?.text;
    if (before.hand !== state.hand) announce(`${state.heading}.`);
    else if (state.cardsPlayed < before.cardsPlayed) announce("You took your card back.");
    else if (moved) announce(state.news);
    const isNewStage = before.hand !== state.hand || before.phase !== state.phase;
    if (isNewStage && state.recap) announce(state.recap);
    if ((moved || isNewStage) && !state.friendToPlay) announce(state.prompt);
    if (state.result && !before.result) announce(`${state.result.title} ${state.result.verdict ?? ""}`);
    const said = ["warning", "contrast", "hint", "nudge"].find(fresh);
    if (said) announce(`${said === "warning" ? "Are you sure? " : ""}${state.help[said].text}`);
  }

  felt.el.addEventListener("click", hurry, { capture: true });
  page.addEventListener("keydown", onKey, { capture: true });
  // On a page of its own the table takes the keys before anything has been clicked.
  document.addEventListener("keydown", (event) => {
    if (event.target === document.body && state.fillsPage && "voila" in document.body.dataset) onKey(event);
  }, { signal });

  return (snapshot) => {
    const before = state;
    state = snapshot;
    const fourColours = state.settings.four_colour;
    if (before?.settings.four_colour !== fourColours) useFourColours(fourColours);
    if (before?.hand !== state.hand) {
      [peeking, asking, reached] = [false, false, null];
      hand.clear();
    }
    if (!state.last) peeking = false;
    menu.update(state.menu);
    showGuest(state.guest);
    draw();
    if (before) speak(before);
    if (state.help.warning && !before?.help.warning) {
      hand.pick(state.help.warning.cards);
      coach.querySelector("button").focus();
    }
  };
}
