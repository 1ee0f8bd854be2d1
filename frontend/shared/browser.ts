// The shell's dealings with the window.
import type { Download } from "./contract.ts";

/** The second half of a double click must not land on a button that the first half put there. */
export function ignoreStrayClicks(el: HTMLElement): void {
  let first = { name: "", x: 0, y: 0 };
  const check = (event: MouseEvent): void => {
    const control = (event.target as Element).closest("button");
    const name = control?.getAttribute("aria-label") ?? control?.textContent ?? "";
    const isSecondHalf = event.detail > 1 && Math.hypot(event.x - first.x, event.y - first.y) < 8;
    if (!isSecondHalf) first = { name, x: event.x, y: event.y };
    else if (control && name !== first.name) event.stopPropagation();
  };
  el.addEventListener("click", check, { capture: true });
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
