// Where the keyboard's focus goes as the table changes.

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
