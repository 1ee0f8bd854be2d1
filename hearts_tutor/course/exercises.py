"""The kinds of exercise, and the one way to mark them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..coach import JUDGE_ERROR, analyse, hint
from ..game import Card, Cards, CardsLike, HeartsError, IllegalMove, View


@dataclass(frozen=True, kw_only=True)
class Step:
    """One question about one position. The coach supplies any words that are left empty.

    Its repr can reach a page's source, so nothing that tells the answer is in it.
    """

    id: str
    theme: str
    view: View
    question: str = ""
    nudge: str = field(default="", repr=False)  # names the idea, never the answer
    why: str = field(default="", repr=False)  # shown once the answer is known
    # By card code, or by choice.
    why_not: Mapping[str, str] = field(default_factory=dict, hash=False, repr=False)
    difficulty: int = 1  # from 1, the easiest, to 5
    breaks_rule: bool = False  # the lesson's rule of thumb is wrong here

    @property
    def asks(self) -> str:
        usual = "Which card do you play?" if self.view.play else "Which three do you pass?"
        return self.question or usual

    @property
    def idea(self) -> str:
        """The theme that an example must show: with totals, it is the game's result."""
        return "score" if any(self.view.totals) else self.theme

    def _repr_html_(self) -> str:
        return self.view._repr_html_() or ""


@dataclass(frozen=True, kw_only=True)
class Choice(Step):
    """Which card to play, or which three to pass."""

    accept: frozenset[Cards] = field(repr=False)
    tempting: Cards | None = field(default=None, repr=False)

    @property
    def kind(self) -> str:
        return "card" if self.view.play else "pass"

    def accepts(self, answer: CardsLike) -> bool:
        """Whether the answer is right. One that breaks the rules raises `IllegalMove`."""
        cards = Cards(answer)
        if self.view.play is None:
            if len(cards) != 3 or cards - self.view.hand:
                raise IllegalMove("A pass is three cards from your hand.")
        elif len(cards) != 1:
            raise IllegalMove(f"A play is one card, not {len(cards)}.")
        elif objection := self.view.objection(cards[0]):
            raise IllegalMove(objection)
        return cards in self.accept


@dataclass(frozen=True, kw_only=True)
class Reading(Step):
    """A question about the position, with answers to choose from."""

    choices: tuple[str, ...]
    answer: str = field(repr=False)
    watch: bool = False  # the tricks are played out once, and then must be remembered

    kind = "reading"

    def accepts(self, answer: str) -> bool:
        if answer not in self.choices:
            raise HeartsError(f"The answer must be one of: {', '.join(self.choices)}.")
        return answer == self.answer


@dataclass(frozen=True, kw_only=True)
class Line:
    """Several tricks in a row: each step is a later turn in the same hand."""

    id: str
    theme: str
    steps: tuple[Choice, ...] = field(repr=False)  # each shows the answer to the one before
    difficulty: int = 1

    kind = "line"

    def _repr_html_(self) -> str:
        return self.steps[0]._repr_html_() or ""


type AnyExercise = Choice | Reading | Line


def steps_of(exercise: AnyExercise) -> tuple[Choice | Reading, ...]:
    return exercise.steps if isinstance(exercise, Line) else (exercise,)


def any_of(cards: CardsLike) -> frozenset[Cards]:
    """Each of these cards, as an answer of its own."""
    return frozenset(Cards(Card(card)) for card in Cards(cards))


def good_answers(view: View) -> frozenset[Cards]:
    """Every card or pass that the judge cannot tell from the best."""
    return frozenset(Cards(one.cards) for one in analyse(view) if one.regret <= JUDGE_ERROR)


def judged(id: str, view: View, question: str = "") -> Choice:
    """Any position as an exercise, with the judge's answers and the coach's words."""
    return Choice(
        id=id, theme=hint(view).theme, view=view, question=question, accept=good_answers(view)
    )
