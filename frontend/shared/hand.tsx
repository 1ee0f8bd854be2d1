// The learner's hand: a fan of buttons, which keeps the focus as cards come and go.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardFace, cardName } from "./cards.tsx";
import type { Bars, ShownHand } from "./contract.ts";
import "./hand.css";

export interface HandOptions {
  picked?: string[];
  hinted?: string[];
  /** The card that the usual rule would choose, and the one that a why-not blames. */
  usual?: string[];
  culprit?: string | null;
  bars?: Bars | null;
  oneTap?: boolean;
  /** A card was picked up or put back. */
  onPick?: (cards: string[]) => void;
  /** The one card to play was tapped again, or once with `oneTap`. */
  onChoose?: (cards: string[]) => void;
  /** A card was tapped when there was nothing to choose. */
  onIdle?: (card: string) => void;
}

interface HandProps extends HandOptions {
  hand: ShownHand;
  onRefuse: (why: string) => void;
}

const situation = ({ choose, cards }: ShownHand): string => `${choose} ${cards}`;

/** The cards picked up, which go back down when the hand or the choice changes. */
export function usePicked(hand: ShownHand): [string[], (cards: string[]) => void] {
  const [picks, setPicks] = useState({ from: "", cards: [] as string[] });
  const from = situation(hand);
  if (picks.from !== from) Object.assign(picks, { from, cards: [] });
  return [picks.cards, (cards) => setPicks({ from, cards })];
}

export function Hand(props: HandProps) {
  const { hand, picked = [], hinted, bars } = props;
  const { cards, choose, objections, received } = hand;
  const el = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState({ card: "", place: 0, from: "" });

  // The one card in the tab order: where the learner was, or else a legal card near it.
  const legal = cards.filter((card) => !objections[card]);
  const near = cards[Math.min(visited.place, cards.length - 1)];
  const current =
    visited.from === situation(hand)
      ? visited.card
      : ([visited.card, near].find((card) => card && legal.includes(card)) ?? legal[0]);
  const focusOn = (card?: string): void =>
    (el.current?.querySelector<HTMLElement>(`[data-card="${card}"]`) ?? el.current)?.focus({
      preventScroll: true,
    });

  const hadFocus = el.current?.contains(document.activeElement);
  useLayoutEffect(() => (hadFocus ? focusOn(current) : undefined), [situation(hand)]);

  function onArrow(event: KeyboardEvent): void {
    const at = cards.indexOf(current ?? "");
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    // A held key must not pick a card and then play it.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (to === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    event.stopPropagation();
    focusOn(cards.at(to % cards.length));
  }

  function tap(card: string): void {
    const wasPicked = picked.includes(card);
    const objection = objections[card];
    if (!choose) props.onIdle?.(card);
    else if (objection) props.onRefuse(objection);
    else if (choose === 1 && (wasPicked || props.oneTap)) props.onChoose?.([card]);
    else if (choose === 1) props.onPick?.([card]);
    else if (wasPicked) props.onPick?.(picked.filter((other) => other !== card));
    else if (picked.length < choose) props.onPick?.([...picked, card]);
    else props.onRefuse("You have picked three. Tap one of them to put it back.");
  }

  function draw(card: string, place: number) {
    const bar = bars?.cards[card];
    const notes = [
      received.includes(card) && "passed to you",
      hinted?.includes(card) && "the hint",
      objections[card] && "not playable",
      bar?.spoken,
    ];
    return (
      <button
        key={card}
        type="button"
        data-card={card}
        aria-label={cardName(card)}
        aria-description={notes.filter(Boolean).join(", ") || undefined}
        aria-pressed={choose ? picked.includes(card) : undefined}
        data-legal={(choose === 1 && !objections[card]) || undefined}
        data-barred={card in objections || undefined}
        data-received={received.includes(card) || undefined}
        data-hinted={hinted?.includes(card) || undefined}
        tabIndex={card === current ? 0 : -1}
        onClick={() => tap(card)}
        onFocus={() => setVisited({ card, place, from: situation(hand) })}
      >
        <CardFace code={card} silent />
        {bar && (
          <span class="ht-cost" aria-hidden="true" style={{ "--ht-cost": bar.share }}>
            {bar.label}
          </span>
        )}
      </button>
    );
  }

  return (
    <div
      ref={el}
      class="ht-hand"
      role="group"
      aria-label="Your hand"
      tabIndex={-1}
      style={{ "--ht-count": cards.length }}
      onKeyDown={onArrow}
    >
      {cards.map(draw)}
    </div>
  );
}
