"""Techniques for following suit. Each yields the cards that it would play, best first."""

from collections.abc import Iterator

from ...game import QUEEN, Card, Suit
from .situation import Situation


def drop_the_queen(s: Situation) -> Iterator[Card]:
    if QUEEN in s.losers:
        yield QUEEN


def use_the_free_trick(s: Situation) -> Iterator[Card]:
    if s.clean_trick:
        yield s.legal[-1]


def shed_a_high_spade(s: Situation) -> Iterator[Card]:
    """Play the A♠ or K♠ at a moment when the queen cannot fall on it."""
    if (high := s.catchers & s.legal) and QUEEN not in s.held_later and s.trick.points <= 1:
        yield high[-1]


def take_a_clean_trick(s: Situation) -> Iterator[Card]:
    """Last to play, with no points on the table: a dangerous card can go for nothing."""
    can_get_out = any(s.height(card) < 0.3 for card in s.bottoms(s.hand - QUEEN))
    if s.last and not s.trick.points and s.losers and can_get_out and s.danger(s.trick.suit) > 0:
        yield from (s.takers - QUEEN)[-1:]


def duck(s: Situation) -> Iterator[Card]:
    yield from (s.losers - (s.bonus or ()))[-1:]


def stay_under_the_queen(s: Situation) -> Iterator[Card]:
    if s.trick.suit is Suit.SPADES and s.queen_out and s.trick.points < 2:
        yield from (s.guards & s.takers)[-1:]


def win_high(s: Situation) -> Iterator[Card]:
    """The trick is yours whatever you play."""
    if not s.losers and s.sure_winner(s.legal[0]):
        yield from (s.legal - QUEEN)[-1:]


def guard_the_queen(s: Situation) -> Iterator[Card]:
    """Holding her, any other spade is safe from her."""
    if s.trick.suit is Suit.SPADES and s.queen_mine:
        yield from s.tops(s.takers - QUEEN)


def play_high_early(s: Situation) -> Iterator[Card]:
    """While everyone should still follow, winning is cheap."""
    if not s.last and not s.trick.points and s.fresh(s.trick.suit):
        yield from (card for card in (s.takers - QUEEN)[-1:] if not s.catches_queen(card))


def stay_low(s: Situation) -> Iterator[Card]:
    """No card ducks, but a later player may have to go over the lowest."""
    if not s.losers and s.held_later.above(lowest := (s.legal - QUEEN or s.legal)[0]):
        yield lowest


def take_the_lead(s: Situation) -> Iterator[Card]:
    """Win a trick without points, to be rid of a high card and choose the next suit."""
    if not s.trick.points and (s.last or not s.voids_to_come(s.trick.suit)):
        yield from (card for card in (s.takers - QUEEN)[-1:] if not s.catches_queen(card))


def pay_a_little_now(s: Situation) -> Iterator[Card]:
    """A heart or two now, with a card that could win far more later."""
    cheap = s.trick.points <= 3 and (s.last or QUEEN not in s.held_later or s.fresh(s.trick.suit))
    if cheap and len(s.hand) > 2:
        yield from (card for card in (s.takers - QUEEN)[-1:] if not s.catches_queen(card))


def keep_an_exit(s: Situation) -> Iterator[Card]:
    """Spend a middle card, and save the lowest for when it matters more."""
    if s.height(s.legal[0]) <= 0.5:
        yield from (c for c in s.takers - QUEEN - s.equals(s.legal[0]) if not s.catches_queen(c))


def risk_a_high_spade(s: Situation) -> Iterator[Card]:
    """With its cover about to run out, this may be the A♠ or K♠'s safest moment."""
    if len(s.guards) <= 1 and not s.trick.points:
        yield from (card for card in s.takers[-1:] if s.catches_queen(card))


def keep_a_winner(s: Situation) -> Iterator[Card]:
    """With low cards to spare, a high one is no danger, and can win the lead when it is wanted."""
    if s.danger(s.trick.suit) < 2 and s.height(s.legal[-1]) >= 0.5:
        yield from (s.legal - QUEEN - s.equals(s.legal[-1]))[::-1]


TECHNIQUES = {
    "drop the queen": drop_the_queen,
    "use the free trick": use_the_free_trick,
    "shed a high spade": shed_a_high_spade,
    "take a clean trick": take_a_clean_trick,
    "duck": duck,
    "stay under the queen": stay_under_the_queen,
    "win high": win_high,
    "guard the queen": guard_the_queen,
    "play high early": play_high_early,
    "stay low": stay_low,
    "take the lead": take_the_lead,
    "pay a little now": pay_a_little_now,
    "keep an exit": keep_an_exit,
    "risk a high spade": risk_a_high_spade,
    "keep a winner": keep_a_winner,
}
