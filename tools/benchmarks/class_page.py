"""Each class feature, small and large: python -m tools.benchmarks.class_page [LEARNERS ...]

Each learner has 100 hands, as many drills and most of the course behind them. For every six
learners, the teacher has set one thing and made ten exercises. Everyone has played the deals.
"""

import argparse
import random
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hearts_tutor import Deal, hint
from hearts_tutor.classroom import Classroom
from hearts_tutor.classroom.roster import Member
from hearts_tutor.classroom.shelf import Shelf
from hearts_tutor.classroom.work import MOST_EXERCISES, MOST_SET, OwnExercise, Results, Work
from hearts_tutor.course import LESSONS
from hearts_tutor.game import Cards
from hearts_tutor.game.codes import to_code
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.authoring import contract as authoring
from hearts_tutor.pages.authoring.page import AuthoringPage
from hearts_tutor.pages.member import contract as member
from hearts_tutor.pages.member.page import MemberPage
from hearts_tutor.pages.page import Context
from hearts_tutor.pages.runner import Runner
from hearts_tutor.pages.shared.forms import Fill
from hearts_tutor.pages.teacher.contract import DownloadCsv, Go, Refresh
from hearts_tutor.pages.teacher.page import ClassPage
from hearts_tutor.pages.work.page import ClassWorkPage
from hearts_tutor.progress import Answer, Store
from tools.benchmarks.progress import fill
from tools.harness import tutor
from tools.visitor import Visitor

HANDS = 100
DEALS = 8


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


def set_work(room: Classroom, things: int) -> str:
    """Returns the id of a set of deals."""
    rng, workbook = random.Random(0), room.workbook
    with room.store.transaction():
        for seed in range(min(10 * things, MOST_EXERCISES - 1)):
            view = Deal.shuffled(seed).view(0)
            accept = (Cards(hint(view).cards).codes,)
            workbook.add_exercise(OwnExercise(to_code(view), "passing", accept, "", ""))
        for number in range(min(things, MOST_SET)):
            lesson = LESSONS[number % len(LESSONS)]
            kinds = [
                Work("deals", "Cup", deals=DEALS),
                Work("lesson", lesson.title, (lesson.id,)),
                Work("exercises", "Again", tuple(lesson.exercise_ids)),
            ]
            workbook.assign(kinds[number % len(kinds)])
        sets = [id for id, work in workbook.current().items() if work.deals]
        for id in sets:
            for learner in room.roster.nicknames():
                scores = tuple(rng.choices(range(14), k=DEALS))
                workbook.results(id).put(learner, Results(scores, tuple(n / 3 for n in scores)))
    return sets[0]


@contextmanager
def timed(what: str) -> Iterator[None]:
    wall, processor = time.perf_counter(), time.process_time()
    yield
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    print(f"  {what}: {1000 * wall:,.0f} ms ({1000 * processor:,.0f} ms in this process)")


def as_the_teacher(room: Classroom, deals: str) -> None:
    context = Context(Store(None), shipped_judge(), classroom=room)
    with timed("first sight, when everyone has news"):
        page = Runner(ClassPage(context))
    with timed("the rest of their news"):
        while page.snapshot.is_behind:
            page.send(Refresh())
    with timed("opening it again"):
        page = Runner(ClassPage(context))
    Store(room.folder_of("0")).add_answer(Answer("exercise", "ducking-1", "ducking", True))
    clicks = {
        "one learner's news": Refresh(),
        "a learner's details": Go("learners", "0"),
        "a letter of their new nickname": Fill("nickname", "A"),
        "the questions": Go("questions", ""),
        "one on the projector": Go("questions", "ducking-1"),
        "a board": Go("work", deals),
        "the work that is set": Go("work", ""),
        "your own exercises": Fill("kind", "exercises"),
        "a letter of a title": Fill("title", "A"),
        "the CSV file": DownloadCsv(),
    }
    for what, event in clicks.items():
        with timed(what):
            assert page.send(event).error is None
    making = Runner(AuthoringPage(context, lambda: Deal.shuffled("new").view(0)))
    with timed("making an exercise"):
        assert not any(making.send(it).error for it in (authoring.Open(True), authoring.Save()))


def as_a_learner(folder: Path, deals: str) -> None:
    def context(device: str) -> Context:
        room = Classroom(folder, device)
        return Context(Store(room.folder_of(room.learner)), shipped_judge(), classroom=room)

    with timed("a learner's list of work"):
        Runner(MemberPage(context("0")))
    with timed("their place on a board"):
        assert Runner(ClassWorkPage(context("0"), deals)).snapshot.ending
    newcomer, phone = (Runner(MemberPage(context(device))) for device in ("new", "phone"))
    newcomer.send(member.Open("join"))
    newcomer.send(Fill("nickname", "New"))
    with timed("joining"):
        newcomer.send(member.Join())
    with timed("coming in by a code"):
        assert phone.send(member.SignIn(newcomer.snapshot.code)).shown.snapshot.is_someone_else


def measure(scratch: Path, learners: int) -> None:
    room = Classroom(scratch / "home", "teacher", is_teacher=True)
    fill_class(room, learners)
    deals = set_work(room, max(1, learners // 6))
    print(f"{learners:,} learners")
    as_the_teacher(room, deals)
    with tutor(scratch, "serve") as server:
        teacher = Visitor(server.url)
        teacher.get(server.teachers_path, allow_redirects=False)
        teacher.open("index").close()
        with timed("opening it through the server"):
            tab = teacher.open("class-page")
        assert len(tab.snapshot["view"]["rows"]) == learners
    as_a_learner(room.folder, deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("learners", nargs="*", type=int, default=[30, 300])
    for learners in parser.parse_args().learners:
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), learners)


if __name__ == "__main__":
    main()
