"""A round of practice: what is due, mixed with new drills on the weakest themes."""

from collections.abc import Callable
from datetime import date
from itertools import cycle, islice, zip_longest

from msgspec import Struct

from ...coach.phrases import counted
from ...course import AnyExercise, find, judged
from ...course.counting import counting_drill
from ...course.drills import find_drill
from ...game import HeartsError
from ...game.codes import view_from_code
from ...progress import Kind, Store
from ...progress.plan import fitting_drill, kind_of, weakest_themes
from ..shared.trail import Result

LENGTH = 10
MOST_DUE = 7  # so that every round has something new
MOST_DUE_COUNTED = 100

_FINDERS: dict[Kind, Callable[[str], AnyExercise]] = {
    "exercise": find,
    "drill": find_drill,
    "counting": counting_drill,
    "mistake": lambda position: judged(position, view_from_code(position)),
}


class Question(Struct):
    kind: Kind
    theme: str
    item: str = ""  # a new drill is chosen when its turn comes, to follow the answers so far
    was_due: bool = False

    def exercise(self) -> AnyExercise:
        return _FINDERS[self.kind](self.item)


class Round(Struct):
    questions: list[Question]
    results: list[Result] = []
    number: int = 0  # the place of the question on show
    day: date | None = None  # on which it was finished

    @property
    def question(self) -> Question | None:
        return None if self.day else self.questions[self.number]

    @property
    def is_marked(self) -> bool:
        return len(self.results) > self.number

    def mark(self, result: Result) -> None:
        """Only the first attempt at a question counts."""
        if self.question and not self.is_marked:
            self.results.append(result)

    def go_on(self) -> None:
        if self.question:
            self.mark("skipped")
            self.number += 1
            self.day = date.today() if self.number == len(self.questions) else None

    def ask(self, store: Store) -> Question | None:
        if (question := self.question) and not question.item:
            taken = [each.item for each in self.questions if each.item]
            question.item = fitting_drill(store, question.theme, taken)
        return question


def new_round(store: Store, theme: str | None) -> Round:
    """Ten questions, all on `theme` if one is given."""
    due = [] if theme else _due_questions(store)
    themes = islice(cycle([theme] if theme else weakest_themes(store)), LENGTH - len(due))
    fresh = [Question(kind_of(each), each) for each in themes]
    return Round([each for pair in zip_longest(due, fresh) for each in pair if each])


def questions_due(store: Store) -> str:
    """How many, in words: "1 question", "Plenty of questions", or nothing if there are none."""
    due = len(store.due(limit=MOST_DUE_COUNTED))
    return (
        "Plenty of questions" if due == MOST_DUE_COUNTED else counted(due, "question") * bool(due)
    )


def _due_questions(store: Store) -> list[Question]:
    found = []
    for due in store.due(limit=MOST_DUE):
        try:
            theme = _FINDERS[due.kind](due.item).theme
            found.append(Question(due.kind, theme, due.item, was_due=True))
        except HeartsError:
            store.unschedule(due)  # this release has no such exercise
    return found
