// The table's keys. Each presses its button, so a key does nothing while its button is away.
import type { ComponentProps } from "preact";
import { Button } from "../shared/controls.tsx";

export function Keyed({ hotkey, ...rest }: ComponentProps<typeof Button> & { hotkey: string }) {
  return <Button aria-keyshortcuts={hotkey} title={`Key: ${hotkey}`} {...rest} />;
}

const KEYS = new Set("PHWULFNCDAK");

/** The key's letter, if it is one of the table's. */
export function hotkeyOf({ key }: KeyboardEvent): string | undefined {
  return KEYS.has(key.toUpperCase()) ? key.toUpperCase() : undefined;
}

export function press(table: HTMLElement | null, hotkey: string): void {
  table?.querySelector<HTMLElement>(`[aria-keyshortcuts="${hotkey}"]`)?.click();
}

export function isForTheTable(event: KeyboardEvent): boolean {
  const isTyping = (event.target as Element).closest("input, select, textarea, dialog");
  return !(event.ctrlKey || event.metaKey || event.altKey || isTyping);
}

export function focusHand(table: HTMLElement | null): void {
  const find = (selector: string) => table?.querySelector<HTMLElement>(selector);
  (find('[data-card][tabindex="0"]') ?? find(".ht-hand"))?.focus({ preventScroll: true });
}

/** When the focused control has gone away, the focus moves to whatever is to be done next. */
export function keepFocus(table: HTMLElement): void {
  const focused = document.activeElement;
  const scores = table.querySelector<HTMLElement>(".ht-scores");
  const isUsable = focused && table.contains(focused) && !focused.matches(":disabled");
  if (isUsable && !(scores && focused.closest(".ht-felt"))) return;
  if (scores) scores.focus({ preventScroll: true });
  else focusHand(table);
}
