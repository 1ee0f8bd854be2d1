"""Tries the ladder on simulated learners of known strength: python -m tools.check_ladder"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from statistics import fmean, median

from hearts_tutor.bots import LEVELS
from hearts_tutor.course import LESSONS, Choice, Reading, lesson_for
from hearts_tutor.course.drills import MINED_THEMES
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.page import Context
from hearts_tutor.pages.placement.contract import GoOn
from hearts_tutor.pages.placement.page import PlacementPage
from hearts_tutor.pages.table.records import hand_record
from hearts_tutor.pages.today.round import new_round
from hearts_tutor.progress import Answer, Store, placement
from hearts_tutor.progress.ladder import ladder
from hearts_tutor.progress.standing import standing_from

from .ladder import reviewed
from .panel import Solver, by_level, learners

SETTLING = 20  # answers that are left out while a rating finds its level
RECALL = 0.5  # the chance of remembering a missed drill's answer when it comes back
UNSEEN_BLURS = (12, 6, 3)  # learners who were not on the panel that rated the drills
FIRST_FRESH_DEAL = 100_000  # beyond those on which the levels were measured


def _practise(solve: Solver, themes: list[str | None], seed: int) -> tuple[float, float]:
    """A round of Today's practice on each theme: the share right of new drills, and of all."""
    store, rng = Store(None), random.Random(seed)
    for lesson in map(lesson_for, MINED_THEMES):
        store.add_answer(Answer("exercise", lesson.exercise_ids[0], lesson.theme, True))
    results: list[tuple[bool, bool]] = []
    for theme in themes:
        round = new_round(store, theme)
        while question := round.ask(store):
            drill = question.exercise()
            if isinstance(drill, Choice):  # a bot cannot sit a counting drill
                recalls = question.was_due and rng.random() < RECALL
                right = recalls or solve(drill.view, rng) in drill.accept
                results.append((right, question.was_due))
                store.add_answer(Answer("drill", drill.id, drill.theme, right))
            round.go_on()
    settled = results[SETTLING:]
    return fmean(right for right, due in settled if not due), fmean(right for right, _ in settled)


def check_practice(rounds: int, each: int) -> None:
    print(f"Practice: {each} learners of each kind, {rounds} rounds, less {SETTLING} answers")
    for name, solve in learners(*UNSEEN_BLURS).items():
        in_turn: list[str | None] = list(islice(cycle(MINED_THEMES), rounds))
        by_theme = fmean(_practise(solve, in_turn, seed)[0] for seed in range(each))
        mixed = [_practise(solve, [None] * rounds, seed) for seed in range(each)]
        new, whole = map(fmean, zip(*mixed, strict=True))
        print(
            f"  {name:8} every theme in turn {by_theme:.0%}; "
            f"the daily mix {new:.0%}, or {whole:.0%} with the repeats",
            flush=True,
        )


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
    parser.add_argument("--rounds", type=int, default=24)
    parser.add_argument("--learners", type=int, default=3, help="of each kind, in practice")
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--each", type=int, default=20, help="learners for each right lesson")
    args = parser.parse_args()
    check_practice(args.rounds, args.learners)
    check_placement(args.each)
    check_standing(args.deals)


if __name__ == "__main__":
    main()
