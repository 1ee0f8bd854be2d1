// The cards on the felt, flying in from their players and away to the winner.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pixels } from "./browser.ts";
import { CardFace } from "./cards.tsx";
import type { ShownFelt, ShownPlay } from "./contract.ts";
import { reducedMotion } from "./page.ts";

const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const keyOf = ({ seat, card }: ShownPlay): string => seat + card;

function towards(element: Element, place: DOMRect): string {
  const from = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - from.x - from.width / 2;
  const y = place.y + place.height / 2 - from.y - from.height / 2;
  return `${pixels(element, x)} ${pixels(element, y)}`;
}

export function Trick({ felt, still }: { felt: ShownFelt; still?: boolean }) {
  const el = useRef<HTMLDivElement>(null);
  const before = useRef(felt);
  const leaving = useRef<ShownPlay[]>([]);
  const [, redraw] = useState({});
  const { trick, number } = felt;
  const earlier = before.current;
  const find = (selector: string) => el.current?.closest(".ht-felt")?.querySelector(selector);
  const plateOf = (seat: number) => find(`.ht-seat-${seat} .ht-plate`)?.getBoundingClientRect();

  const moving = earlier !== felt && !still && !reducedMotion();
  const known = earlier.trick.plays.map(keyOf);
  const arriving = moving ? trick.plays.filter((play) => !known.includes(keyOf(play))) : [];
  // Measured now, while the played card is still in the hand.
  const inHand = arriving.map(({ card }) =>
    find(`[data-card="${card}"] .ht-card`)?.getBoundingClientRect(),
  );
  const taker = moving && (number ?? 0) > (earlier.number ?? 0) ? earlier.trick.winner : null;
  if (taker !== null) leaving.current = earlier.trick.plays;
  const shown = trick.plays.map(keyOf);
  leaving.current = leaving.current.filter((play) => !shown.includes(keyOf(play)));

  useLayoutEffect(() => {
    before.current = felt;
    arriving.forEach((play, at) => {
      const [card, from] = [find(`[data-play="${keyOf(play)}"]`), inHand[at] ?? plateOf(play.seat)];
      if (!card || !from) return;
      const start = { translate: towards(card, from), opacity: inHand[at] ? 1 : 0, offset: 0 };
      card.animate([start], { duration: 260, easing: EASING });
    });
    const to = taker === null ? undefined : plateOf(taker);
    for (const play of to ? leaving.current : []) {
      const card = find(`[data-play="${keyOf(play)}"]`);
      if (!card || !to) continue;
      const end = { translate: towards(card, to), scale: 0.35, opacity: 0 };
      const flight = card.animate([end], { duration: 380, easing: "ease-in", fill: "forwards" });
      flight.onfinish = () => {
        // Last trick may have brought this very card back meanwhile.
        if (!card.hasAttribute("aria-hidden")) flight.cancel();
        leaving.current = leaving.current.filter((other) => other !== play);
        redraw({});
      };
    }
  });

  const draw = (play: ShownPlay, isLeaving: boolean) => (
    <div
      key={keyOf(play)}
      class={`ht-played ht-played-${play.seat}`}
      data-play={keyOf(play)}
      data-winning={(!isLeaving && play.seat === trick.winner) || undefined}
      aria-hidden={isLeaving || undefined}
    >
      <span class="ht-sr">{play.name}: </span>
      <CardFace code={play.card} />
    </div>
  );
  return (
    <div ref={el} class="ht-trick" role="group" aria-label="The trick">
      {[
        ...leaving.current.map((play) => draw(play, true)),
        ...trick.plays.map((play) => draw(play, false)),
      ]}
    </div>
  );
}
