// The felt: four seats, the trick between them, and the learner's hand.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CardBack, CardFace } from "./cards.tsx";
import type { ShownFelt, ShownSeat } from "./contract.ts";
import { Hand, type HandOptions } from "./hand.tsx";
import { Trick } from "./trick.tsx";
import "./felt.css";

const HEART_HALVES = [
  "M12 21C9 17 2 13.5 2 8C2 2.5 9.5 1.5 12 6.5L10 10.5L13.5 13.5L11 17Z",
  "M12 21C15 17 22 13.5 22 8C22 2.5 14.5 1.5 12 6.5L10 10.5L13.5 13.5L11 17Z",
];

function Holding({ cards, count }: ShownSeat) {
  if (!cards) {
    const places = Array.from({ length: count }, (_, at) => at - (count - 1) / 2);
    return (
      <div class="ht-backs">
        {places.map((place) => (
          <CardBack place={place} />
        ))}
      </div>
    );
  }
  const suits = [..."CDSH"].map((suit) => cards.filter((card) => card[1] === suit));
  return (
    <div class="ht-open">
      {suits
        .filter((suit) => suit.length)
        .map((suit) => (
          <span>
            {suit.map((card) => (
              <CardFace key={card} code={card} />
            ))}
          </span>
        ))}
    </div>
  );
}

function Seat({ seat, at }: { seat: ShownSeat; at: number }) {
  return (
    <div class={`ht-seat ht-seat-${at}`}>
      <div class="ht-plate" data-turn={seat.turn || undefined}>
        <span class="ht-avatar" aria-hidden="true">
          {seat.name[0]}
        </span>
        <b>{seat.name}</b>
        <span class="ht-total" title="Game score">
          <span class="ht-sr">game score </span>
          {seat.total}
        </span>
        <span class="ht-taken" data-some={seat.points > 0 || undefined} title="Taken in this hand">
          {seat.taken}
        </span>
      </div>
      {at > 0 && <Holding {...seat} />}
    </div>
  );
}

interface FeltProps extends HandOptions {
  felt: ShownFelt;
  /** Change the trick without any flying. */
  still?: boolean;
  /** A line to show beneath the trick. */
  remark?: string;
  /** What lies in the middle, over the trick. */
  children?: ComponentChildren;
}

export function Felt({ felt, still, remark, children, ...options }: FeltProps) {
  const [refusal, setRefusal] = useState("");
  useLayoutEffect(() => setRefusal(""), [JSON.stringify(felt.hand)]);
  return (
    <div class="ht-felt" onPointerDown={() => setRefusal("")}>
      <div class="ht-felt-top">
        <span>{felt.number ? `Trick ${felt.number} of 13` : "The pass"}</span>
        <span class="ht-heart" data-broken={felt.broken || undefined} hidden={felt.broken === null}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            {HEART_HALVES.map((d) => (
              <path d={d} />
            ))}
          </svg>
          <span>{felt.broken ? "Hearts broken" : "Not broken"}</span>
        </span>
      </div>
      <div class="ht-seats">
        {felt.seats.map((seat, at) => (
          <Seat seat={seat} at={at} />
        ))}
        <Trick felt={felt} still={still} />
        <div class="ht-centre">{children}</div>
        <p class="ht-remark" role="status">
          {refusal || remark || null}
        </p>
      </div>
      <Hand hand={felt.hand} onRefuse={setRefusal} {...options} />
    </div>
  );
}
