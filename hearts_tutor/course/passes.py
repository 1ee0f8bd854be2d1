"""A short way to write many passes: "QS AH/KH *" is the Q♠, either top heart, and any card."""

from collections.abc import Set
from itertools import combinations, product

from ..game import Cards, HeartsError

type Pattern = tuple[Cards, ...]  # three slots, each with the cards that may fill it


def read_passes(text: str, hand: Cards) -> set[Cards]:
    slots = [hand if slot == "*" else Cards(slot) for slot in text.replace(",", " ").split()]
    if len(slots) != 3 or not (passes := _fitting(tuple(slots))):
        raise HeartsError(f"A pass is three cards, such as “QS AH/KH *”, not “{text:.40}”.")
    return passes


def patterns(passes: Set[Cards], hand: Cards) -> list[Pattern]:
    """A few patterns that between them fit these passes and no others, the widest first."""
    pool = Cards({card for cards in passes for card in cards})
    if len(pool) > 3 and _fitting((pool,) * 3) == passes:
        return [(pool,) * 3]
    grown = {_widened(cards, passes, hand) for cards in passes}
    fits = {pattern: _fitting(pattern) for pattern in sorted(grown, key=str)}
    left, chosen = set(passes), []
    while left:
        chosen.append(max(fits, key=lambda pattern: len(fits[pattern] & left)))
        left -= fits[chosen[-1]]
    return chosen


def write_pattern(pattern: Pattern, hand: Cards) -> str:
    return " ".join("*" if slot == hand else slot.codes.replace(" ", "/") for slot in pattern)


def _fitting(pattern: Pattern) -> set[Cards]:
    return {Cards(set(cards)) for cards in product(*pattern) if len(set(cards)) == 3}


def _widened(cards: Cards, passes: Set[Cards], hand: Cards) -> Pattern:
    """The widest pattern that grows from this pass, one slot at a time."""
    found = []
    for pair in combinations(cards, 2):
        slots = [cards - pair, *map(Cards, pair)]
        for at in range(3):
            for card in hand - slots[0] - slots[1] - slots[2]:
                if _fitting((*slots[:at], Cards(card), *slots[at + 1 :])) <= passes:
                    slots[at] |= card
        if slots[0] | pair == hand:
            slots[0] = hand
        found.append(tuple(sorted(slots, key=lambda slot: (len(slot), -slot.mask))))
    return max(found, key=lambda pattern: len(_fitting(pattern)))
