// The head of a run of questions: which one this is, and how each has gone.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Trail } from "./contract.ts";
import { Button } from "./controls.tsx";
import { reducedMotion } from "./page.ts";
import "./trail.css";

const MARKS = { right: "✓", nudged: "✓", missed: "✕", skipped: "–" };

/** The heading, and a way to send an event that then brings the learner to that heading. */
export function useTrail(trail: Trail, isUrged: boolean, about?: ComponentChildren) {
  const title = useRef<HTMLHeadingElement>(null);
  const wasUrged = useRef(isUrged);
  useEffect(() => {
    // Make room, so that the button that has come up covers no card.
    const behavior = reducedMotion() ? "auto" : "smooth";
    if (isUrged && !wasUrged.current) title.current?.scrollIntoView({ behavior });
    wasUrged.current = isUrged;
  }, [isUrged]);
  const head = (
    <div class="ht-trail">
      <h2 ref={title} class="ht-title" tabIndex={-1}>
        {trail.title}
      </h2>
      <div class="ht-trail-pips" role="img" aria-label={trail.spoken}>
        {trail.results.map((result, place) => (
          <span data-result={result} data-now={place === trail.number || undefined}>
            {result && MARKS[result]}
          </span>
        ))}
      </div>
      {about}
    </div>
  );
  async function arrive(sent: Promise<unknown>): Promise<void> {
    await sent;
    title.current?.focus({ preventScroll: true });
    title.current?.scrollIntoView({ block: "start" });
  }
  return [head, arrive] as const;
}

interface OnwardProps {
  /** The question is done with, so the button comes under the thumb. */
  urged: boolean;
  onClick: () => void;
  children: string;
}

export function Onward({ urged, ...rest }: OnwardProps) {
  return <Button class="ht-trail-next" primary={urged} quiet={!urged} {...rest} />;
}
