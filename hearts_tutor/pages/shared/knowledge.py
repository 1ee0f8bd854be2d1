"""What a careful player would remember: the cards still out, the pass and the tricks so far."""

from functools import lru_cache

from ...coach import TableReading, certainties, guesses
from ...game import NAMES, Suit, View
from ...judge import Judge
from ..page import Snapshot
from .felt import CardCode, ShownTrick, codes, show_trick


class SuitOut(Snapshot, frozen=True):
    name: str
    symbol: str
    out: list[CardCode]


class PassedCards(Snapshot, frozen=True):
    label: str
    cards: list[CardCode]
    played: list[CardCode]


class ShownReading(Snapshot, frozen=True):
    text: str
    evidence: str


class Knowledge(Snapshot, frozen=True):
    suits: list[SuitOut]
    passes: list[PassedCards]
    certain: list[ShownReading]
    likely: list[ShownReading]


class ShownTricks(Snapshot, frozen=True):
    names: list[str]
    tricks: list[ShownTrick]


def show_knowledge(view: View, judge: Judge, guessed_from: View | None) -> Knowledge:
    """With no view to guess from, it has only what is certain."""
    gave = f"You passed {NAMES[view.receiver]}" if view.receiver else "You passed"
    got = f"{NAMES[view.giver]} passed you" if view.giver else "You received"
    return Knowledge(
        suits=[SuitOut(str(suit), suit.symbol, codes(view.out.of(suit))) for suit in Suit],
        passes=[
            PassedCards(label, codes(cards), codes(cards & view.played))
            for label, cards in ((gave, view.passed), (got, view.received))
            if cards
        ],
        certain=[*map(_shown, certainties(view))],
        likely=_likely(guessed_from, judge) if guessed_from else [],
    )


@lru_cache(maxsize=4)  # a hint or a menu changes nothing here
def _likely(view: View, judge: Judge) -> list[ShownReading]:
    return [*map(_shown, guesses(view, judge))]


def _shown(reading: TableReading) -> ShownReading:
    return ShownReading(reading.text, reading.evidence)


def show_tricks(view: View) -> ShownTricks:
    return ShownTricks(list(NAMES), [show_trick(trick) for trick in view.tricks])
