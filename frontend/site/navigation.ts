// Going from page to page in one window, so that Python starts only once.
import { addressOf } from "../shared/browser.ts";
import { type Built, builtInto, HOME } from "./built.ts";

interface Hooks {
  leave: () => void;
  /** Settles when the page has its full height. */
  arrive: (built: Built) => Promise<unknown>;
}

/** The address of the page of ours that a click asks for in this window, if it does. */
function destination(event: MouseEvent): URL | null {
  const link = (event.target as Element).closest?.("a");
  const isPlain = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(HOME.href)) return null;
  link.href = addressOf(link.href);
  if (!isPlain || event.defaultPrevented || link.target || link.download) return null;
  const address = new URL(link.href);
  const isHere = address.pathname + address.search === location.pathname + location.search;
  const isPage = /^[^/]+\.html$/.test(address.pathname.slice(HOME.pathname.length));
  return isPage && !(isHere && link.href.includes("#")) ? address : null;
}

async function fetchPage(address: URL): Promise<Document | null> {
  const response = await fetch(address.pathname).catch(() => null);
  const text = await response?.text().catch(() => null);
  return text ? new DOMParser().parseFromString(text, "text/html") : null;
}

export function navigateInPlace(build: string, { leave, arrive }: Hooks): void {
  const scrolls = new Map<string, number>();
  let path = location.pathname;
  let latest: URL;

  async function go(address: URL, isNew: boolean): Promise<void> {
    latest = address;
    scrolls.set(path, scrollY);
    delete document.documentElement.dataset.ready;
    if (!isNew) leave(); // at once, or the old page would take the new address for its own
    path = isNew ? path : "";
    const page = await fetchPage(address);
    if (latest !== address) return;
    const [built, main] = [page && builtInto(page), page?.querySelector("main")];
    // Another build's page needs that build's Python.
    if (!page || !main || built?.build !== build) {
      return isNew ? location.assign(address) : location.reload();
    }
    leave();
    if (isNew) history.pushState(null, "", address);
    path = address.pathname;
    document.title = page.title;
    const markup = page.querySelector("#page")?.innerHTML ?? "";
    // Unlike innerHTML, this runs the page's scripts.
    const fresh = document.createRange().createContextualFragment(markup);
    document.querySelector("#page")?.replaceChildren(fresh);
    const drawn = arrive(built);
    const heading = document.querySelector<HTMLElement>("main h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    if (isNew) {
      scrollTo(0, 0);
      document.getElementById(decodeURIComponent(address.hash.slice(1)))?.scrollIntoView();
    } else {
      await drawn;
      if (latest === address) scrollTo(0, scrolls.get(path) ?? 0);
    }
  }

  addEventListener("click", (event) => {
    const address = destination(event);
    if (!address) return;
    event.preventDefault();
    go(address, true);
  });
  addEventListener("popstate", () => {
    if (location.pathname !== path) go(new URL(location.href), false);
  });
}
