"""How soon a review and the list of past hands open: python -m tools.benchmarks.review"""

import argparse
import os
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from msgspec.structs import replace
from playwright.sync_api import Page

from hearts_tutor import Deal, History, Review, bot
from hearts_tutor.bots import play_out
from hearts_tutor.game import passing_for
from hearts_tutor.pages.history.contract import Browse
from hearts_tutor.pages.history.page import PAGE
from hearts_tutor.pages.review.contract import Go
from hearts_tutor.pages.table.records import hand_record
from hearts_tutor.progress import open_store
from tools.benchmarks.timing import seconds
from tools.harness import chromium, tutor, wait_for_widgets

CLICK_TO_PAINT = """async ([button, awaited]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  button.click();
  while (!document.querySelector(awaited)) await frame();
  await frame();
  return (performance.now() - start) / 1000;
}"""


def report(what: str, times: list[float]) -> None:
    print(f"{what:52} median {1000 * median(times):5.0f} ms, worst {1000 * max(times):5.0f} ms")


def played(seed: int) -> Deal:
    """Sharp has no part in it, so that the judge meets each position for the first time."""
    return play_out(Deal.shuffled(seed, passing_for(seed)), [bot("gentle"), *[bot("steady")] * 3])


def fill_store(count: int) -> None:
    kinds = [hand_record(played(n), game="", number=1, levels=["sharp"] * 3) for n in range(PAGE)]
    hands = [
        replace(kinds[n % PAGE], game=f"game {n // 10}", number=n % 10 + 1, at=1.7e9 + 300 * n)
        for n in range(count)
    ]
    open_store().add_hands(hands)


def open_review(page: Page, row: int) -> float:
    button = page.locator(".ht-history li button").nth(row).element_handle()
    taken: float = page.evaluate(CLICK_TO_PAINT, [button, ".ht-graph button"])
    page.get_by_role("button", name="Back to the list").click()
    page.wait_for_selector(".ht-graph", state="detached")
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=10_000, help="how many are stored")
    count = parser.parse_args().hands
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["HEARTS_TUTOR_HOME"] = f"{scratch}/home"
        fill_store(count)
        for first, level in ((100, "steady"), (200, "sharp")):
            deals = map(played, range(first, first + 50))
            times = [seconds(partial(Review, deal, levels=level)) for deal in deals]
            report(f"Review(deal), {level} friends", times)
        review = Review(played(300))
        steps = [seconds(partial(review.dispatch, Go(place, False))) for place in range(13)]
        report("a step to the next trick", steps)
        report(f"History(), {count:,} hands", [seconds(History) for _ in range(20)])
        games = partial(History().dispatch, Browse(by_game=True))
        report("its list of games", [seconds(games) for _ in range(20)])
        with tutor(Path(scratch)) as server, chromium() as browser:
            page = browser.new_page()
            page.goto(server.page_url("history"))
            wait_for_widgets(page)
            times = [open_review(page, row) for row in range(min(PAGE, count))]
            report("Voilà, click to a painted review, sharp friends", times)


if __name__ == "__main__":
    main()
