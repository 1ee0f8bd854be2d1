"""A seeded random clicker on every page, as a teacher, and on the home page as a learner.

It fails on an error, a stuck page, growing memory, or a serious finding of axe-core's.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, Page

from hearts_tutor.classroom import Classroom
from hearts_tutor.classroom.names import CLASS_PAGE, WORK_PAGE
from hearts_tutor.classroom.work import Work
from hearts_tutor.serving.notebooks import NOTEBOOKS
from tools.harness import Server, chromium, tutor, wait_for_widgets
from tools.screenshots import SIZES

# These come first, so that the rest have something to show. Every other page has one share.
JOINING = "index?as=learner"
BUSY_PAGES = {"practice": 10, "daily": 4, "today": 4, "ask": 4, "score-pad": 4, "history": 4}
SET_WORK = [Work("deals", "Deals", deals=2), Work("exercises", "Ducks", ("ducking-1", "ducking-2"))]
TYPED = ["", "Ann", "Zoë 🎉", "<b>=1+1", "50", "-3", "QS ks 2♥", "2C AC KC QC", "x" * 300]
KEYS = ["ArrowLeft", "ArrowRight", "h", "l", "n", "p", "u", "Escape"]
FAILURES = ["something went wrong", "gone to sleep", "could not be drawn", "cannot do that"]
STUCK_AFTER = 100  # actions in a row that change nothing
MOST_GROWTH = 15  # MB, in the kernel or the page, after the first quarter of a page's actions


ACT = """async ([which, value, text, key]) => {
  const pick = (list, share) => list[Math.floor(share * list.length)];
  const usable = (control) =>
    !control.disabled && !control.closest("[inert]") && control.checkVisibility();
  const controls = [
    ...(document.querySelector("dialog:modal") ?? document).querySelectorAll(
      "main :is(button, summary, select, textarea, input:not([type=file], [readonly]))",
    ),
  ].filter(usable);
  const moves = controls.filter((control) => control.matches("[data-card], .ht-primary"));
  const control = pick(value < 0.6 && moves.length ? moves : controls, which);
  if (!control) return null;
  control.focus();
  if (value > 0.95) {
    control.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  } else if (control.matches("button, summary, [type=checkbox], [type=radio]")) {
    control.click();
    if (value < 0.3) control.click();
  } else {
    const typed = control.maxLength > 0 ? text.slice(0, control.maxLength) : text;
    control.value = control.options ? pick(control.options, value).value : typed;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    control.dispatchEvent(new Event("change", { bubbles: true }));
  }
  await new Promise((resume) => setTimeout(resume, 20));
  if (control.textContent === "Export progress") return `exported ${which}`; // no text changes
  return document.body.innerText;
}"""


def megabytes(server: Server, page: Page) -> tuple[float, float]:
    """Held by the newest kernel, and by the page's scripts."""
    browser = page.context.new_cdp_session(page)
    browser.send("HeapProfiler.collectGarbage")
    kernel = max(server.kernels(), key=lambda process: process.create_time())
    return kernel.memory_info().rss / 1e6, browser.send("Runtime.getHeapUsage")["usedSize"] / 1e6


def through_reloads[T](page: Page, work: Callable[[], T]) -> T:
    """Signing out reloads the page, a moment after the click."""
    while True:
        try:
            return work()
        except Error as failure:
            if "navigation" not in failure.message:
                raise
            wait_for_widgets(page)


def act(page: Page, *choices: object) -> str | None:
    return through_reloads(page, lambda: page.evaluate(ACT, choices))


def has_a_way_out(page: Page, shown: str) -> bool:
    """Chance can miss the one control that clears a refused form, so try each in turn."""
    return any(act(page, step / 200, 0.7, "", "") != shown for step in range(200))


def barriers(page: Page) -> list[str]:
    return [
        f"{violation['id']}: {node['html'][:200]}"
        for violation in through_reloads(page, lambda: Axe().run(page)).response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def every_page(server: Server) -> list[str]:
    workbook = Classroom(server.home, "").workbook
    for work in SET_WORK:
        workbook.assign(work)
    files = [*sorted(NOTEBOOKS.glob("*.ipynb")), *map(WORK_PAGE.format, workbook.current())]
    return list(
        dict.fromkeys([JOINING, *BUSY_PAGES, *(Path(file).stem for file in [*files, CLASS_PAGE])])
    )


def click_about(
    server: Server, page: Page, actions: int, rng: random.Random
) -> tuple[int, list[str]]:
    """How many actions it made, which is fewer if nothing is left to press, and what it found."""
    problems, shown, unchanged, early = barriers(page), "", 0, megabytes(server, page)
    made = 0
    while made < actions:
        text = act(page, rng.random(), rng.random(), rng.choice(TYPED), rng.choice(KEYS))
        if text is None and page.locator("html[data-ready]").count():
            problems += ["a dialog out of sight blocks the page"] * page.locator(":modal").count()
            break
        if text is None:
            wait_for_widgets(page)
            continue
        made, unchanged, shown = made + 1, (unchanged + 1 if text == shown else 0), text
        if unchanged == STUCK_AFTER and not has_a_way_out(page, text):
            problems.append(f"stuck at action {made}")
        if errors := [line for line in text.split("\n") if any(it in line for it in FAILURES)]:
            return made, [f"“{errors[0]}” is on show at action {made}"]
        if made == actions // 4:
            early = megabytes(server, page)
    growth = [late - first for first, late in zip(early, megabytes(server, page), strict=True)]
    print(f"{made} actions; the kernel grew {growth[0]:.1f} MB, the page {growth[1]:.1f} MB")
    return made, problems + barriers(page) + ["memory grew"] * (max(growth) > MOST_GROWTH)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", help="default: every page")
    parser.add_argument("--actions", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    problems: list[str] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        tutor(Path(folder), "serve") as server,
        chromium() as browser,
    ):
        names = args.pages or every_page(server)
        left, shares = args.actions, [BUSY_PAGES.get(name, 1) for name in names]
        page = browser.new_page(reduced_motion="reduce", permissions=["clipboard-write"])
        page.on("pageerror", lambda error: problems.append(f"{page.url}: {error.stack or error}"))
        page.on("console", lambda note: note.type == "error" and problems.append(note.text))
        page.on("dialog", lambda dialog: dialog.accept())
        is_teacher, told = False, 0
        for place, name in enumerate(names):
            print(name, end=": ", flush=True)
            if name != JOINING and not is_teacher:
                page.goto(server.url + server.teachers_path)
                wait_for_widgets(page)
                is_teacher = True
            page.goto(server.page_url(name))
            wait_for_widgets(page)
            actions = round(left * shares[place] / sum(shares[place:]))
            rng = random.Random(f"{args.seed}{name}")
            page.set_viewport_size(rng.choice([*SIZES.values()]))
            page.emulate_media(color_scheme=rng.choice(["light", "dark"]))
            made, found = click_about(server, page, actions, rng)
            left -= made
            problems += [f"{name}: {each}" for each in found]
            print(*(f"  {each}\n" for each in problems[told:]), sep="", end="", flush=True)
            told = len(problems)
        print(f"{args.actions - left:,} actions in all")
        if "Traceback" in (log := server.log.read_text()):
            problems.append(log)
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
