"""How fast the class page opens: python -m tools.benchmarks.class_page [LEARNERS ...]

Each learner has 100 hands, as many drills and most of the course behind them.
"""

import argparse
import random
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hearts_tutor.classroom import Classroom
from hearts_tutor.classroom.roster import Member
from hearts_tutor.classroom.shelf import Shelf
from hearts_tutor.course import LESSONS
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.page import Context
from hearts_tutor.pages.runner import Runner
from hearts_tutor.pages.teacher.contract import DownloadCsv, Go, Refresh
from hearts_tutor.pages.teacher.page import ClassPage
from hearts_tutor.progress import Answer, Store
from tools.benchmarks.progress import fill
from tools.harness import tutor
from tools.visitor import Visitor

HANDS = 100


def fill_class(room: Classroom, learners: int) -> None:
    rng, model = random.Random(0), Store(room.folder_of("model"))
    fill(model, HANDS)
    model.add_answers(
        Answer("exercise", id, lesson.theme, rng.random() < 0.8)
        for lesson in LESSONS
        for id in lesson.exercise_ids
    )
    members = Shelf(room.store, "member", Member)
    with room.store.transaction():
        for number in range(learners):
            shutil.copytree(room.folder_of("model"), room.folder_of(str(number)))
            members.put(str(number), Member(f"Learner {number}", str(number)))


@contextmanager
def timed(what: str) -> Iterator[None]:
    wall, processor = time.perf_counter(), time.process_time()
    yield
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    print(f"  {what}: {1000 * wall:,.0f} ms ({1000 * processor:,.0f} ms in this process)")


def measure(scratch: Path, learners: int) -> None:
    room = Classroom(scratch / "home", "teacher", is_teacher=True)
    fill_class(room, learners)
    context = Context(Store(None), shipped_judge(), classroom=room)
    print(f"{learners:,} learners")
    with timed("first sight, when everyone has news"):
        page = Runner(ClassPage(context))
    with timed("the rest of their news"):
        while page.snapshot.is_behind:
            page.send(Refresh())
    with timed("opening it again"):
        page = Runner(ClassPage(context))
    with timed("the questions"):
        page.send(Go("questions", ""))
    with timed("the CSV file"):
        page.send(DownloadCsv())
    with tutor(scratch, "serve") as server:
        teacher = Visitor(server.url)
        teacher.get(server.teachers_path, allow_redirects=False)
        teacher.open("index").close()
        with timed("opening it through the server"):
            tab = teacher.open("class-page")
        assert len(tab.snapshot["view"]["rows"]) == learners


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("learners", nargs="*", type=int, default=[30, 300])
    for learners in parser.parse_args().learners:
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), learners)


if __name__ == "__main__":
    main()
