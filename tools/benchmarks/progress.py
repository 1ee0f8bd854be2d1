"""How fast the pages open, and the progress file moves, with a long history in the store.

python -m tools.benchmarks.progress [HANDS ...]
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from msgspec.structs import replace
from playwright.sync_api import Page

import hearts_tutor
from hearts_tutor import Deal, bot
from hearts_tutor.bots import play_out
from hearts_tutor.coach import THEMES
from hearts_tutor.course.drills import drills
from hearts_tutor.game.codes import to_code
from hearts_tutor.pages.table.records import hand_record
from hearts_tutor.progress import Answer, Hand, Store, open_store
from hearts_tutor.progress.transfer import export_progress, import_progress
from tools.benchmarks.pages import STOPWATCH, load
from tools.benchmarks.timing import seconds
from tools.harness import Server, chromium, tutor

PAGES = {
    "index": "Home",
    "progress": "Progress",
    "history": "History",
    "today": "TodaysPractice",
    "placement": "Placement",
    "daily": "DailyDeal",
}
GRADED = 40  # hands really played and graded; the rest reuse their grades
YEAR = 365 * 86400


def fill(store: Store, hands: int) -> None:
    """A year of this many hands, ten to a game, and as many answers."""
    rng, start = random.Random(0), time.time() - YEAR
    players = [bot("steady")] * 4
    deals = (play_out(Deal.shuffled(seed), players) for seed in range(GRADED))
    graded = [hand_record(deal, game="g", number=1, levels=["steady"] * 3) for deal in deals]

    def hand(place: int) -> Hand:
        model = rng.choice(graded)
        decisions = [
            replace(
                choice, mistake=choice.mistake and to_code(Deal.shuffled(f"{place} {at}").view(0))
            )
            for at, choice in enumerate(model.decisions)
        ]
        # As long and as hard to compress as a real hand's text, without playing one.
        text = "".join(rng.choices(model.text, k=len(model.text)))
        when = start + YEAR * place / hands
        game, number = f"{place // 10:016x}", place % 10 + 1
        return replace(model, game=game, number=number, text=text, decisions=decisions, at=when)

    def answer(place: int) -> Answer:
        theme, right = rng.choice(THEMES), rng.random() < 0.5 + 0.4 * place / hands
        item = rng.choice(drills(theme)).id
        return Answer("drill", item, theme, right, at=start + YEAR * place / hands)

    store.add_hands(map(hand, range(hands)))
    store.add_answers(map(answer, range(hands)))


def milliseconds(work: Callable[[], object], repeats: int = 5) -> str:
    return f"{1000 * median(seconds(work) for _ in range(repeats)):8.1f} ms"


def measure(hands: int, server: Server, page: Page) -> None:
    folder = server.home
    os.environ["HEARTS_TUTOR_HOME"] = str(folder)
    store = open_store()
    fill(store, hands)
    size = sum(file.stat().st_size for file in folder.glob("*"))  # no folder until it is used
    print(f"\n{hands:,} hands and {hands:,} answers: {size / 1e6:.1f} MB")
    for name, widget in PAGES.items():
        made = milliseconds(getattr(hearts_tutor, widget))
        loaded = median(load(server, page, name)["ready"] for _ in range(5))
        print(f"{name:16}{made} for the widget, {loaded:.2f} s for the whole page in Chromium")
    moves = iter(range(100))

    def save_a_move() -> None:
        move = next(moves)
        store.save_practice({"move": move}, revision=move)

    print(f"{'saving a move':16}{milliseconds(save_a_move, 100)}")
    data = export_progress(store).data
    print(f"{'export':16}{milliseconds(partial(export_progress, store), 1)}, {len(data):,} bytes")
    importing = partial(import_progress, Store(folder / "to"), data)
    print(f"{'import':16}{milliseconds(importing, 1)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", nargs="*", type=int, default=[0, 10_000, 100_000])
    for hands in parser.parse_args().hands:
        with (
            tempfile.TemporaryDirectory() as folder,
            tutor(Path(folder)) as server,
            chromium() as browser,
        ):
            page = browser.new_page()
            page.add_init_script(STOPWATCH)
            measure(hands, server, page)


if __name__ == "__main__":
    main()
