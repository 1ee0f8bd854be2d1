"""The home page: the course as a path, and the way to every other page."""

from ..course import LESSONS, Lesson
from ..progress import open_store
from .base import HeartsWidget, Snapshot, event

MOST_DUE_COUNTED = 100


class Home(HeartsWidget):
    script = "home.js"

    def __init__(self) -> None:
        self.store = open_store()
        super().__init__()

    def describe(self) -> str:
        lessons = self.snapshot["lessons"]
        done = sum(lesson["done"] for lesson in lessons)
        upcoming = next((lesson["title"] for lesson in lessons if lesson["next"]), "nothing")
        return f"{done} of {len(lessons)} lessons done, next: {upcoming}"

    def present(self) -> Snapshot:
        solved, due = self.store.solved(), self.store.due_exercises()
        upcoming = _next_lesson(solved)
        return {
            "lessons": [_row(lesson, solved, due, lesson is upcoming) for lesson in LESSONS],
            "due": len(self.store.due(limit=MOST_DUE_COUNTED)),
            "inPlay": self.store.practice() is not None,
            "isNewcomer": self.store.is_new(),
            "problem": self.store.problem,
        }

    @event
    def look_again(self) -> None:
        """Every event brings a new snapshot, and another tab may have made progress."""


def _next_lesson(solved: set[str]) -> Lesson | None:
    """The first unfinished one from the furthest that is done, so a skipped start is no bar."""
    done = [solved.issuperset(lesson.exercise_ids) for lesson in LESSONS]
    furthest = max((place for place in range(len(done)) if done[place]), default=0)
    order = [*range(furthest, len(done)), *range(furthest)]
    return next((LESSONS[place] for place in order if not done[place]), None)


def _row(lesson: Lesson, solved: set[str], due: set[str], is_next: bool) -> Snapshot:
    ids = lesson.exercise_ids
    return {
        "number": lesson.number,
        "part": lesson.part,
        "title": lesson.title,
        "blurb": lesson.blurb,
        "notebook": lesson.notebook,
        "length": len(ids),
        "solved": len(solved.intersection(ids)),
        "done": solved.issuperset(ids),
        "due": len(due.intersection(ids)),
        "next": is_next,
    }
