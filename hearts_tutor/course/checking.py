"""Holds an exercise's answers against the judge's prices."""

import os
from collections.abc import Iterator, Set
from dataclasses import dataclass

from ..coach import JUDGE_ERROR, analyse
from ..game import Cards
from .exercises import AnyExercise, Choice, Line, Reading, good_answers, steps_of
from .passes import patterns, write_pattern

REAL_MISTAKE = 1.5  # the least that a tempting answer must give up, in points


@dataclass(frozen=True, repr=False)
class Report:
    """What the judge makes of an exercise. It is true when there is nothing to mend."""

    exercise: AnyExercise
    problems: tuple[str, ...]

    def __bool__(self) -> bool:
        return not self.problems

    def __repr__(self) -> str:
        name = f"“{self.exercise.id}”"
        if isinstance(self.exercise, Reading):
            return f"The position in {name} is possible. The judge does not mark a reading."
        if self.problems and "HEARTS_TUTOR_HIDES_ANSWERS" in os.environ:  # set for a served page
            return f"The judge disagrees with {name}. Check it in JupyterLab to see why."
        if self.problems:
            return "\n".join((f"The judge disagrees with {name}.", *self.problems))
        return f"The judge agrees with {name}."


def check_exercise(exercise: AnyExercise) -> Report:
    """Exactly the answers close to the best must be accepted, and the tempting one must cost."""
    problems = [
        f"Step {number}: {problem}" if isinstance(exercise, Line) else problem
        for number, step in enumerate(steps_of(exercise), 1)
        if isinstance(step, Choice)
        for problem in _problems(step)
    ]
    return Report(exercise, tuple(problems))


def _problems(step: Choice) -> Iterator[str]:
    yield from disagreements(step)
    if (good := good_answers(step.view)) != step.accept:
        yield f"The judge would write accept={written_answers(good, step)!r}."
    if step.tempting and (regret := _regrets(step)[step.tempting]) < REAL_MISTAKE:
        yield (
            f"{step.tempting} is meant as the tempting mistake, but gives up only "
            f"{regret:.2f} points. It should give up {REAL_MISTAKE} or more."
        )


def disagreements(step: Choice) -> Iterator[str]:
    """The worst answer that is accepted, and the best that is refused, if either is wrong."""
    regrets, good = _regrets(step), good_answers(step.view)
    if poor := step.accept - good:
        worst = max(poor, key=regrets.__getitem__)
        yield f"{worst} is accepted, but gives up {regrets[worst]:.1f} points."
    if missed := good - step.accept:
        best = min(missed, key=regrets.__getitem__)
        yield f"{best} is refused, but is within {JUDGE_ERROR} points of the best."


def _regrets(step: Choice) -> dict[Cards, float]:
    return {Cards(option.cards): option.regret for option in analyse(step.view)}


def written_answers(answers: Set[Cards], step: Choice) -> str | list[str]:
    if step.view.play:
        return Cards(cards[0] for cards in answers).codes
    return [write_pattern(pattern, step.view.hand) for pattern in patterns(answers, step.view.hand)]
