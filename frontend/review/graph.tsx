// What was lost at each turn, as bars to click through.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Turn } from "./contract.ts";

interface GraphProps {
  turns: Turn[];
  place: number;
  onGo: (place: number) => void;
}

export function Graph({ turns, place, onGo }: GraphProps) {
  const el = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!el.current?.contains(document.activeElement)) return;
    el.current.querySelector<HTMLElement>("[aria-current]")?.focus({ preventScroll: true });
  }, [place]);
  return (
    <div ref={el} class="ht-graph" role="group" aria-label="What was lost at each turn">
      {turns.map(({ title, tick, grade, chip, label, share }, at) => (
        <button
          type="button"
          aria-label={`${title}: ${chip}`}
          title={`${title}: ${chip}`}
          aria-current={at === place ? "step" : undefined}
          data-grade={grade}
          tabIndex={at === place ? 0 : -1}
          onClick={() => onGo(at)}
        >
          {label && <small data-figure={label} />}
          <i style={{ "--share": share }} />
          <span>{tick}</span>
        </button>
      ))}
    </div>
  );
}
