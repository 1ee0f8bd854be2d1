"""Rough dangers and whereabouts, by counting cards."""

from typing import NamedTuple

from ..game import OTHERS, QUEEN, Card, Cards, View
from ..judge import Judge


class Danger(NamedTuple):
    hearts: float
    queen: float
    points: float


def dangers(judge: Judge, view: View, cards: Cards) -> dict[Card, Danger]:
    """Shares out the forecast points by how high and how bare each card is."""
    price, trick = judge.prices(view)[cards.mask], view.trick
    queen = price.queen_risk * (QUEEN not in view.taken[0])

    def weight(card: Card) -> float:
        if card in cards and (not view.play or (trick and card not in view.hand.above(trick.best))):
            return 0
        height = len(view.out.below(card)) / max(1, len(view.out.of(card.suit)))
        return (
            height**2 / (1 + len((view.hand - cards).below(card)))
            + (card == QUEEN)
            + 5 * (card in cards)
        )

    total = sum(map(weight, view.hand)) or 1
    hearts = min(3 + price.cost / 2, 13 - len(view.played & view.out))
    shares = {card: weight(card) / total for card in view.hand}
    return {c: Danger(hearts * x, queen * x, (hearts + 13 * queen) * x) for c, x in shares.items()}


def whereabouts(judge: Judge, view: View) -> dict[Card, tuple[float, ...]]:
    holders = {card: view.holders(card) for card in view.out}
    return {c: tuple((seat in who) / len(who) for seat in OTHERS) for c, who in holders.items()}
