"""How long each lesson takes to open, and how long a wrong answer takes to be played out."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from hearts_tutor.coach import show_me
from hearts_tutor.course import LESSONS, Choice, find, steps_of
from tools.harness import chromium, tutor, wait_for_widgets


def main() -> None:
    with TemporaryDirectory() as folder, tutor(Path(folder)) as server, chromium() as browser:
        for lesson in LESSONS:
            with browser.new_context() as context:  # nothing cached
                page, start = context.new_page(), time.perf_counter()
                page.goto(server.page_url(lesson.id), wait_until="commit")
                marks = []
                for what, selector in (("words", "h1"), ("cards", ".step .ht-felt")):
                    page.locator(selector).first.wait_for(state="attached")
                    marks.append(f"{what} after {time.perf_counter() - start:.2f} s")
                wait_for_widgets(page)
                marks.append(f"all after {time.perf_counter() - start:.2f} s")
                print(f"{lesson.id}:", ", ".join(marks))

    waits = []
    for id in (id for lesson in LESSONS for id in lesson.exercise_ids):
        for step in steps_of(find(id)):
            if isinstance(step, Choice) and step.tempting:
                start = time.process_time()
                show_me(step.view, step.tempting, theme=step.idea)
                waits.append(time.process_time() - start)
    print(f"A wrong answer: median {median(waits):.2f} s of CPU, slowest {max(waits):.2f} s")


if __name__ == "__main__":
    main()
