// The coach's panels: a hint, the plan, why not, and an example played out both ways.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Bars, ShownExample, ShownHint, ShownPlan, ShownWhyNot } from "./contract.ts";
import { Button, InlineButton, Prose } from "./controls.tsx";
import { Reel } from "./reel.tsx";
import "./coach.css";

interface NoteProps {
  tone?: "hint" | "good" | "bad";
  title: string;
  children?: ComponentChildren;
}

export function Note({ tone, title, children }: NoteProps) {
  return (
    <div class={`ht-panel ht-coach-note ${tone ? `ht-${tone}` : ""}`}>
      <p class="ht-title">
        <Prose text={title} />
      </p>
      {children}
    </div>
  );
}

export function Paragraph({ text, muted }: { text: string; muted?: boolean }) {
  if (!text) return null;
  return (
    <p class={muted ? "ht-muted ht-coach-aside" : undefined}>
      <Prose text={text} terms />
    </p>
  );
}

export function HintNote({ hint, children }: { hint: ShownHint; children?: ComponentChildren }) {
  const [opened, setOpened] = useState("");
  const isOpen = opened === hint.text;
  const more = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => more.current?.firstElementChild?.scrollIntoView({ block: "nearest" }),
    [isOpen],
  );
  return (
    <Note tone="hint" title={hint.title}>
      <p>
        <Prose text={hint.text} terms />{" "}
        {hint.more.length > 0 && (
          <InlineButton aria-expanded={isOpen} onClick={() => setOpened(isOpen ? "" : hint.text)}>
            {isOpen ? "Less" : "More"}
          </InlineButton>
        )}
      </p>
      {isOpen && (
        <div class="ht-coach-more" ref={more}>
          {hint.more.map((text) => (
            <Paragraph text={text} />
          ))}
        </div>
      )}
      {children}
    </Note>
  );
}

export function PlanNote({ plan }: { plan: ShownPlan }) {
  return (
    <Note tone="good" title={plan.title}>
      <p>
        <b>
          <Prose text={plan.change} terms />
        </b>{" "}
        <Prose text={plan.text} terms />
      </p>
    </Note>
  );
}

/** `onShow` asks Python for the example, which takes a moment. */
export function ShowMeButton({ onShow }: { onShow: () => Promise<unknown> }) {
  const [isBusy, setBusy] = useState(false);
  async function ask(): Promise<void> {
    setBusy(true);
    await onShow();
    setBusy(false);
  }
  return (
    <InlineButton aria-busy={isBusy} onClick={() => isBusy || ask()}>
      Show me
    </InlineButton>
  );
}

interface WhyNotProps {
  whyNot: ShownWhyNot;
  onShow?: () => Promise<unknown>;
}

export function WhyNotNote({ whyNot, onShow }: WhyNotProps) {
  return (
    <Note title={whyNot.title}>
      <p>
        <Prose text={whyNot.text} terms />{" "}
        {whyNot.can_show && onShow && <ShowMeButton onShow={onShow} />}
      </p>
    </Note>
  );
}

export function Legend({ bars }: { bars: Bars | null }) {
  return <Paragraph muted text={bars?.legend ?? ""} />;
}

/** One imagined layout, played the learner's way and then Sharp's. */
export function Example({ example }: { example: ShownExample }) {
  const { intro, summary, lines } = example;
  const [at, setAt] = useState(0);
  const line = lines[at] ?? lines[0];
  return (
    <div class="ht-stack ht-example">
      <Paragraph text={intro} />
      {lines.length > 1 && (
        <div class="ht-row ht-example-ways">
          {lines.map(({ title, outcome }, place) => (
            <Button aria-pressed={place === at} onClick={() => setAt(place)}>
              <span>
                <Prose text={title} />
              </span>
              <small>
                <Prose text={outcome} />
              </small>
            </Button>
          ))}
        </div>
      )}
      {line && <Reel key={line.title} stills={line.stills} />}
      <Paragraph text={summary} />
    </div>
  );
}
