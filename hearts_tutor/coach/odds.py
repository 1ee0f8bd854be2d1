"""The chances that a good player would put on the hidden cards."""

from collections.abc import Iterable
from math import prod

from ..game import OTHERS, QUEEN, Card, Suit, View
from ..judge import Judge, whereabouts

ALL_BUT_CERTAIN = 0.97
PROBABLE = 0.6  # nothing less likely is called probable
POSSIBLE = 0.3  # nor is a name put to a guess
FAINT = 0.03  # the least chance of a moon that is spoken of


class Odds:
    def __init__(self, view: View, judge: Judge | None) -> None:
        self.view, self._chances = view, whereabouts(view, judge)

    def holds(self, seat: int, card: Card) -> float:
        return self._chances[card][seat - 1] if card in self.view.out else 0

    def holds_none(self, seat: int, cards: Iterable[Card]) -> float:
        return prod(1 - self.holds(seat, card) for card in cards)

    def void(self, seat: int, suit: Suit) -> float:
        return self.holds_none(seat, self.view.out.of(suit))

    def one_at_most(self, seat: int, suit: Suit) -> float:
        cards = self.view.out.of(suit)
        just = (self.holds(seat, card) * self.holds_none(seat, cards - card) for card in cards)
        return self.void(seat, suit) + sum(just)

    def all_follow(self, seats: Iterable[int], suit: Suit) -> float:
        """Voids in one suit seldom come together, so their chances add."""
        return max(0, 1 - sum(self.void(seat, suit) for seat in seats))

    @property
    def queen_suspect(self) -> int:
        return max(OTHERS, key=lambda seat: self.holds(seat, QUEEN))
