// A lesson's finish. It also carries the place between the stepping script and the store.
import { useLayoutEffect } from "preact/hooks";
import { JUMP, MOVED, RESUME } from "../lesson/signals.ts";
import { Button } from "../shared/controls.tsx";
import type { Props } from "./contract.ts";
import "./steps.css";

const MARKS = { star: "★", solved: "✓", due: "↻", open: "" };

export default function Steps({ snapshot, send }: Props) {
  const { place, headline, detail, pips } = snapshot;
  // A host may draw a page before it puts it in the document.
  const main = (): HTMLElement | null => document.querySelector("main");
  const tell = (type: string, step: number) =>
    main()?.dispatchEvent(new CustomEvent(type, { detail: step }));

  useLayoutEffect(() => {
    const lesson = main();
    const keep = () => lesson?.dataset.moved && send({ do: "Go", step: +lesson.dataset.moved });
    const early = setTimeout(keep); // for steps taken before Python was up
    lesson?.addEventListener(MOVED, keep);
    return () => {
      clearTimeout(early);
      lesson?.removeEventListener(MOVED, keep);
    };
  }, []);
  useLayoutEffect(() => {
    if (place !== null) tell(RESUME, place);
  }, [place]);

  return (
    <div class="ht-finish">
      <p class="ht-title">{headline}</p>
      <div class="ht-row">
        {pips.map(({ step, standing, spoken }, at) => (
          <Button data-standing={standing} aria-label={spoken} onClick={() => tell(JUMP, step)}>
            {MARKS[standing] || at + 1}
          </Button>
        ))}
      </div>
      <p class="ht-muted">{detail}</p>
      <Button quiet onClick={() => tell(JUMP, 0)}>
        Go through it again
      </Button>
    </div>
  );
}
