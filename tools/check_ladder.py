"""Tries the ladder on simulated learners of known strength: python -m tools.check_ladder"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from statistics import fmean, median

from hearts_tutor.bots import LEVELS
from hearts_tutor.course import LESSONS, Choice, Reading
from hearts_tutor.course.drills import find_drill
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.page import Context
from hearts_tutor.pages.placement.contract import GoOn
from hearts_tutor.pages.placement.page import PlacementPage
from hearts_tutor.pages.table.records import hand_record
from hearts_tutor.progress import Answer, Store, placement
from hearts_tutor.progress.ladder import ladder
from hearts_tutor.progress.plan import MINED_THEMES, fitting_drill
from hearts_tutor.progress.ratings import rating_of
from hearts_tutor.progress.standing import standing_from

from .ladder import Solver, by_eye, by_level, reviewed

SETTLING = 20  # answers that are left out while a rating finds its level
FIRST_FRESH_DEAL = 100_000  # beyond those on which the levels were measured


def check_practice(answers: int) -> None:
    print(f"Practice on every theme in turn, {answers} answers, less the first {SETTLING}")
    learners: dict[str, Solver] = {level: partial(by_level, level) for level in LEVELS[:-1]}
    learners |= {f"blur {blur}": partial(by_eye, blur) for blur in (12, 6, 3)}
    for name, solve in learners.items():
        store, rng, results = Store(None), random.Random(1), []
        for number in range(answers):
            theme = MINED_THEMES[number % len(MINED_THEMES)]
            drill = find_drill(fitting_drill(store, theme))
            results.append(solve(drill.view, rng) in drill.accept)
            store.add_answer(Answer("drill", drill.id, theme, results[-1]))
        print(f"  {name:8} {fmean(results[SETTLING:]):.0%} right, rated {rating_of(store)}")


def check_standing(deals: int) -> None:
    print(f"Standing, in samples of {deals} fresh deals: level named rightly / range holds it")
    rng = random.Random(0)
    for level in LEVELS[:-1]:
        played = (reviewed(level, FIRST_FRESH_DEAL + number).deal for number in range(deals))
        hands = [hand_record(deal, game="g", number=1, levels=["steady"]) for deal in played]
        truth, row = ladder().levels[level].lost, []
        for size in (5, 20, 100):
            samples = (standing_from(rng.choices(hands, k=size)) for _ in range(1000))
            found = [standing for standing in samples if standing]
            named = fmean(standing.level == level for standing in found)
            held = fmean(standing.least <= truth <= standing.most for standing in found)
            row.append(f"{size} hands {named:.0%} / {held:.0%}")
        print(f"  {level:8} {', '.join(row)}")


def _placed(is_right: Callable[[Choice | Reading], bool]) -> int:
    """How many of the tested lessons the placement lets this learner skip."""
    page = PlacementPage(Context(Store(None), shipped_judge()))
    while question := page.round.question:
        exercise = question.exercise()
        assert isinstance(exercise, Choice | Reading)
        page.round.mark("right" if is_right(exercise) else "missed")
        page.handle(GoOn())
    skipped = LESSONS[: placement.lessons_skipped(page.store)]
    return sum(lesson in skipped for lesson in placement.TESTED)


def check_placement(each: int) -> None:
    """A learner gets 85% right on the lessons that they know, and else plays like Gentle."""
    rng, errors = random.Random(0), Counter[int]()

    def is_right(themes: list[str], exercise: Choice | Reading) -> bool:
        if exercise.theme in themes:
            return rng.random() < 0.85
        if isinstance(exercise, Reading):
            return rng.random() < 1 / len(exercise.choices)
        return by_level("gentle", exercise.view, rng) in exercise.accept

    for known in [*range(len(placement.TESTED) + 1)] * each:
        themes = [lesson.theme for lesson in placement.TESTED[:known]]
        errors[_placed(partial(is_right, themes)) - known] += 1
    found = list(errors.elements())
    print(
        f"Placement of {len(found)} learners: {fmean(e == 0 for e in found):.0%} exact, "
        f"{fmean(abs(e) <= 1 for e in found):.0%} within a lesson, "
        f"{fmean(e > 1 for e in found):.0%} skip two or more too many; median {median(found):+}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=300)
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--each", type=int, default=20, help="learners for each right lesson")
    args = parser.parse_args()
    check_practice(args.answers)
    check_placement(args.each)
    check_standing(args.deals)


if __name__ == "__main__":
    main()
