"""Facts about a situation, as clauses that the coach's sentences share."""

from ..bots.techniques import Situation
from ..game import NAMES, QUEEN, Card, Cards, Suit
from .phrases import NUMBERS, names, some


def cover(guards: Cards) -> str:
    return f"{'only ' if 0 < len(guards) < 4 else ''}{some(len(guards), 'lower spade')}"


def still_out(count: int, noun: str) -> str:
    return f"{some(count, noun)} {'is' if count == 1 else 'are'} still out"


def suit_out(s: Situation, suit: Suit) -> str:
    return still_out(len(s.out.of(suit)), suit.singular)


def odds_of_losing(s: Situation, card: Card) -> str:
    """Where a card stands among those of its suit that the others hold."""
    higher, total = len(s.out.above(card)), len(s.out.of(card.suit))
    if total == 1:
        return f"the only {card.suit.singular} still out is {'higher' if higher else 'lower'}"
    if higher == total:
        return (
            f"{'both' if total == 2 else f'all {NUMBERS[total]}'} {card.suit} still out are higher"
        )
    share = NUMBERS[higher] if higher else "neither" if total == 2 else "none"
    verb = "is" if higher < 2 else "are"
    return f"{share} of the {NUMBERS[total]} {card.suit} still out {verb} higher"


def odds_of_winning(s: Situation, card: Card) -> str:
    """The same, counted from below, for a card that is a danger."""
    lower, out = len(s.out.below(card)), len(s.out.of(card.suit))
    if not lower or out == 1:
        return odds_of_losing(s, card)
    if lower == out:
        return f"it beats every {card.suit.singular} still out"
    return f"it beats {NUMBERS[lower]} of the {NUMBERS[out]} {card.suit} still out"


def taker(s: Situation) -> str:
    return NAMES[s.trick.winner]


def winning_card(s: Situation) -> str:
    return f"{taker(s)}'s {s.trick.best}"


def gets(s: Situation) -> str:
    """Who ends up with a card that you put on this trick without winning it."""
    beatable = s.held_later.above(s.trick.best)
    return "whoever wins this trick" if beatable else taker(s)


def lack(seats: tuple[int, ...], suit: Suit) -> str:
    return f"{names(seats)} {'has' if len(seats) == 1 else 'have'} no {suit}"


def queen_is_out(s: Situation) -> str:
    holders = s.view.holders(QUEEN)
    if QUEEN in s.view.passed:
        return f"you passed the Q♠ to {names(holders)}"
    return "the Q♠ is still out" if len(holders) == 3 else f"{names(holders, 'or')} has the Q♠"


def moon_warning(s: Situation) -> str:
    if not s.collector:
        return "Nobody has taken a point yet, so somebody could still shoot the moon."
    taken = s.view.points[s.collector]
    share = f"all {taken} points" if taken > 1 else "the only point"
    return f"{NAMES[s.collector]} has {share} so far and may be shooting the moon."
