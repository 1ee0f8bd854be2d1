// What the coach's panel says: whose turn it is, and any hint, contrast or warning.
import { button, cardText, h, prose } from "./dom.js";

const named = (cards) => (cards.length === 1 ? "the " : "") + cards.map(cardText).join(" ");
const aside = (text) => h("p", { class: "ht-muted ht-coach-aside" }, prose(text));

function note(tone, title, text, ...more) {
  return h("div", { class: `ht-panel ht-coach-note ${tone}` },
    h("p", { class: "ht-title" }, prose(title)),
    h("p", prose(text)),
    more);
}

function warningNote({ cards, cost, text }, { emit, move, thinkAgain }) {
  const verb = cards.length === 1 ? "Playing" : "Passing";
  return note("ht-bad", "Are you sure?",
    `${verb} ${named(cards)} gives up about ${cost.toFixed(1)} points. ${text}`,
    h("div", { class: "ht-row" },
      button("Think again", thinkAgain, { class: "ht-primary" }),
      button("See the hint", () => emit("hint", { outright: true })),
      button(cards.length === 1 ? "Play it anyway" : "Pass them anyway", () => move(cards, true))));
}

export function coachSays(situation, handlers) {
  const { help, prompt, recap, verdict, asking, choose, canFinish, costs, teachTaps } = situation;
  const { nudge, hint, contrast, warning } = help;
  if (warning) return warningNote(warning, handlers);
  const isHint = contrast?.cards.every((card) => hint.cards.includes(card));
  return [
    h("p", { class: "ht-coach-prompt" }, prose(verdict ?? prompt)),
    recap && !hint && !nudge && aside(recap),
    asking && aside(`Pick the ${choose === 1 ? "card" : "three cards"} that you want to ask about.`),
    teachTaps && choose === 1 && !asking && aside("Tap a card twice to play it."),
    canFinish && aside("Every point has fallen, so the rest of the hand cannot change the score."),
    contrast && !isHint && note("", `Why not ${named(contrast.cards)}?`, contrast.text),
    isHint && aside("That is just what Sharp would choose."),
    nudge && note("ht-hint", nudge.title, nudge.text, aside("Press Hint again to see the answer.")),
    hint && note("ht-hint", hint.title, hint.text),
    costs && aside(choose === 1
      ? "Each bar is the points that its card gives up, on average, against the hint."
      : "Each bar is the points given up by the best pass that includes its card."),
  ];
}
