"""Splits what a choice gives up into its parts, and finds the largest."""

from dataclasses import dataclass
from typing import Literal

from ..game import Card, Cards
from .scene import Scene

Kind = Literal["card", "your moon", "their moon", "game"]
MOON_WORTH = 13  # against the table's average, on top of the points that a moon wipes out


@dataclass(frozen=True)
class Cause:
    kind: Kind
    culprit: Card | None = None  # the card of this hand that goes on to win more
    by_the_queen: bool = False  # whether it is the Q♠ that it wins, rather than hearts


def cause_of(s: Scene, cards: Cards) -> Cause:
    """Why `cards` are worse than the hint."""
    worse, better = s.price(cards), s.price(s.hinted)
    in_points = worse.cost - better.cost
    # Points already taken count only if the moon fails, so they are the moon's doing.
    own_moon = (MOON_WORTH + s.view.points[0]) * (better.own_moon - worse.own_moon)
    their_moon = MOON_WORTH * (worse.moon_risk - better.moon_risk)
    parts: dict[Kind, float] = {
        "card": in_points - own_moon - their_moon,
        "your moon": own_moon * (2 if s.aim == "shoot" else 1),
        "their moon": their_moon,
    }
    kind = max(parts, key=parts.__getitem__)
    if worse.win_chance is not None and in_points < s.gap(cards) / 4 > parts[kind] / 2:
        kind = "game"
    return card_cause(s, cards) if kind == "card" else Cause(kind)


def card_cause(s: Scene, cards: Cards) -> Cause:
    """The card whose danger rises most."""
    worse, better = s.dangers(cards), s.dangers(s.hinted)
    rises = {card: worse[card].points - better[card].points for card in s.hand}
    culprit = max(s.hand if s.view.play else s.hand - cards, key=lambda c: (rises[c], c))
    queen = 13 * (worse[culprit].queen - better[culprit].queen)
    return Cause("card", culprit, queen > rises[culprit] / 2)
