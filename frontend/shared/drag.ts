// Dragging a card out of the hand and on to the felt.
import { useRef } from "preact/hooks";
import { pixels } from "./browser.ts";

const SLIP_PX = 8; // less than this is a tap
const PLAY_PX = 44;

interface Drag {
  start: (event: PointerEvent, card: string) => void;
  /** Whether this click is only the end of a drag. */
  caused: (click: MouseEvent) => boolean;
}

/** A card dropped high enough stays there until `onDrop` settles. One let go early is picked up. */
export function useDrag(onDrop: (card: string) => unknown, onLift: (card: string) => void): Drag {
  const moved = useRef(false);
  const latest = useRef({ onDrop, onLift });
  latest.current = { onDrop, onLift };

  function start(down: PointerEvent, card: string): void {
    const button = down.currentTarget as HTMLElement;
    const face = button.querySelector("svg");
    if (!face || !down.isPrimary || down.button !== 0) return;
    const listening = new AbortController();
    const listen = (name: `pointer${string}`, listener: (event: PointerEvent) => void): void =>
      button.addEventListener(name, listener as EventListener, { signal: listening.signal });
    const isHigh = ({ clientY }: PointerEvent): boolean => down.clientY - clientY > PLAY_PX;
    moved.current = false;
    button.setPointerCapture(down.pointerId);

    listen("pointermove", (event) => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      moved.current ||= Math.hypot(x, y) > SLIP_PX;
      if (!moved.current) return;
      button.dataset.dragged = isHigh(event) ? "high" : "low";
      face.style.translate = `${pixels(face, x)} ${pixels(face, y)}`;
    });

    async function end(event: PointerEvent): Promise<void> {
      listening.abort();
      if (moved.current && event.type === "pointerup") {
        await latest.current[isHigh(event) ? "onDrop" : "onLift"](card);
      }
      delete button.dataset.dragged;
      face?.style.removeProperty("translate");
    }
    listen("pointerup", end);
    listen("pointercancel", end);
  }

  function caused({ detail, currentTarget }: MouseEvent): boolean {
    return detail > 0 && moved.current && "draggable" in (currentTarget as HTMLElement).dataset;
  }

  return { start, caused };
}
