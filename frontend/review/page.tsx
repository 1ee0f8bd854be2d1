// The review of a finished hand: a summary, then the hand itself, one turn at a time.

import { useEffect, useRef } from "preact/hooks";
import { isShortcut } from "../shared/browser.ts";
import { cardName } from "../shared/cards.tsx";
import { Example, Legend } from "../shared/coach.tsx";
import { Button, Visit } from "../shared/controls.tsx";
import { Dialog } from "../shared/dialog.tsx";
import { Felt } from "../shared/felt.tsx";
import { reducedMotion, useSurroundings } from "../shared/page.ts";
import { ShareButton } from "../shared/share.tsx";
import type { Props } from "./contract.ts";
import { Graph } from "./graph.tsx";
import { Commentary } from "./step.tsx";
import { HandSummary } from "./summary.tsx";
import "./review.css";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export default function Review({ snapshot, send, child }: Props) {
  const { summary, caption, turns, place, face_up, watching_sharp, step, example } = snapshot;
  const { ownsWindow, announce } = useSurroundings();
  const [page, walk] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  // It runs ahead of the snapshot, so that quick presses all count.
  const heading = useRef({ place, unanswered: 0 }).current;
  if (!heading.unanswered) heading.place = place;

  async function go(to: number, sharp = watching_sharp): Promise<void> {
    heading.place = Math.min(Math.max(to, 0), turns.length - 1);
    heading.unanswered += 1;
    await send({ do: "Go", place: heading.place, sharp });
    heading.unanswered -= 1;
  }

  async function jump(to: number, sharp = false): Promise<void> {
    await go(to, sharp);
    walk.current?.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
    walk.current?.scrollIntoView({ behavior: reducedMotion() ? "auto" : "smooth" });
  }

  function onArrow(event: KeyboardEvent): void {
    const [by, target] = [STEPS[event.key], event.target as Element];
    if (!by || isShortcut(event) || event.shiftKey) return;
    if (!walk.current?.offsetWidth || target.closest("dialog, input, textarea, select")) return;
    event.preventDefault();
    (walk.current.contains(target) ? go : jump)(heading.place + by, watching_sharp);
  }

  useEffect(() => {
    // In a notebook the arrows belong to its cells, until the review has the focus.
    const listener = ownsWindow ? document.body : page.current;
    listener?.addEventListener("keydown", onArrow);
    return () => listener?.removeEventListener("keydown", onArrow);
  });

  const told = `${step.turn.title}. ${step.did} ${step.played.map(cardName)}. ${step.turn.chip}.`;
  const lastTold = useRef(told);
  useEffect(() => {
    if (told !== lastTold.current) announce(told);
    lastTold.current = told;
  }, [told]);

  const showMe = (place: number | null) => send({ do: "ShowMe", place });
  return (
    <Visit
      guest={child("retry")}
      back="Back to the review"
      note={snapshot.about_retry}
      onBack={() => send({ do: "Leave" })}
    >
      <div ref={page} class="ht-stack ht-review">
        <HandSummary summary={summary} onJump={jump} onShow={showMe} />
        <div ref={walk} class="ht-stack ht-walk">
          <h3 class="ht-title">{caption}</h3>
          <Graph turns={turns} place={place} onGo={go} />
          <div class="ht-row">
            <Button
              idle={place === 0}
              aria-label="Back a trick"
              onClick={() => go(heading.place - 1)}
            >
              ← Back
            </Button>
            <Button
              idle={place === turns.length - 1}
              aria-label="Next trick"
              onClick={() => go(heading.place + 1)}
            >
              Next trick →
            </Button>
            <Button
              aria-pressed={face_up}
              onClick={() => send({ do: "TurnCards", face_up: !face_up })}
            >
              Cards face up
            </Button>
            <Button
              aria-pressed={watching_sharp}
              onClick={() => go(watching_sharp ? place : 0, !watching_sharp)}
            >
              Watch Sharp
            </Button>
          </div>
          <div class="ht-review-turn">
            <div class="ht-stack">
              <Felt
                felt={step.felt}
                picked={step.played}
                hinted={step.hint?.cards}
                bars={step.bars}
                still
              />
              <Legend bars={step.bars} />
            </div>
            <div class="ht-stack">
              <Commentary step={step} onShow={() => showMe(place)} />
              <Button primary onClick={() => send({ do: "Retry" })}>
                Retry from here
              </Button>
              {child("authoring")}
            </div>
          </div>
        </div>
        <div class="ht-row">
          <ShareButton label="Share this hand" code={summary.hand_code} />
          <ShareButton label="Share the deal, unplayed" code={summary.deal_code} />
        </div>
        {example && (
          <Dialog wide title="Show me" onClose={() => showMe(null)}>
            <Example example={example} />
          </Dialog>
        )}
      </div>
    </Visit>
  );
}
