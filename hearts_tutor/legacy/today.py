"""Today's practice: a round of questions, each run by the course's own exercise widget."""

from ..activities.exercise import Attempt
from ..activities.today import LENGTH, Question, Round
from ..course import Reading, lesson_for
from ..progress import open_store
from ..progress.plan import DRILL_THEMES
from .base import Snapshot, action
from .exercise import Exercise
from .host import Host


class TodaysPractice(Host):
    """What is due and the weakest themes, or the one `theme`. The page reads `?theme=` too."""

    script = "today.js"

    def __init__(self, theme: str | None = None) -> None:
        self.store = open_store()
        self.begin(theme)
        super().__init__()

    def describe(self) -> str:
        return f"{len(self.round.due)} due, new drills on {', '.join(self.round.themes)}"

    def opened(self, query: dict[str, str]) -> None:
        if "theme" in query:
            self.begin(query["theme"])

    def present(self) -> Snapshot:
        round, question = self.round, self.round.question
        return {
            "length": LENGTH,
            "number": round.number,
            "results": list(round.results),
            "question": question and _question(question),
            "solved": self._solved,
            "guest": self.guest_snapshot(),
            "stillDue": 0 if question else len(self.store.due(limit=100)),
            "theme": round.theme,
            "themes": [_about(theme) for theme in DRILL_THEMES],
            "isNewcomer": self._is_newcomer,
            "problem": self.store.problem,
        }

    @action
    def begin(self, theme: str | None = None) -> None:
        self.round = Round(self.store, theme)
        self._is_newcomer = self.store.is_new()
        self._show()

    @action
    def go_on(self) -> None:
        if self.round.question:
            self.round.go_on()
            self._show()

    def _show(self) -> None:
        self._solved = False
        self.dismiss()
        if question := self.round.question:
            self.invite(Exercise(question.exercise, kind=question.kind, on_answer=self._answered))

    def _answered(self, attempt: Attempt) -> None:
        self.round.mark(attempt.correct and not attempt.helped)
        self._solved |= attempt.correct
        self.refresh()


def _question(question: Question) -> Snapshot:
    exercise = question.exercise
    is_easy = question.kind == "counting" and exercise.difficulty <= 2
    return _about(exercise.theme) | {
        "kind": question.kind,
        "wasDue": question.was_due,
        "forewarning": exercise.question if isinstance(exercise, Reading) and is_easy else None,
    }


def _about(theme: str) -> Snapshot:
    lesson = lesson_for(theme)
    return {"theme": theme, "title": lesson.title, "lesson": lesson.notebook}
