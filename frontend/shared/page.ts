// What the shell gives to each page's component.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Resolves once Python has answered and the result is drawn: false if it refused. */
export type Send<Event> = (event: Event) => Promise<boolean>;

export interface PageProps<Snapshot, Event> {
  snapshot: Snapshot;
  send: Send<Event>;
  /** Draws one of the Python page's `children`, or nothing if it has none of that name. */
  child: (name: string) => ComponentChildren;
}

interface Surroundings {
  /** True on the web, where the window is ours, and false in a notebook. */
  ownsWindow: boolean;
  /** Say something to a screen reader. */
  announce: (text: string) => void;
  /** A refusal, or word of a lost link. A dialog shows it, since it covers the page's own. */
  notice: ComponentChildren;
}

export const SurroundingsContext = createContext<Surroundings>({
  ownsWindow: false,
  announce: () => {},
  notice: null,
});
export const useSurroundings = (): Surroundings => useContext(SurroundingsContext);

export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Wraps `send`. Once it has been used, `follow` runs whenever `signs` change: never on loading. */
export function useAfterActing<Event>(
  send: Send<Event>,
  signs: unknown[],
  follow: () => void,
): Send<Event> {
  const hasActed = useRef(false);
  useLayoutEffect(() => (hasActed.current ? follow() : undefined), signs);
  return (event) => {
    hasActed.current = true;
    return send(event);
  };
}

/** Wraps `send`. `follow` runs each time that Python has taken an event and the result is drawn. */
export function useAfterEach<Event>(send: Send<Event>, follow: () => void) {
  const [taken, setTaken] = useState(0);
  useLayoutEffect(() => (taken ? follow() : undefined), [taken]);
  return async (event: Event): Promise<void> => {
    if (await send(event)) setTaken((count) => count + 1);
  };
}
