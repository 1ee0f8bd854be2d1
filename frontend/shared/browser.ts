// The shell's dealings with the window.
import type { Download } from "./contract.ts";

export const newId = (): string => Math.random().toString(36).slice(2);

/** A key held with one of these is the browser's. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  event.altKey || event.metaKey || event.ctrlKey;

/** A length on the screen, for the style of an element that may be zoomed. */
export const pixels = (element: Element, length: number): string =>
  `${length / (element.currentCSSZoom ?? 1)}px`;

/** Null, where the browser's storage is switched off or full. */
export function ifAllowed<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/** The name is stored only between pages, since a duplicate of a tab gets a copy of its storage. */
export function nameTab(): string {
  const key = "hearts-tutor.tab";
  const name = ifAllowed(() => sessionStorage.getItem(key)) ?? newId();
  const take = () => ifAllowed(() => sessionStorage.removeItem(key));
  take();
  addEventListener("pageshow", take);
  addEventListener("pagehide", () => ifAllowed(() => sessionStorage.setItem(key, name)));
  return name;
}

/**
 * A double click must not act twice. Its second half is stopped if it lands on a button that the
 * first half put there. Otherwise it acts on what was `seen` at the first, so that Python drops a
 * second action. Returns `seen`, corrected in that way.
 */
export function guardDoubleClicks(el: HTMLElement, seen: () => number): () => number {
  let first = { name: "", x: 0, y: 0, seen: 0 };
  let second: Event | undefined;
  const check = (event: MouseEvent): void => {
    const control = (event.target as Element).closest("button");
    const name = control?.getAttribute("aria-label") ?? control?.textContent ?? "";
    const isSecondHalf = event.detail > 1 && Math.hypot(event.x - first.x, event.y - first.y) < 8;
    if (!isSecondHalf) first = { name, x: event.x, y: event.y, seen: seen() };
    else if (control && name !== first.name) event.stopPropagation();
    else second = event;
  };
  el.addEventListener("click", check, { capture: true });
  return () => (second?.eventPhase ? first.seen : seen()); // a finished event has no phase
}

export function save({ name, content }: Download): void {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  // VS Code saves a file only when the click reaches the document's body.
  const link = Object.assign(document.createElement("a"), { href, download: name });
  document.body.appendChild(link).click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `isStep`: the learner got here by acting, so Back should undo it. */
export function showInAddress(query: Record<string, string>, isStep: boolean): void {
  const wanted = `${new URLSearchParams(query)}`;
  if (wanted === `${new URLSearchParams(location.search)}`) return;
  const address = location.pathname + (wanted && `?${wanted}`) + location.hash;
  history[isStep ? "pushState" : "replaceState"](history.state, "", address);
}

/** The whole address of a link such as "ask.ipynb?code=…". The static site's pages end in .html. */
export function addressOf(link: string): string {
  const address = new URL(link, location.href);
  if ("site" in document.documentElement.dataset) {
    address.pathname = address.pathname.replace(/\.ipynb\/?$/i, ".html");
  }
  return address.href;
}
