// The learner's hand: a fan of buttons, which keeps the focus as cards come and go.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isShortcut } from "./browser.ts";
import { CardFace, cardName } from "./cards.tsx";
import type { Bars, ShownHand } from "./contract.ts";
import { useDrag } from "./drag.ts";
import "./hand.css";

const ROW = 7; // as many cards as a thumb can tell apart across a phone

export interface HandOptions {
  picked?: string[];
  hinted?: string[];
  /** The card that the usual rule would choose, and the one that a why-not blames. */
  usual?: string[];
  culprit?: string | null;
  bars?: Bars | null;
  oneTap?: boolean;
  /** The cards are only to be looked at, so they stay in one row. */
  small?: boolean;
  /** A card was picked up or put back. */
  onPick?: (cards: string[]) => void;
  /** The one card to play was dragged up, tapped again, or tapped once with `oneTap`. */
  onChoose?: (cards: string[]) => unknown;
  /** A card was tapped when there was nothing to choose. */
  onIdle?: (card: string) => void;
}

interface HandProps extends HandOptions {
  hand: ShownHand;
  onRefuse: (why: string) => void;
}

const situation = ({ choose, cards }: ShownHand): string => `${choose} ${cards}`;

/** The cards picked up, which go back down when the hand or the choice changes. */
export function usePicked(
  hand: ShownHand,
  kept: string[] = [],
): [string[], (cards: string[]) => void] {
  const [picks, setPicks] = useState({ from: "", cards: [] as string[] });
  const from = situation(hand);
  if (picks.from !== from) Object.assign(picks, { from, cards: kept });
  return [picks.cards, (cards) => setPicks({ from, cards })];
}

/** How many cards go in the back row where there must be two. It parts suits if it can. */
function backRow(cards: string[]): number {
  if (cards.length <= ROW) return 0;
  const half = Math.floor(cards.length / 2);
  const fits = (at: number): boolean => at <= ROW && cards.length - at <= ROW;
  const nearest = [0, 1, -1, 2, -2, 3].map((by) => half + by).filter(fits);
  return nearest.find((at) => cards[at]?.[1] !== cards[at - 1]?.[1]) ?? half;
}

export function Hand(props: HandProps) {
  const { hand, picked = [], hinted, usual, culprit, bars } = props;
  const { cards, choose, objections, received } = hand;
  const el = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState({ card: "", place: 0, from: "" });

  const behind = props.small ? 0 : backRow(cards);
  const drag = useDrag(
    (card) => props.onChoose?.([card]),
    (card) => props.onPick?.([card]),
  );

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
    if (to === undefined || isShortcut(event)) return;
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
    const isLegal = choose === 1 && !objections[card];
    const canDrag = isLegal && props.onChoose !== undefined;
    const [at, of] = place < behind ? [place, behind] : [place - behind, cards.length - behind];
    const notes = [
      received.includes(card) && "passed to you",
      hinted?.includes(card) && "the hint",
      usual?.includes(card) && "the usual rule's choice",
      card === culprit && "the card that would cost you",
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
        aria-pressed={choose || picked.length ? picked.includes(card) : undefined}
        data-legal={isLegal || undefined}
        data-barred={card in objections || undefined}
        data-received={received.includes(card) || undefined}
        data-hinted={hinted?.includes(card) || undefined}
        data-usual={usual?.includes(card) || undefined}
        data-culprit={card === culprit || undefined}
        data-draggable={canDrag || undefined}
        data-behind={place < behind || undefined}
        data-ends-row={at === of - 1 || undefined}
        style={{ "--place": place, "--place-in-row": at, "--row-length": of }}
        onPointerDown={(event) => canDrag && drag.start(event, card)}
        tabIndex={card === current ? 0 : -1}
        onClick={(event) => drag.caused(event) || tap(card)}
        onFocus={() => setVisited({ card, place, from: situation(hand) })}
      >
        <CardFace code={card} silent />
        {bar && (
          <span
            class={`ht-cost ht-cost-${bars?.kind}`}
            aria-hidden="true"
            style={{ "--ht-cost": bar.share }}
            data-figure={bar.label}
          />
        )}
      </button>
    );
  }

  return (
    <div
      ref={el}
      class={`ht-hand ${props.small ? "ht-small-hand" : ""}`}
      role="group"
      aria-label="Your hand"
      tabIndex={-1}
      onKeyDown={onArrow}
    >
      <div class="ht-fan" data-rows={behind ? 2 : 1} style={{ "--count": cards.length }}>
        {cards.map(draw)}
      </div>
    </div>
  );
}
