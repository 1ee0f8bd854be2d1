"""Small pieces of English that the coach's sentences are made from."""

from collections.abc import Iterable

from ..bots.techniques import Situation
from ..game import NAMES, QUEEN, Card, Cards, Suit

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()


def listed(things: Iterable[object], joiner: str = "and") -> str:
    *most, last = map(str, things)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def names(seats: Iterable[int], joiner: str = "and") -> str:
    return listed((NAMES[seat] for seat in seats), joiner)


def sentences(*parts: object) -> str:
    """The parts that are there, each starting with a capital."""
    return " ".join(part[0].upper() + part[1:] for part in parts if part and isinstance(part, str))


def some(count: int, noun: str) -> str:
    return f"{_NUMBERS[count]} {noun}{'' if count == 1 else 's'}"


def cover(guards: Cards) -> str:
    return f"{'only ' if 0 < len(guards) < 4 else ''}{some(len(guards), 'lower spade')}"


def points(count: int) -> str:
    return f"{count} point{'' if count == 1 else 's'}"


def about(cost: float) -> str:
    """A price, no more exactly than the judge knows it."""
    if cost < 0.75:
        return "about half a point" if cost >= 0.35 else "a fraction of a point"
    return f"about {points(round(cost))}" if cost >= 2.75 else f"about {_halves(cost)}"


def _halves(cost: float) -> str:
    return ("1 point", "1½ points", "2 points", "2½ points")[round(2 * cost) - 2]


def percent(chance: float) -> str:
    return f"{chance:.0%}"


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
            f"{'both' if total == 2 else f'all {_NUMBERS[total]}'} {card.suit} still out are higher"
        )
    share = _NUMBERS[higher] if higher else "neither" if total == 2 else "none"
    verb = "is" if higher < 2 else "are"
    return f"{share} of the {_NUMBERS[total]} {card.suit} still out {verb} higher"


def odds_of_winning(s: Situation, card: Card) -> str:
    """The same, counted from below, for a card that is a danger."""
    lower, out = len(s.out.below(card)), len(s.out.of(card.suit))
    if not lower or out == 1:
        return odds_of_losing(s, card)
    if lower == out:
        return f"it beats every {card.suit.singular} still out"
    return f"it beats {_NUMBERS[lower]} of the {_NUMBERS[out]} {card.suit} still out"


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


def queen_whereabouts(s: Situation) -> str:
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
