"""Splits what a choice gives up into its parts, and finds the largest."""

from dataclasses import dataclass
from typing import Literal

from ..game import Card, Cards
from ..judge import split
from .scene import Scene

Kind = Literal["card", "your moon", "their moon", "game"]


@dataclass(frozen=True)
class Cause:
    kind: Kind
    culprit: Card | None = None  # the card of this hand that goes on to win more
    by_the_queen: bool = False  # whether it is the Q♠ that it wins, rather than hearts


def cause_of(s: Scene, cards: Cards) -> Cause:
    """Why `cards` are worse than the hint."""
    worse, better = s.price(cards), s.price(s.hinted)
    cost = split(better, worse)
    # Points already taken count only if the moon fails, so they are the moon's doing.
    sunk = s.view.points[0] * (better.own_moon - worse.own_moon)
    parts: dict[Kind, float] = {
        "card": cost.hearts + cost.queen + cost.bonus - sunk,
        "your moon": (cost.own_moon + sunk) * (2 if s.aim == "shoot" else 1),
        "their moon": cost.their_moon,
    }
    kind = max(parts, key=parts.__getitem__)
    # Near the end every point counts towards the game too, so the game is blamed only for the rest.
    if cost.game > 3 * max(sum(cost) - cost.game, parts[kind] / 2):
        kind = "game"
    return card_cause(s, cards) if kind == "card" else Cause(kind)


def card_cause(s: Scene, cards: Cards) -> Cause:
    """The card whose danger rises most."""
    worse, better = s.dangers(cards), s.dangers(s.hinted)
    rises = {card: worse[card].points - better[card].points for card in s.hand}
    culprit = max(s.hand if s.view.play else s.hand - cards, key=lambda c: (rises[c], c))
    queen = 13 * (worse[culprit].queen - better[culprit].queen)
    return Cause("card", culprit, queen > rises[culprit] / 2)
