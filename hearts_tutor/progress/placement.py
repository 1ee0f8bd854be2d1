"""Where someone who already plays should join the course.

A learner is taken to know the lessons up to some point, and none after it. Each answer shifts the
odds on where that point is, and the next question is on the lesson that splits those odds.
"""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from math import prod

from ..course import LESSONS, Lesson, lesson_for
from ..course.drills import DRILL_THEMES
from .store import Store

LENGTH = 10
IF_KNOWN, IF_NOT = 0.85, 0.25  # the chances of a right answer
CAUTION = 0.35  # the risk taken of skipping a lesson that is needed
KEY = "placement:me"
TESTED = sorted(map(lesson_for, DRILL_THEMES), key=LESSONS.index)

type Answers = Sequence[tuple[str, bool]]  # each question's theme, and whether it was right


def _odds(answers: Answers) -> list[float]:
    """For each count of TESTED, the chance that the learner knows no more than so many."""
    themes = [lesson.theme for lesson in TESTED]

    def likelihood(known: int) -> float:
        chances = ((IF_KNOWN if theme in themes[:known] else IF_NOT, ok) for theme, ok in answers)
        return prod(chance if ok else 1 - chance for chance, ok in chances)

    weights = [likelihood(known) for known in range(len(themes) + 1)]
    return [weight / sum(weights) for weight in accumulate(weights)]


def next_theme(answers: Answers) -> str:
    """The first question is on the first lesson, as a gentle start."""
    odds = _odds(answers)
    splitting = min(range(len(TESTED)), key=lambda place: abs(odds[place] - 0.5))
    return TESTED[splitting if answers else 0].theme


def last_known(answers: Answers) -> Lesson:
    """The last lesson to skip. Whoever takes a placement knows those before the first tested."""
    known = bisect_left(_odds(answers), CAUTION)
    return TESTED[known - 1] if known else LESSONS[LESSONS.index(TESTED[0]) - 1]


def save_placement(store: Store, known: Lesson) -> None:
    store.save(KEY, {"known": known.id})


def lessons_skipped(store: Store) -> int:
    """How many lessons, from the first, the latest placement found that the learner knows."""
    known = (saved := store.load(KEY)) and saved.state.get("known")
    return next((place for place, lesson in enumerate(LESSONS, 1) if lesson.id == known), 0)
