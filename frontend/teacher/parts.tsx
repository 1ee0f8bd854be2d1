// What the class page's views share.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { CardChip } from "../shared/cards.tsx";
import { Button, Prose } from "../shared/controls.tsx";
import type { Props, Question } from "./contract.ts";

export type Sending = Pick<Props, "send">;

export function Meter({ share, words, bad }: { share: number; words: string; bad?: boolean }) {
  return (
    <div
      class="ht-class-meter"
      data-bad={bad || undefined}
      style={{ "--ht-share": `${100 * share}%` }}
    >
      <i />
      <b>{words}</b>
    </div>
  );
}

export function Asked({ source, text, hand }: Question) {
  return (
    <span class="ht-class-asked">
      <span class="ht-eyebrow">{source}</span>
      <span>
        <Prose text={text} />
      </span>
      <span class="ht-class-hand" aria-hidden="true">
        {hand.map((code) => (
          <CardChip code={code} />
        ))}
      </span>
    </span>
  );
}

interface StageProps {
  back: string;
  onBack: () => void;
  caption?: string;
  more?: ComponentChildren;
  children: ComponentChildren;
}

/** One thing, alone and large, for the whole room to see. */
export function Stage({ back, onBack, caption, more, children }: StageProps) {
  const el = useRef<HTMLDivElement>(null);
  // A browser may refuse, and the stage then stays as it is.
  const toggle = () =>
    (document.fullscreenElement
      ? document.exitFullscreen()
      : el.current?.requestFullscreen()
    )?.catch(() => {});
  return (
    <div class="ht-stack ht-class-stage" ref={el}>
      <div class="ht-row ht-class-bar">
        <Button onClick={onBack}>← {back}</Button>
        <p class="ht-muted">{caption}</p>
        {document.fullscreenEnabled && <Button onClick={toggle}>Full screen</Button>}
        {more}
      </div>
      <div class="ht-class-shown">{children}</div>
    </div>
  );
}
