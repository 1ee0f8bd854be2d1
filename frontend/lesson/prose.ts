// A notebook's words: cards look like cards, and terms give their meaning on a tap.
import { explain, type Piece, splitCards, splitTerms, termAttributes } from "../shared/terms.ts";

function cardName(textContent: string): HTMLElement {
  const className = /[♦♥]/.test(textContent) ? "card-name red" : "card-name";
  return Object.assign(document.createElement("span"), { className, textContent });
}

function drawn({ text, term }: Piece): (Node | string)[] {
  if (!term) {
    return splitCards(text).map((part, place) => (place % 2 ? cardName(part) : part));
  }
  const word = Object.assign(document.createElement("dfn"), { textContent: text });
  for (const [name, value] of Object.entries(termAttributes(term))) {
    word.setAttribute(name, `${value}`);
  }
  const show = (event: MouseEvent | KeyboardEvent) => explain(event, term);
  [word.onclick, word.onkeydown] = [show, show];
  return [word];
}

export function dressProse(main: HTMLElement): void {
  for (const prose of main.querySelectorAll(".prose")) {
    const walker = document.createTreeWalker(prose, NodeFilter.SHOW_TEXT);
    const [texts, met] = [[] as Text[], new Set<string>()];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      const within = (selector: string) => text.parentElement?.closest(selector);
      if (within("code, svg, style")) continue;
      const isPlain = !within(".lesson") || within("a, h1, h2, h3, th, summary, button");
      const pieces = isPlain ? [{ text: text.data }] : splitTerms(text.data, met);
      text.replaceWith(...pieces.flatMap(drawn));
    }
  }
}
