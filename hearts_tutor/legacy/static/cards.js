// Pictures of cards. The drawing itself is one hidden sprite for the whole page.
import deck from "./deck.js";
import { cardName, cardText, h, svg } from "./dom.js";
import "./cards.css";

const FOUR_COLOUR = "hearts-tutor.four-colour";

const sprite = svg("svg", { style: { display: "none" } });
sprite.innerHTML = deck;
document.body.append(sprite);

/** The choice of deck is remembered by the browser, so that every page follows it. */
export function useFourColours(wanted) {
  try {
    if (wanted !== undefined) localStorage.setItem(FOUR_COLOUR, wanted);
    wanted = localStorage.getItem(FOUR_COLOUR) === "true";
  } catch {
    // Storage is switched off, so the choice lasts for this page only.
  }
  document.body.classList.toggle("ht-four-colour", Boolean(wanted));
}
useFourColours();

function picture(name, attributes) {
  return svg("svg", { viewBox: "0 0 100 140", ...attributes }, svg("use", { href: `#ht-${name}` }));
}

export const cardFace = (code) =>
  picture(code, { class: `ht-card ht-ink-${code[1]}`, role: "img", "aria-label": cardName(code) });

export const cardBack = () => picture("back", { class: "ht-card", "aria-hidden": true });

export function cardChip(code) {
  const attributes = { class: `ht-card-chip ht-ink-${code[1]}`, role: "img", "aria-label": cardName(code) };
  return h("span", attributes, cardText(code));
}
