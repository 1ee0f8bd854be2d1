"""Go through lessons on a phone, and list each screen that does not fit.

python -m tools.check_steps [--pictures FOLDER] [03-ducking ...]
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import Locator, Page, ViewportSize, expect

from hearts_tutor.course import LESSONS, Choice, Reading, find, steps_of
from hearts_tutor.game import Cards
from hearts_tutor.serving.layout import lay_out
from hearts_tutor.serving.notebooks import NOTEBOOKS

from .harness import PATIENCE, chromium, tutor, wait_for_widgets

PHONE = ViewportSize(width=390, height=700)
_SPILL = """() => {
  const { scrollHeight, scrollWidth } = document.documentElement;
  return Math.max(scrollHeight - innerHeight, scrollWidth - innerWidth);
}"""


def press(within: Locator | Page, name: str) -> None:
    within.get_by_role("button", name=name, exact=True).click()


def give(step: Locator, answer: Cards | str) -> None:
    if isinstance(answer, str):
        press(step, answer)
    else:
        for card in answer:
            step.locator(f'[data-card="{card.code}"]').click()
        press(step, "Pass" if len(answer) == 3 else f"Play the {answer}")
    expect(step.locator("[data-correct]")).to_be_visible()


def _wrong_and_right(asked: Choice | Reading) -> tuple[Cards | str | None, Cards | str]:
    if isinstance(asked, Choice):
        return asked.tempting, min(asked.accept, key=str)
    wrong = (choice for choice in asked.choices if choice != asked.answer)
    return max(wrong, key=lambda choice: len(asked.why_not.get(choice, ""))), asked.answer


def _exercise(step: Locator, id: str) -> Iterator[str]:
    for asked in steps_of(find(id)):
        if isinstance(asked, Reading) and asked.watch:
            yield "watch"
            for _ in asked.view.tricks:
                step.locator(".ht-reel .ht-primary").click(delay=20)
            expect(step.locator(".ht-choices")).to_be_visible()
        yield "open"
        press(step, "Nudge me")
        expect(step.locator(".ht-reply")).to_be_visible()
        yield "nudge"
        wrong, right = _wrong_and_right(asked)
        if wrong:
            give(step, wrong)
            yield "wrong"
            press(step, "Try again")
            expect(step.locator("[data-correct]")).to_be_hidden()
        give(step, right)
        yield "right"
        if step.get_by_role("button", name="Play on").count():
            press(step, "Play on")
            expect(step.locator("[data-correct]")).to_be_hidden()


def _tiny_deal(step: Locator) -> Iterator[str]:
    while step.locator(".ht-tiny[data-task=open]").count():
        yield "open"
        step.locator("[data-legal]").first.click()
        button = step.locator(".ht-actions button")
        expect(button).to_be_visible()
        yield "played"
        if button.inner_text() != "Next trick":
            return
        button.click()
        expect(button).to_be_hidden()


def screens(page: Page, name: str) -> Iterator[str]:
    """Take the page through every step, and every state of each, and name each as it shows."""
    layout = lay_out(name, nbformat.read(NOTEBOOKS / f"{name}.ipynb", 4))
    for number, parts in enumerate(layout.steps, 1):
        step = page.locator(".step:not([hidden])")
        task = "".join(part.source for part in parts if part.kind == "task")
        id = re.match(r'Exercise\("(.+)"\)', task)
        states = _exercise(step, id[1]) if id else _tiny_deal(step) if "Tiny" in task else ["open"]
        yield from (f"{name}-{number:02}-{at}-{state}" for at, state in enumerate(states))
        if number < len(layout.steps):
            page.locator("button.step-on").click()  # Continue, or Skip at a whole hand


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", default=[lesson.id for lesson in LESSONS])
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of every screen")
    args = parser.parse_args()
    expect.set_options(timeout=PATIENCE * 1000)
    spills = {}
    with TemporaryDirectory() as folder, tutor(Path(folder)) as server, chromium() as browser:
        page = browser.new_page(viewport=PHONE, reduced_motion="reduce")
        page.on("pageerror", lambda error: print(error))
        for name in args.lessons:
            page.goto(server.page_url(name))
            wait_for_widgets(page)
            for screen in screens(page, name):
                spills[screen] = page.evaluate(_SPILL)
                if spills[screen] > 0:
                    print(f"{screen} is {spills[screen]} px too big", flush=True)
                if args.pictures:
                    page.screenshot(path=args.pictures / f"{screen}.png")
    fitting = sum(spill <= 0 for spill in spills.values())
    print(f"{fitting} of {len(spills)} screens fit {PHONE['width']} by {PHONE['height']}.")
    sys.exit(fitting < len(spills))


if __name__ == "__main__":
    main()
