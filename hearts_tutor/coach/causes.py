"""Splits what a choice gives up into its parts, and finds the largest."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from ..game import Card, Cards
from ..judge import Danger, split
from .scene import Scene

Kind = Literal["card", "your moon", "their moon", "game"]
THIS_TRICK = 0.75  # points won at once are the plainer cause, even if a later card rises as much


@dataclass(frozen=True)
class Cause:
    kind: Kind
    culprit: Card | None = None  # the card of this hand that goes on to win more
    by_the_queen: bool = False  # whether it is the Q♠ that it wins, rather than hearts
    rise: float = field(default=0, compare=False)  # in the points that it wins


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

    def rise(now: Iterable[Card], otherwise: Iterable[Card]) -> Danger:
        more, less = [worse[card] for card in now], [better[card] for card in otherwise]
        return Danger(
            sum(each.hearts for each in more) - sum(each.hearts for each in less),
            sum(each.queen for each in more) - sum(each.queen for each in less),
        )

    # Equal cards share their danger, so a run rises as one, and its top card answers for it.
    rises = {run[-1]: rise(run, run) for run in s.runs(s.hand - cards)}
    if s.view.play and s.may_win(card := cards[0]):
        own, this_trick = rise(s.equals(card), s.equals(card)), rise(cards, s.hinted)
        others = [each.points for top, each in rises.items() if top not in s.equals(card)]
        if max(own.points, THIS_TRICK * this_trick.points * (own.points > 0)) >= max(
            others, default=0
        ):
            return Cause("card", card, worse[card].points < 26 * worse[card].queen, own.points)
    culprit = max(rises, key=lambda card: (rises[card].points, card))
    most = rises[culprit]
    return Cause("card", culprit, most.points < 26 * most.queen, most.points)
