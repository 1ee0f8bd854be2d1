"""The one way through exercises: ask, nudge, mark, and ask again."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from msgspec import Struct

from ...coach import hint, why_not
from ...course import AnyExercise, Choice, Reading, steps_of
from ...game import Cards, HeartsError
from ...judge import Judge

FORGOTTEN_SECONDS = 3600  # any sooner, and a repeat tests memory of the answer


class Help(IntEnum):
    NONE = 0
    NUDGE = 1
    ANSWER = 2


@dataclass(frozen=True)
class Attempt:
    """A wrong answer, or the right one that ends an exercise."""

    exercise: AnyExercise
    correct: bool
    first_try: bool
    helped: bool


@dataclass(frozen=True)
class Verdict:
    answer: Cards | str
    correct: bool
    reason: str
    regret: float = 0


class Place(Struct, omit_defaults=True):
    """How far the learner has got. It holds only what they did, and no right answer."""

    number: int = 0
    step: int = 0
    given: str | None = None
    help: Help = Help.NONE
    misses: int = 0
    helped: bool = False
    first_try: bool = True
    tried_at: float = 0
    watched: bool = False
    picked: str = ""
    shows_example: bool = False


class Sitting:
    """Takes a learner through some exercises, in order."""

    def __init__(
        self, exercises: Sequence[AnyExercise], judge: Judge, report: Callable[[Attempt], object]
    ) -> None:
        if not exercises:
            raise HeartsError("There must be at least one exercise to run.")
        self.exercises, self.judge, self._report = tuple(exercises), judge, report
        self.place = Place()
        self.verdict: Verdict | None = None  # None while the question is open

    def resume(self, place: Place) -> None:
        """A place that no longer fits the exercises is refused."""
        steps = [steps_of(one) for one in self.exercises[place.number : place.number + 1]]
        if not steps or place.step >= len(steps[0]):
            raise HeartsError("The exercise has been shortened.")
        step = steps[0][place.step]
        self.verdict = None if place.given is None else self._mark(step, place.given)
        self.place = place

    @property
    def exercise(self) -> AnyExercise:
        return self.exercises[self.place.number]

    @property
    def step(self) -> Choice | Reading:
        return steps_of(self.exercise)[self.place.step]

    @property
    def next_step(self) -> Choice | Reading | None:
        """The rest of this exercise, if it is several tricks in a row."""
        return next(iter(steps_of(self.exercise)[self.place.step + 1 :]), None)

    @property
    def right(self) -> bool:
        """Whether the question on show has been answered rightly."""
        return self.verdict is not None and self.verdict.correct

    @property
    def solved(self) -> bool:
        return self.right and self.next_step is None

    @property
    def finished(self) -> bool:
        return self.solved and self.place.number + 1 == len(self.exercises)

    @property
    def is_fresh(self) -> bool:
        """Whether the last attempt is long enough ago for another to be a test."""
        return time.time() - self.place.tried_at > FORGOTTEN_SECONDS

    @property
    def nudge(self) -> str | None:
        """The nudge, once it has been asked for or earned."""
        if not self.place.help:
            return None
        if isinstance(self.step, Reading):
            return self.step.nudge or "Go through the tricks so far, one at a time."
        return self.step.nudge or hint(self.step.view, self.judge).nudge

    @property
    def solution(self) -> Cards | str | None:
        """A right answer, once it has been asked for."""
        if self.place.help < Help.ANSWER:
            return None
        if isinstance(self.step, Reading):
            return self.step.answer
        hinted = Cards(hint(self.step.view, self.judge).cards)
        return hinted if hinted in self.step.accept else min(self.step.accept, key=str)

    def answer(self, given: str) -> None:
        if self.verdict:
            raise HeartsError("That question has been answered.")
        self.verdict = self._mark(self.step, given)
        self.place.given, self.place.picked, self.place.shows_example = given, "", False
        if self.solved or not self.right:
            self._tell(self.right)

    def try_again(self) -> None:
        """Put the position back. A second miss earns the nudge."""
        if self.verdict and not self.right:
            place = self.place
            self.verdict = place.given = None
            place.help = max(place.help, Help.NUDGE if place.misses > 1 else Help.NONE)

    def ask_for_help(self) -> None:
        """First the nudge, then the answer, which the learner must still give."""
        place = self.place
        if self.verdict or place.help is Help.ANSWER:
            return
        place.help, place.helped = Help(place.help + 1), True
        if place.help is Help.ANSWER and not place.misses:
            self._tell(correct=False)

    def go_on(self) -> None:
        """To the next turn of this hand, or else the next exercise."""
        place = self.place
        if self.right and self.next_step:
            place.step, place.given, place.help = place.step + 1, None, Help.NONE
            self.verdict = None
        elif self.solved and not self.finished:
            self.resume(Place(place.number + 1))

    def start_again(self) -> None:
        if self.solved:
            place = self.place
            self.resume(Place(place.number, first_try=self.is_fresh, tried_at=place.tried_at))

    def _tell(self, correct: bool) -> None:
        place = self.place
        attempt = Attempt(self.exercise, correct, place.first_try, place.helped)
        place.first_try, place.tried_at = False, time.time()
        place.misses += not correct
        self._report(attempt)

    def _mark(self, step: Choice | Reading, given: str) -> Verdict:
        if isinstance(step, Reading):
            if step.accepts(given):
                return Verdict(given, True, step.why)
            usual = "Watch the tricks again." if step.watch else "Have another look at the cards."
            return Verdict(given, False, step.why_not.get(given, usual))
        cards = Cards(given)
        if step.accepts(cards):
            return Verdict(cards, True, step.why or self._praise(step, cards))
        contrast = why_not(step.view, cards, self.judge)
        written = (step.why_not[card.code] for card in cards if card.code in step.why_not)
        return Verdict(cards, False, next(written, contrast.drawback), contrast.regret)

    def _praise(self, step: Choice, cards: Cards) -> str:
        advice = hint(step.view, self.judge)
        if cards == Cards(advice.cards):
            return advice.reason
        return f"That is as good as Sharp’s own choice: “{advice.reason}”"
