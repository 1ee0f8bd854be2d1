"""Time the table under Voilà and JupyterLab: python -m tools.benchmarks.table"""

import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page

from hearts_tutor.serving.notebooks import NOTEBOOKS
from tools.harness import Server, chromium, jupyterlab, open_in_lab, run_all_cells, tutor

VISITS = 5
# From the click's own time stamp until the frame after the page changes to match `selector`.
TIME_CLICK = """(selector) => {
  window.painted = new Promise((resolve) => {
    addEventListener("click", ({ timeStamp }) => {
      const watcher = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    }, { once: true, capture: true });
  });
}"""
TIME_OPENING = """window.usable = new Promise((resolve) => {
  new MutationObserver((_, watcher) => {
    if (!document.querySelector("[data-card]")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { subtree: true, childList: true });
})"""


def click_to_paint(page: Page, target: str, result: str) -> float:
    """Point, pause, press and release, as a person does: at no set moment in a frame."""
    page.evaluate(TIME_CLICK, result)
    page.hover(target)
    page.wait_for_timeout(200)
    page.mouse.down()
    time.sleep(random.uniform(0.06, 0.11))
    page.mouse.up()
    return float(page.evaluate("painted"))


def play_a_hand(page: Page) -> dict[str, list[float]]:
    """Follow the hints through one hand, with motion on, timing every click."""
    times: dict[str, list[float]] = {"hint": [], "pick a card": [], "play a card": []}
    while page.wait_for_selector(".ht-hint-button:enabled, [data-scores]"):
        if page.locator("[data-scores]").count():
            break
        page.wait_for_function("!document.getAnimations().length")
        times["hint"].append(click_to_paint(page, ".ht-hint-button", "[data-hinted]"))
        codes = [each.get_attribute("data-card") for each in page.locator("[data-hinted]").all()]
        cards = [f"[data-card='{code}']" for code in codes]
        for card in cards:
            times["pick a card"].append(click_to_paint(page, card, f"{card}[aria-pressed=true]"))
        if len(cards) == 3:
            page.keyboard.press("p")
            page.wait_for_selector("[data-received]")
        else:
            played = f".ht-played-0 use[href='#ht-{codes[0]}']"
            times["play a card"].append(click_to_paint(page, cards[0], played))
    return times


def report_a_hand(where: str, server: Server, page: Page) -> None:
    for name, times in play_a_hand(page).items():
        painted = f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
        print(f"{where}, click to paint, {name}: {painted}, of {len(times)}")
    kernel = max(server.kernels(), key=lambda process: process.create_time())
    print(f"{where}, kernel after a hand: {kernel.memory_info().rss / 1e6:.0f} MB")


def under_voila(scratch: Path, browser: Browser) -> None:
    with tutor(scratch) as server:
        openings = []
        for _ in range(VISITS):
            page = browser.new_page()  # with an empty cache
            page.add_init_script(TIME_OPENING)
            page.goto(server.page_url("practice"))
            openings.append(page.evaluate("usable") / 1000)
            if len(openings) < VISITS:
                page.goto("about:blank")
        usable = f"median {statistics.median(openings):.2f} s, slowest {max(openings):.2f} s"
        print(f"Voilà, page usable: {usable}, of {VISITS} visits")
        report_a_hand("Voilà", server, page)
        page.close()


def in_jupyterlab(scratch: Path, browser: Browser) -> None:
    shutil.copy(NOTEBOOKS / "practice.ipynb", scratch)
    with jupyterlab(scratch, scratch) as server, browser.new_page() as page:
        open_in_lab(server, page, "practice")
        run_all_cells(page)
        report_a_hand("JupyterLab", server, page)


def main() -> None:
    with chromium() as browser:
        for measure in (under_voila, in_jupyterlab):
            with tempfile.TemporaryDirectory() as scratch:
                measure(Path(scratch), browser)


if __name__ == "__main__":
    main()
