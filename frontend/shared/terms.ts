// Finds the glossary's terms in a sentence, and shows a meaning beside its word.
import { GLOSSARY } from "../generated/glossary.ts";
import { pixels } from "./browser.ts";
import "./terms.css";

export type Term = (typeof GLOSSARY)[number];
export interface Piece {
  text: string;
  term?: Term;
}

const BY_FORM = new Map(GLOSSARY.flatMap((term) => term.forms.map((form) => [form, term])));
const LONGEST_FIRST = [...BY_FORM.keys()].sort((one, other) => other.length - one.length);
const ANY_FORM = new RegExp(`\\b(${LONGEST_FIRST.join("|")})\\b`, "i");

/** Words and cards in turn: each odd piece is a card, or a suit's sign. */
export const splitCards = (text: string): string[] => text.split(/((?:\b(?:10|[2-9JQKA]))?[♣♦♠♥])/);

/** Only a term's first use is marked: `met` has those that have been. */
export function splitTerms(whole: string, met = new Set<string>()): Piece[] {
  return whole.split(ANY_FORM).map((text, place) => {
    const term = place % 2 ? BY_FORM.get(text.toLowerCase()) : undefined;
    if (!term || met.has(term.name)) return { text };
    met.add(term.name);
    return { text, term };
  });
}

export function termAttributes({ meaning }: Term) {
  return { class: "ht-term", tabindex: 0, "aria-description": meaning };
}

/** The meaning stays until the next tap, key or scroll. */
export function explain(event: MouseEvent | KeyboardEvent, { name, meaning }: Term): void {
  if ("key" in event && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
  const word = event.currentTarget as HTMLElement;
  const note = Object.assign(document.createElement("div"), { className: "ht ht-meaning" });
  note.setAttribute("role", "tooltip");
  note.append(Object.assign(document.createElement("b"), { textContent: `${name}. ` }), meaning);
  (word.closest("dialog") ?? document.body).append(note);
  const { left, top, bottom } = word.getBoundingClientRect();
  const { width, height } = note.getBoundingClientRect();
  const fitsBelow = bottom + height + 14 < innerHeight;
  note.style.top = pixels(note, fitsBelow ? bottom + 6 : top - height - 6);
  note.style.left = pixels(note, Math.max(8, Math.min(left - 24, innerWidth - width - 8)));
  const shown = new AbortController();
  shown.signal.onabort = () => note.remove();
  for (const type of ["pointerdown", "keydown", "wheel", "resize", "popstate"]) {
    addEventListener(type, () => shown.abort(), { capture: true, signal: shown.signal });
  }
}
