"""The one runner of exercises: ask, nudge, mark, punish, and ask again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from ..coach import Example, hint, show_me, why_not
from ..course import AnyExercise, Choice, Reading, steps_of
from ..game import Cards, HeartsError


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
    punishment: Example | None = None


class Runner:
    """Takes a learner through some exercises, in order."""

    verdict: Verdict | None  # None while the question is open
    help: Help
    _misses: int

    def __init__(
        self, exercises: Sequence[AnyExercise], report: Callable[[Attempt], object] | None = None
    ) -> None:
        if not exercises:
            raise HeartsError("There must be at least one exercise to run.")
        self.exercises = tuple(exercises)
        self._report = report
        self._begin(0)

    @property
    def exercise(self) -> AnyExercise:
        return self.exercises[self.number]

    @property
    def step(self) -> Choice | Reading:
        return steps_of(self.exercise)[self.step_number]

    @property
    def next_step(self) -> Choice | Reading | None:
        """The rest of this exercise, if it is several tricks in a row."""
        return next(iter(steps_of(self.exercise)[self.step_number + 1 :]), None)

    @property
    def right(self) -> bool:
        """Whether the question on show has been answered rightly."""
        return self.verdict is not None and self.verdict.correct

    @property
    def solved(self) -> bool:
        return self.right and self.next_step is None

    @property
    def finished(self) -> bool:
        return self.solved and self.number + 1 == len(self.exercises)

    @property
    def question(self) -> str:
        usual = "Which card do you play?" if self.step.view.play else "Which three do you pass?"
        return self.step.question or usual

    @property
    def nudge(self) -> str | None:
        """The nudge, once it has been asked for or earned."""
        if not self.help:
            return None
        if isinstance(self.step, Reading):
            return self.step.nudge or "Go through the tricks so far, one at a time."
        return self.step.nudge or hint(self.step.view).nudge

    @property
    def solution(self) -> Cards | str | None:
        """A right answer, once it has been asked for."""
        if self.help < Help.ANSWER:
            return None
        if isinstance(self.step, Reading):
            return self.step.answer
        hinted = Cards(hint(self.step.view).cards)
        return hinted if hinted in self.step.accept else min(self.step.accept, key=str)

    def answer(self, given: str) -> None:
        if self.verdict:
            raise HeartsError("That question has been answered.")
        step = self.step
        self.verdict = (
            _read(step, given) if isinstance(step, Reading) else _move(step, Cards(given))
        )
        if self.solved or not self.right:
            self._tell(self.right)

    def try_again(self) -> None:
        """Put the position back. A second miss earns the nudge."""
        if self.verdict and not self.right:
            self.verdict = None
            self.help = max(self.help, Help.NUDGE if self._misses > 1 else Help.NONE)

    def ask_for_help(self) -> None:
        """First the nudge, then the answer, which the learner must still give."""
        if self.verdict or self.help is Help.ANSWER:
            return
        self.help = Help(self.help + 1)
        self._helped = True
        if self.help is Help.ANSWER and not self._misses:
            self._tell(correct=False)

    def go_on(self) -> None:
        """To the next turn of this hand, or else the next exercise."""
        if self.right and self.next_step:
            self.step_number += 1
            self.verdict, self.help = None, Help.NONE
        elif self.solved and not self.finished:
            self._begin(self.number + 1)

    def start_again(self) -> None:
        """The same exercise once more. Having seen the answer, it is no first try."""
        self._begin(self.number)
        self._first_try = False

    def _begin(self, number: int) -> None:
        self.number, self.step_number = number, 0
        self.verdict = None
        self.help = Help.NONE
        self._misses, self._first_try, self._helped = 0, True, False

    def _tell(self, correct: bool) -> None:
        attempt = Attempt(self.exercise, correct, self._first_try, self._helped)
        self._first_try = False
        self._misses += not correct
        if self._report:
            self._report(attempt)


def _read(step: Reading, given: str) -> Verdict:
    if step.accepts(given):
        return Verdict(given, True, step.why)
    return Verdict(given, False, step.why_not.get(given, "Have another look at the cards."))


def _move(step: Choice, cards: Cards) -> Verdict:
    if step.accepts(cards):
        return Verdict(cards, True, step.why or _praise(step, cards))
    contrast = why_not(step.view, cards)
    written = next((step.why_not[card.code] for card in cards if card.code in step.why_not), None)
    reason = written or contrast.drawback
    return Verdict(
        cards, False, reason, contrast.regret, show_me(step.view, cards, theme=step.theme)
    )


def _praise(step: Choice, cards: Cards) -> str:
    advice = hint(step.view)
    same = cards == Cards(advice.cards)
    return advice.reason if same else f"That is as good as Sharp's own choice: “{advice.reason}”"
