"""Each feature at its usual size and ten times it: python -m tools.benchmarks.sizes"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from tools import harness
from tools.benchmarks.timing import seconds

SET_UP = """from functools import reduce
from ipywidgets import VBox
from hearts_tutor import *
from hearts_tutor.bots import play_out
from hearts_tutor.course import LESSONS"""
PLAYED = "play_out(Deal.shuffled(seed), [bot('steady')] * 4)"
# For each feature: its usual size, and code that makes a list of widgets of size n.
FEATURES = {
    "tables": (1, "[Table('sharp', seed) for seed in range(n)]"),
    "exercises": (7, "[*map(Exercise, [id for it in LESSONS for id in it.exercise_ids][:n])]"),
    "reviews": (1, f"[Review({PLAYED}) for seed in range(n)]"),
    "questions": (1, "[Ask(Deal.shuffled(seed).view(0)) for seed in range(n)]"),
    "hands on a pad": (
        12,
        "[ScorePad(reduce(lambda sheet, at: sheet.add_hand([2, 2, 2, 2, 2, 2, 1], at % 7),"
        " range(n), ScoreSheet([*'ABCDEFG'], Rules(target=1000))))]",
    ),
}
ARENA_DEALS = 20


def timed(work: Callable[[], object]) -> str:
    return f"{seconds(work):10.2f} s"


def wait_until_drawn(page: Page, widgets: int) -> None:
    page.wait_for_function(f"document.querySelectorAll('.ht > :first-child:has(*)')[{widgets - 1}]")


def under_voila(voila: harness.Server, page: Page, name: str, widgets: int) -> None:
    page.goto(voila.page_url(name))
    wait_until_drawn(page, widgets)


def in_lab(page: Page, widgets: int) -> None:
    harness.run_all_cells(page)
    wait_until_drawn(page, widgets)


def command(*arguments: object) -> None:
    line = [sys.executable, "-m", "hearts_tutor", *map(str, arguments)]
    subprocess.run(line, check=True, capture_output=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, names = Path(scratch), {}
        os.environ["HEARTS_TUTOR_HOME"] = scratch
        harness.write_notebook(folder / "empty.ipynb")  # or --lessons would refuse the folder
        exec(SET_UP, names)
        print("Until all is drawn. Voilà's time includes the page; JupyterLab's, the imports.")
        print(f"{'':20}{'Python':>12}{'Voilà':>12}{'JupyterLab':>12}")
        with (
            harness.tutor(folder, "--lessons", folder) as voila,
            harness.jupyterlab(folder, folder) as lab,
            harness.chromium() as browser,
        ):
            page = browser.new_page()
            under_voila(voila, page, "practice", 1)  # fills the browser's cache
            for feature, (usual, making) in FEATURES.items():
                for size in (usual, 10 * usual):
                    code, name = f"n = {size}\nmade = {making}", f"{feature.split()[0]}-{size}"
                    harness.write_notebook(folder / f"{name}.ipynb", SET_UP, code, "VBox(made)")
                    times = timed(partial(exec, code, names))
                    times += timed(partial(under_voila, voila, page, name, len(names["made"])))
                    harness.open_in_lab(lab, page, name)
                    times += timed(partial(in_lab, page, len(names["made"])))
                    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
                    page.goto("about:blank")
                    print(f"{size:3} {feature:16}{times}", flush=True)
        print(f"{'':20}{'Python':>12}{'command':>12}")
        for deals in (ARENA_DEALS, 10 * ARENA_DEALS):
            times = timed(partial(exec, f"arena('sharp', 'steady', {deals=})", names))
            times += timed(partial(command, "arena", "--deals", deals))
            print(f"{deals:3} {'arena deals':16}{times}")


if __name__ == "__main__":
    main()
