// All 52 cards, to tap. It is one stop for the Tab key, and the arrows move within it.

import { useState } from "preact/hooks";
import { isShortcut } from "../shared/browser.ts";
import { cardName, cardText, rankText } from "../shared/cards.tsx";

const SUITS = [..."CDSH"].map((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -13,
  ArrowDown: 13,
};

interface DeckProps {
  /** The cards in the box being filled, and those in another box that rules them out. */
  chosen: string[];
  elsewhere: string[];
  onTap: (card: string) => void;
}

function move(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  if (!step || isShortcut(event)) return;
  event.preventDefault();
  const keys = [...(event.currentTarget as Element).querySelectorAll("button")];
  keys.at((keys.indexOf(event.target as HTMLButtonElement) + step) % keys.length)?.focus();
}

export function Deck({ chosen, elsewhere, onTap }: DeckProps) {
  const [stop, setStop] = useState("2C");
  return (
    <fieldset class="ht-deck" aria-label="Cards to tap" onKeyDown={move}>
      {SUITS.map((cards) => (
        <div>
          {cards.map((card) => (
            <button
              type="button"
              class={`ht-ink-${card[1]}`}
              data-pick={card}
              data-elsewhere={elsewhere.includes(card) || undefined}
              aria-label={`${cardText(card)}, ${cardName(card)}`}
              aria-pressed={chosen.includes(card)}
              tabIndex={card === stop ? 0 : -1}
              onFocus={() => setStop(card)}
              onClick={() => onTap(card)}
            >
              <b>{rankText(card)}</b>
              {cardText(card).slice(-1)}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
