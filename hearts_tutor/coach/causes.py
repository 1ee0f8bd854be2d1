"""Splits what a choice gives up into its parts, and finds the largest."""

from dataclasses import dataclass, field
from typing import Literal

from ..game import QUEEN, Card, Cards
from ..judge import Danger, split
from .scene import Scene
from .standings import loses_the_game, misses_the_win

type Kind = Literal["card", "your moon", "their moon", "game"]
PLAINER = 1.3  # a third card is blamed only if it rises this much more than the two compared


@dataclass(frozen=True)
class Cause:
    kind: Kind
    culprit: Card | None = None  # the card of this hand that goes on to win more
    by_the_queen: bool = False  # whether it is the Q♠ that it wins, rather than hearts
    rise: float = field(default=0, compare=False)  # in the points that it wins
    for_the_bonus: bool = False  # the points are those of the bonus card, which is missed


def cause_of(s: Scene, cards: Cards) -> Cause:
    """Why `cards` are worse than the hint."""
    worse, better = s.price(cards), s.price(s.hinted)
    if loses_the_game(s, cards[0]) or misses_the_win(s, cards[0]):
        return Cause("game")
    cost = split(better, worse)
    # Points already taken count only if the moon fails, so they are the moon's doing.
    sunk = s.view.points[0] * (better.own_moon - worse.own_moon)
    parts: dict[Kind, float] = {
        "card": cost.hearts + cost.queen + cost.bonus - sunk,
        "your moon": (cost.own_moon + sunk) * (2 if s.aim == "shoot" else 1),
        "their moon": cost.their_moon,
    }
    # The parts share the judge's error, which can make something of a chance that has not moved.
    if worse.own_moon >= better.own_moon:
        del parts["your moon"]
    if worse.moon_risk <= better.moon_risk:
        del parts["their moon"]
    kind = max(parts, key=parts.__getitem__)
    # Near the end every point counts towards the game too, so the game is blamed only for the rest.
    if cost.game > 3 * max(sum(cost) - cost.game, parts[kind] / 2):
        kind = "your moon" if s.plan.shooting and "your moon" in parts else "game"
    mostly_the_bonus = cost.bonus > cost.hearts + cost.queen and worse.bonus < better.bonus
    if kind == "card" and s.bonus and (mostly_the_bonus or sum(s.view.points) == 26):
        return Cause(kind, for_the_bonus=True)
    cause = card_cause(s, cards) if kind == "card" else Cause(kind)
    no_card_to_blame = kind == "card" and cause.rise < 0.1
    return Cause("game") if no_card_to_blame and worse.win_chance is not None else cause


def card_cause(s: Scene, cards: Cards) -> Cause:
    """The card whose danger rises most. The two cards compared are the plainer causes."""
    worse, better = s.dangers(cards), s.dangers(s.hinted)

    def rise(now: Cards, otherwise: Cards) -> Danger:
        more, less = [worse[card] for card in now], [better[card] for card in otherwise]
        return Danger(
            sum(each.hearts for each in more) - sum(each.hearts for each in less),
            sum(each.queen for each in more) - sum(each.queen for each in less),
        )

    def weight(card: Card) -> float:
        return rises[card].points * (PLAINER if s.view.play and card in cards | s.hinted else 1)

    # Equal cards share their danger, so a run rises as one, and one card answers for it.
    # A pass has no trick to tell of, so there each card answers for itself.
    runs = s.runs(s.hand - cards) if s.view.play else map(Cards, (s.hand - cards)[::-1])
    rises = {(run & s.hinted or run)[-1]: rise(run, run) for run in runs}
    card = cards[0]
    # A higher card would have won this trick too, so winning it is not what is wrong.
    wins_less = s.view.play and s.following and card < s.hinted[0] and card != QUEEN
    if s.view.play and s.may_win(card) and not wins_less:
        equals = s.equals(card)
        rises = {top: each for top, each in rises.items() if top not in equals}
        rises[card] = rise(equals, equals)
        if rises[card].points > 0:
            rises[card] = max(rises[card], rise(cards, s.hinted), key=lambda each: each.points)
    culprit = max(rises, key=weight)
    most = rises[culprit]
    return Cause("card", culprit, most.points < 26 * most.queen, most.points)
