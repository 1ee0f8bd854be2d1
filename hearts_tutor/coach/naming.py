"""Sharp takes the first technique that offers its card. Another may say better what it is for."""

from ..bots.techniques import Situation, moons, scoring
from ..game import QUEEN, Card, Suit

_FIT_A_MOON = {*moons.SHOOTING, *scoring.NEAR_THE_END, *scoring.BONUS}  # the rest avoid points
_LAST_RESORTS = ("hope to be beaten", "cash a winner")
_FOR_A_HIGH_CARD = (None, "dump a danger", "dump a high heart", "throw high", "shorten a suit")


def best_name(s: Situation, card: Card, technique: str | None) -> str | None:
    if card == QUEEN and s.trick and card not in s.takers and technique in (None, "keep a stopper"):
        return "drop the queen" if s.following else "dump the queen"
    if s.plan.shooting:
        return technique if technique in _FIT_A_MOON else _for_a_moon(s, card)
    if card in (QUEEN, s.bonus):
        return technique
    if technique == "keep a stopper" and not s.threat and s.stopper and not s.stopper.points:
        technique = "keep a winner" if s.following else None  # no moon has begun
    if s.leading:
        return _lead(s, card, technique)
    if s.following:
        return _follow(s, card, technique)
    return _throw(s, card, technique) if technique in _FOR_A_HIGH_CARD else technique


def _for_a_moon(s: Situation, card: Card) -> str | None:
    if s.leading:
        return "drive out a stopper" if s.out.above(card) else "run your winners"
    return None


def _lead(s: Situation, card: Card, technique: str | None) -> str | None:
    high = s.height(card) > 0.7 and card not in s.catchers and bool(s.out.of(card.suit))
    alone = len(s.hand.of(card.suit)) == 1 and len(s.hand) > 3 < len(s.out.of(card.suit))
    if alone and technique in _LAST_RESORTS and (s.queen_mine or not (high and card.points)):
        return "clear a short suit"
    if high and technique in (None, "cash a winner") and not s.out.above(card):
        return "cash a winner"
    meant_to_lose = technique in (None, "lead a middle card", "hope to be beaten")
    return "lead high early" if high and meant_to_lose else technique


def _follow(s: Situation, card: Card, technique: str | None) -> str | None:
    top = s.legal[-1]
    top_is_kept = top not in s.equals(card) and s.height(top) >= 0.75
    if technique == "keep a winner" and not top_is_kept:
        technique = None
    if s.clean_trick and top_is_kept and technique in (None, "stay low", "keep an exit"):
        return "keep a winner"  # on the free trick, winning is nothing to fear
    if s.clean_trick and technique == "stay low":
        return None
    risky = s.catches_queen(card) and card in s.takers and len(s.guards) < 3
    return technique or ("risk a high spade" if risky else None)


def _throw(s: Situation, card: Card, technique: str | None) -> str | None:
    held, height = s.hand.of(card.suit), s.height(card)
    if card.suit is Suit.HEARTS:
        if card == held[-1] and (height < 0.4 or not s.out.of(card.suit)):
            return "give a heart"
        return "dump a high heart" if height >= 0.4 and s.out.below(card) else None
    if not s.out.of(card.suit):
        return "throw a dead card"
    if len(held) <= 2 < len(s.hand) - 1 and (height < 0.6 or technique == "shorten a suit"):
        return "make a void" if len(held) == 1 else "shorten a suit"
    if height < 0.3:
        return None
    lower = s.hand.below(card) - QUEEN
    unguarded = len(lower) < 3 and not lower & s.equals(card)
    return technique if technique == "dump a danger" and unguarded else "throw high"
