// Pictures of cards. The drawing itself is one hidden sprite for the whole page.
import { DECK } from "../generated/deck.ts";
import "./cards.css";

const SYMBOLS: Record<string, string> = { C: "♣", D: "♦", S: "♠", H: "♥" };

const sprite = document.createElementNS("http://www.w3.org/2000/svg", "svg");
sprite.style.display = "none";
sprite.innerHTML = DECK.drawings;
document.body.append(sprite);

export const rankText = (code: string): string => code.charAt(0).replace("T", "10");
export const cardText = (code: string): string => rankText(code) + SYMBOLS[code.charAt(1)];
export const cardName = (code: string): string => DECK.names[code] ?? code;

/** `silent` hides it from a screen reader, where something else names the card. */
export function CardFace({ code, silent }: { code: string; silent?: boolean }) {
  return (
    <svg
      viewBox="0 0 100 140"
      class={`ht-card ht-ink-${code[1]}`}
      role="img"
      aria-label={cardName(code)}
      aria-hidden={silent}
    >
      <use href={`#ht-${code}`} />
    </svg>
  );
}

export function CardBack({ place }: { place: number }) {
  return (
    <svg viewBox="0 0 100 140" class="ht-card" aria-hidden="true" style={{ "--place": place }}>
      <use href="#ht-back" />
    </svg>
  );
}

export function CardChip({ code }: { code: string }) {
  return (
    <span class={`ht-card-chip ht-ink-${code[1]}`} role="img" aria-label={cardName(code)}>
      {cardText(code)}
    </span>
  );
}
