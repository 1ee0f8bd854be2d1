// Steps a felt through some tricks, by itself or at the learner's own pace.
import { useEffect, useState } from "preact/hooks";
import { cardName } from "./cards.tsx";
import type { Still } from "./contract.ts";
import { Button, Prose } from "./controls.tsx";
import { Felt } from "./felt.tsx";
import { reducedMotion } from "./page.ts";
import "./reel.css";

const DWELL_MS = 1700;

/**
 * A play-out runs by itself until the learner takes over. With `onEnd`, the tricks are to be
 * remembered, so they go forwards only, and only when asked. Give each reel its own `key`.
 */
export function Reel({ stills, onEnd }: { stills: Still[]; onEnd?: () => void }) {
  const [at, setAt] = useState(0);
  const [runs, setRuns] = useState(!onEnd && !reducedMotion());
  const isLast = at + 1 >= stills.length;
  useEffect(() => {
    const timer = runs && !isLast ? setTimeout(() => setAt(at + 1), DWELL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [at, runs, isLast]);

  function step(by: number): void {
    setRuns(false);
    if (stills[at + by]) setAt(at + by);
    else if (by > 0) onEnd?.();
  }

  const still = stills[at];
  if (!still) return null;
  return (
    <>
      <Felt felt={still.felt} small />
      <div class="ht-reel">
        <p class="ht-reel-caption" aria-live={runs ? "off" : "polite"}>
          <span class="ht-sr">
            {still.felt.trick.plays.map(({ name, card }) => `${name}, ${cardName(card)}. `)}
          </span>
          <span>
            <Prose terms text={still.caption} />
          </span>
        </p>
        {!onEnd && (
          <Button idle={at === 0} aria-label="Previous trick" onClick={() => step(-1)}>
            ←
          </Button>
        )}
        <Button primary={Boolean(onEnd)} idle={isLast && !onEnd} onClick={() => step(1)}>
          {isLast && onEnd ? "I’m ready" : "Next trick"}
        </Button>
      </div>
    </>
  );
}
