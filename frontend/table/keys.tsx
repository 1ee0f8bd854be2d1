// The table's keys. Each presses its button, so a key does nothing while its button is away.

import type { ComponentProps } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isShortcut } from "../shared/browser.ts";
import { Button } from "../shared/controls.tsx";
import { focusHand } from "./focus.ts";
import type { Play } from "./play.ts";

const KEYS = new Set("PHWULFNCDAK");

export function Keyed({ hotkey, ...rest }: ComponentProps<typeof Button> & { hotkey: string }) {
  return <Button aria-keyshortcuts={hotkey} title={`Key: ${hotkey}`} {...rest} />;
}

/** `anywhere`: on a page of its own, the table takes the keys before anything has been clicked. */
export function useKeys(play: Play, anywhere: boolean): (event: KeyboardEvent) => void {
  const { el, snapshot } = play;

  function onKey(event: KeyboardEvent): void {
    const [target, key] = [event.target as Element, event.key.toUpperCase()];
    if (isShortcut(event)) return;
    if (el.current?.querySelector("dialog") || el.current?.closest("[hidden]")) return;
    if (KEYS.has(key)) {
      event.preventDefault();
      event.stopPropagation();
      if (key !== "U" && key !== "L") play.hurry();
      const press = () =>
        el.current?.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`)?.click();
      // A key may follow a move so closely that its button has not been redrawn yet.
      if (!event.repeat) play.moving.current.then(press);
    } else if (key === "ARROWLEFT" || key === "ARROWRIGHT") {
      if (!snapshot.offers.undo || !snapshot.friend_to_play) play.hurry();
      if (!target.closest(".ht-hand")) focusHand(el.current);
    } else if (key === "ESCAPE") {
      play.peek(false);
    }
  }

  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) =>
      anywhere && event.target === document.body && onKey(event);
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
  return onKey;
}
