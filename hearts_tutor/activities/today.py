"""A round of practice: what is due, mixed with new drills on the weakest themes."""

import random
from collections.abc import Callable
from datetime import date
from itertools import cycle, islice, zip_longest
from typing import NamedTuple

from ..course import AnyExercise, find, judged
from ..course.counting import counting_drill, counting_id
from ..course.drills import drills, find_drill
from ..game import HeartsError
from ..game.codes import view_from_code
from ..game.rules import one_of
from ..progress import Kind, Store
from ..progress.plan import DRILL_THEMES, fitting_difficulty, weakest_themes

LENGTH = 10
MOST_DUE = 7  # so that every round has something new


class Question(NamedTuple):
    kind: Kind
    exercise: AnyExercise
    was_due: bool


class Round:
    """Ten questions, all on `theme` if one is given. `question` is None once they are done."""

    def __init__(self, store: Store, theme: str | None = None) -> None:
        self.store = store
        self.theme = theme and one_of("The theme", theme, DRILL_THEMES)
        self.themes = [self.theme] if self.theme else weakest_themes(store)
        self.due = [] if self.theme else self._due_questions()
        fresh = islice(cycle(self.themes), LENGTH - len(self.due))
        self._plan = [each for pair in zip_longest(self.due, fresh) for each in pair if each]
        self._taken = {question.exercise.id for question in self.due}
        self.results: list[bool | None] = []  # None for a question that was skipped
        self.number = -1  # the place of the question on show
        self.go_on()

    def mark(self, right: bool | None) -> None:
        """Only the first attempt at a question counts."""
        if len(self.results) == self.number:
            self.results.append(right)

    def go_on(self) -> None:
        self.mark(None)
        self.number += 1
        planned = self._plan[self.number] if self.number < LENGTH else None
        self.question = self._fresh(planned) if isinstance(planned, str) else planned

    def _due_questions(self) -> list[Question]:
        found = []
        for due in self.store.due(limit=MOST_DUE):
            try:
                found.append(Question(due.kind, _FINDERS[due.kind](due.item), was_due=True))
            except HeartsError:
                self.store.unschedule(due)  # this release has no such exercise
        return found

    def _fresh(self, theme: str) -> Question:
        """Chosen when its turn comes, so that its difficulty follows the answers so far."""
        level = fitting_difficulty(self.store, theme)
        seen = self.store.last_tried("counting" if theme == "counting" else "drill")
        rng = random.Random(f"{date.today()} {len(seen)} {self.number}")
        if theme == "counting":
            # The last digit sets the kind of question, so the kinds take turns.
            id = counting_id(level, rng.randrange(10**8) * 10 + self.number)
            return Question("counting", counting_drill(id), was_due=False)
        drill = min(
            drills(theme),
            key=lambda drill: (
                drill.id in self._taken,
                seen.get(drill.id, 0),  # new ones first, then the longest unseen
                abs(drill.difficulty - level),
                rng.random(),
            ),
        )
        self._taken.add(drill.id)
        return Question("drill", find_drill(drill.id), was_due=False)


def _own_mistake(position: str) -> AnyExercise:
    return judged(position, view_from_code(position))


_FINDERS: dict[Kind, Callable[[str], AnyExercise]] = {
    "exercise": find,
    "drill": find_drill,
    "counting": counting_drill,
    "mistake": _own_mistake,
}
