"""Techniques for the pass. Each says whether it accounts for one card, given the ten kept."""

from collections.abc import Callable

from ...game import QUEEN, TWO_OF_CLUBS, Card, Cards, Suit
from .situation import SIDE_SUITS, Situation

type PassTechnique = Callable[[Situation, Card, Cards], bool]
ENOUGH_GUARDS = 4


def pass_a_loser(s: Situation, card: Card, kept: Cards) -> bool:
    return s.plan.shooting and bool(s.out.above(card))


def pass_the_queen(s: Situation, card: Card, kept: Cards) -> bool:
    return card == QUEEN and len(s.guards) <= ENOUGH_GUARDS


def pass_a_high_spade(s: Situation, card: Card, kept: Cards) -> bool:
    return card in s.hand.above(QUEEN) and QUEEN not in kept and len(s.guards) <= ENOUGH_GUARDS


def pass_to_void(s: Situation, card: Card, kept: Cards) -> bool:
    return card.suit is not Suit.SPADES and not kept.of(card.suit)


def pass_a_high_heart(s: Situation, card: Card, kept: Cards) -> bool:
    return card.suit is Suit.HEARTS and card.rank >= 6 and _on_top(s, card, kept)


def pass_a_heart_you_can_beat(s: Situation, card: Card, kept: Cards) -> bool:
    return card.suit is Suit.HEARTS and card.rank >= 5 and bool(kept.above(card))


def pass_a_high_card(s: Situation, card: Card, kept: Cards) -> bool:
    return card.suit in SIDE_SUITS and card.rank >= 9 and _on_top(s, card, kept)


def pass_the_opening_lead(s: Situation, card: Card, kept: Cards) -> bool:
    return card == TWO_OF_CLUBS and bool(kept.of(Suit.CLUBS))


def keep_a_club_for_the_free_trick(s: Situation, card: Card, kept: Cards) -> bool:
    can_shed = TWO_OF_CLUBS not in kept and s.clean_trick
    return card.suit is Suit.CLUBS and can_shed and len(kept.above(card)) == 1


def pass_to_shorten(s: Situation, card: Card, kept: Cards) -> bool:
    return card.suit in SIDE_SUITS and len(kept.of(card.suit)) <= 2


def pass_a_spare_spade(s: Situation, card: Card, kept: Cards) -> bool:
    """With no high spade left to guard, running out of spades earns throws while others hunt."""
    return (
        card in s.guards
        and kept.of(Suit.SPADES) == kept.below(QUEEN)
        and len(kept.below(QUEEN)) < 2
    )


def pass_a_middle_card(s: Situation, card: Card, kept: Cards) -> bool:
    return card.suit in SIDE_SUITS and card.rank >= 7


def _on_top(s: Situation, card: Card, kept: Cards) -> bool:
    """Whether no card kept is really higher, with an unseen card between the two."""
    return not any(s.out.above(card).below(higher) for higher in kept.above(card))


TECHNIQUES: dict[str, PassTechnique] = {
    "pass a loser": pass_a_loser,
    "pass the queen": pass_the_queen,
    "pass a high spade": pass_a_high_spade,
    "pass to void": pass_to_void,
    "pass a high heart": pass_a_high_heart,
    "pass a heart you can beat": pass_a_heart_you_can_beat,
    "pass a high card": pass_a_high_card,
    "pass the opening lead": pass_the_opening_lead,
    "keep a club for the free trick": keep_a_club_for_the_free_trick,
    "pass to shorten": pass_to_shorten,
    "pass a middle card": pass_a_middle_card,
    "pass a spare spade": pass_a_spare_spade,
}


def technique_for(s: Situation, card: Card, passed: Cards) -> str | None:
    fitting = (id for id, fits in TECHNIQUES.items() if fits(s, card, s.hand - passed))
    return next((id for id in fitting if id == "pass a loser" or not s.plan.shooting), None)


def pass_by_rule_of_thumb(s: Situation) -> Cards:
    """The three cards that are most trouble, taken one at a time."""
    kept = s.hand
    for _ in range(3):
        kept -= max(kept, key=lambda card: _trouble(s, card, kept))
    return s.hand - kept


def _trouble(s: Situation, card: Card, kept: Cards) -> float:
    if s.plan.shooting:
        return -card.rank - len(kept.of(card.suit))
    if card.suit is Suit.SPADES:
        return 30 + card.points if card >= QUEEN and len(s.guards) < ENOUGH_GUARDS else -20
    if s.bonus and card.suit is s.bonus.suit and card >= s.bonus:
        return -10
    held = kept.of(card.suit)
    low_cover = sum(other.rank <= 5 for other in held)
    voids = card.suit in SIDE_SUITS and len(held) <= len(kept) - 10
    return card.rank - 2 * low_cover + 5 * voids + card.points
