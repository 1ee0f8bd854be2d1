"""What Sharp is playing for. It follows from the view alone, yet holds steady between turns."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from ...game import NO_CARDS, Card, Cards, Trick, View
from ...game.cards import BY_INDEX
from ...game.tricks import Play
from ...judge import Judge, Price, end_is_near
from . import proposals
from .moons import plan_by_rule_of_thumb
from .situation import Plan, Situation

type Aim = Literal["avoid", "shoot", "stop", "win"]

# Chances of a moon. It takes more to start than to go on, and more still to start again.
GO_ON, START, START_AGAIN = 0.07, 0.2, 0.45
STILL_FEARED, FEARED = 0.03, 0.2
TELLING, DECISIVE = 0.04, 0.15  # differences in those chances between two choices
_ACE_OF_HEARTS = Card("AH")


@lru_cache(maxsize=128)
def aim(view: View, judge: Judge) -> Aim:
    if _shooting(view, judge):
        return "shoot"
    if _stopping(view, judge):
        return "stop"
    return "win" if end_is_near(view.totals, view.rules) else "avoid"


def _shooting(view: View, judge: Judge) -> bool:
    if any(view.points[1:]):
        return False
    chance = min(judge.prices(view).values(), key=lambda price: price.shortfall).own_moon
    if not GO_ON <= chance < START_AGAIN:
        return chance >= START_AGAIN
    for turns_ago, earlier in enumerate(earlier_turns(view)):
        if aim(earlier, judge) == "shoot":
            return turns_ago == 0
        if chance < START:
            break
    return chance >= START


def _stopping(view: View, judge: Judge) -> bool:
    if not 0 < max(view.points[1:]) == sum(view.points) < 26:
        return False
    risk = max(price.moon_risk for price in judge.prices(view).values())
    if not STILL_FEARED <= risk < FEARED:
        return risk >= FEARED
    return aim(next(earlier_turns(view)), judge) == "stop"


def earlier_turns(view: View) -> Iterator[View]:
    """This seat's view at each of its past turns, the latest first, back to the pass."""
    if view.play is None:
        if view.passed:
            yield replace(view, passed=NO_CARDS)
        return
    plays, hand = list(view.play), view.hand
    order = bytes(card.index for _, card in plays)
    for place in reversed(range(len(plays))):
        seat, card = plays[place]
        if seat == 0:
            hand |= card
            yield replace(view, hand=hand, play=_replayed(plays[0][0], order[:place]))
    if view.passed and view.received:
        dealt = hand - view.received | view.passed
        yield replace(view, hand=dealt, play=None, passed=NO_CARDS, received=NO_CARDS)


@lru_cache(maxsize=256)
def _replayed(opener: int, cards: bytes) -> Play:
    return (
        _replayed(opener, cards[:-1]).after(BY_INDEX[cards[-1]]) if cards else Play(Trick(opener))
    )


def plan_with_judge(s: Situation, judge: Judge) -> Plan:
    """Which moon techniques bear on this choice. `s` is the situation with no plan."""
    if s.view.play is None:
        return Plan(shooting=_shooting(s.view, judge))
    priced = judge.prices(s.view)
    best = min(priced.values(), key=lambda price: price.shortfall)
    offer = next(proposals(s), None)
    usual: Price = priced[offer.cards.mask] if offer else best
    added_risk = {mask: price.moon_risk - best.moon_risk for mask, price in priced.items()}
    helpful = sum(mask for mask, risk in added_risk.items() if risk >= TELLING)
    sure_stopper = plan_by_rule_of_thumb(s.view).stoppers & s.legal & _ACE_OF_HEARTS
    matters = usual.moon_risk - best.moon_risk >= TELLING or max(added_risk.values()) >= DECISIVE
    for_the_moon = best.own_moon >= min(START, max(usual.own_moon + TELLING / 2, GO_ON))
    return Plan(
        shooting=for_the_moon and _shooting(s.view, judge),
        wary=matters or bool(sure_stopper),
        stoppers=Cards.from_mask(helpful) | sure_stopper,
    )
