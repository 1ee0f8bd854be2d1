"""How soon the static site can be used, here and as on a phone: python -m tools.benchmarks.site"""

import argparse
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Page

from tools.harness import chromium, wait_for_widgets
from tools.node import ROOT
from tools.site.builder import build
from tools.site.hosting import Host, hosting

SLOWDOWN, SLICE = 4, 0.004  # the browser runs for one slice of so many seconds in every four
PHONE_LINK = {"bytes_a_second": 10e6 / 8, "round_trip": 0.04}
PAGES = ["index", "03-ducking", "07-queen", "today", "progress", "history", "ask", "score-pad"]

# Times are taken in the page, up to the frame after the one that draws the result.
STOPWATCH = """
window.when = (isDone) => new Promise((resolve) => {
  const check = () => isDone()
    ? requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
    : setTimeout(check, 2);
  check();
});
window.all = (selector) => [...document.querySelectorAll(selector)];
window.button = (name) => all("button:enabled:not([aria-disabled=true])").find(
  (it) => it.offsetHeight && (it.ariaLabel ?? it.innerText).trim() === name);
window.timed = async (control, isDone) => {
  const start = performance.now();
  control.click();
  return (await when(isDone)) - start;
};
window.opening = (async () => {
  const cards = await when(() => all("[data-card]").length && button("Hint"));
  button("Hint").click();
  return { cards, hint: await when(() => all("[data-hinted]").length) };
})();
"""
# It ends at the first turn of the next hand, with no hint showing.
PLAY_A_HAND = """async () => {
  const times = { "a hint for the pass": [], "passing": [], "a hint": [], "playing a card": [] };
  const hinted = () => all("[data-hinted]");
  const later = setTimeout;
  const pause = () => new Promise((resolve) => later(resolve, 60));
  window.setTimeout = (task, wait) => later(task, wait > 150 && wait < 2000 ? 20 : wait); // friends
  for (;;) {
    await when(() => button("Hint") || button("Next hand"));
    if (times.passing.length === 2) return times;
    if (button("Next hand")) {
      await timed(button("Next hand"), () => button("Hint"));
      continue;
    }
    if (!hinted().length) {
      const time = await timed(button("Hint"), () => hinted().length);
      times[hinted().length === 3 ? "a hint for the pass" : "a hint"].push(time);
    }
    const cards = hinted();
    for (const card of cards) await pause(card.click());
    const isGone = () => !all(`[data-card="${cards[0].dataset.card}"]`).length;
    if (cards.length === 3) times.passing.push(await timed(button("Pass"), isGone));
    else if (!isGone()) times["playing a card"].push(await timed(cards[0], isGone));
  }
}"""
GO_TO = """(href) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  const name = href.replace(".html", ".ipynb");
  const isDrawn = () => all("[aria-busy]").every((it) => it.closest("[hidden]"));
  return timed(link, () => document.documentElement.dataset.site === name && isDrawn());
}"""


def processes_of(browser: Browser) -> list[psutil.Process]:
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [psutil.Process(each["id"]) for each in listed]


@contextmanager
def slowed(processes: list[psutil.Process]) -> Iterator[None]:
    """Chromium's own throttle spares workers, and so would spare Python."""
    ended = threading.Event()

    def throttle() -> None:
        while not ended.is_set():
            for act, slices in ((psutil.Process.suspend, SLOWDOWN - 1), (psutil.Process.resume, 1)):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        act(process)
                time.sleep(slices * SLICE)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def measure(page: Page, host: Host) -> Iterator[tuple[str, str]]:
    def open_practice(visit: str) -> Iterator[tuple[str, str]]:
        page.goto(host.page_url("practice"), wait_until="commit")
        times = page.evaluate("opening")
        yield f"{visit}: words and cards", f"{times['cards'] / 1000:.2f} s"
        yield f"{visit}: the first hint", f"{times['hint'] / 1000:.2f} s"

    yield from open_practice("first visit")
    yield "fetched by then", f"{host.sent / 1e6:.1f} MB"
    page.wait_for_function("navigator.serviceWorker.controller")
    yield "fetched for use offline, in all", f"{host.sent / 1e6:.1f} MB"
    times = page.evaluate(PLAY_A_HAND)
    for name in PAGES:
        times.setdefault("another page", []).append(page.evaluate(GO_TO, f"{name}.html"))
        wait_for_widgets(page)
    yield from open_practice("later visit")
    for name, each in times.items():
        slowest = f" ({max(each):.0f})" if len(each) > 1 else ""
        yield name, f"{median(each):.0f} ms{slowest}"


def run(site: Path, as_a_phone: bool) -> dict[str, str]:
    with hosting(site) as host, chromium() as browser:
        context = browser.new_context(viewport={"width": 390, "height": 740})
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.emulate_media(reduced_motion="reduce")
        page.goto(f"{host.url}manifest.json")  # so that the site's process is there to be slowed
        page.add_init_script(STOPWATCH)
        vars(host).update(PHONE_LINK if as_a_phone else {})
        with slowed(processes_of(browser) if as_a_phone else []):
            return dict(measure(page, host))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--built", action="store_true", help="use build/site as it is")
    site = ROOT / "build" / "site"
    if not parser.parse_args().built:
        build(site)
    here, phone = run(site, as_a_phone=False), run(site, as_a_phone=True)
    print(f"| Median (slowest) | Here | Slowed {SLOWDOWN} times, at 10 Mbit/s |\n|---|---|---|")
    for name in here:
        print(f"| {name} | {here[name]} | {phone[name]} |")


if __name__ == "__main__":
    main()
