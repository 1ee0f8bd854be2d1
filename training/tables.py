"""Thousands of hands in play at once, each a record in one array."""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts_tutor.bots import habits
from hearts_tutor.game import masks
from hearts_tutor.judge import features
from hearts_tutor.judge.stakes import STAKE_FEATURES

from .compiling import share_with_numba

share_with_numba()

JUDGE, STEADY, GENTLE, BEGINNER = range(4)
Tables = NDArray[Any]
Ints = NDArray[np.int64]
TABLE = np.dtype(
    [
        *((name, "i8", 4) for name in ("hands", "taken", "passed", "received", "room", "style")),
        *((name, "i8") for name in ("turn", "opener", "winner", "best", "trick", "played")),
        *((name, "i8") for name in ("offset", "bonus", "dice")),
        ("held", "i8", 4),  # the hands as they were after the pass
        ("plays", "i8", 52),
        ("stakes", "f4", (4, STAKE_FEATURES)),
        ("forgets_pass", "i1", 4),
        ("points_on_first_trick", "?"),
        ("queen_breaks_hearts", "?"),
        ("heart_instead_of_queen", "?"),
    ],
    align=True,
)


@njit
def _roll(table: Any, sides: int, salt: int) -> int:
    """Chance that depends on the cards played alone, so that duplicate tables share their luck."""
    mixed = (table.dice + salt ^ table.played) * 6364136223846793005
    mixed = (mixed ^ mixed >> 32) * 1442695040888963407
    return (mixed >> 33 & 0x7FFFFFFF) * sides >> 31


@njit
def exchange(tables: Tables) -> None:
    """Hand over the passes, the simple players' included, and find the 2♣."""
    for table in tables:
        for seat in range(4):
            if table.offset and table.style[seat] != JUDGE:
                by_risk = table.style[seat] == STEADY
                table.passed[seat] = habits.simple_pass(table.hands[seat], by_risk)
        for seat in range(4):
            table.received[seat] = table.passed[(seat - table.offset) % 4]
            table.hands[seat] ^= table.passed[seat] | table.received[seat]
            if table.hands[seat] >> masks.TWO_OF_CLUBS & 1:
                table.turn = table.opener = seat
        table.held[:] = table.hands
        table.best = masks.NO_CARD


@njit
def _play_one_of(table: Any, cards: int) -> None:
    for _ in range(_roll(table, cards.bit_count(), 0)):
        cards &= cards - 1
    card, place = masks.bottom(cards), table.played.bit_count()
    table.plays[place] = card
    table.hands[table.turn] ^= 1 << card
    table.played |= 1 << card
    table.trick |= 1 << card
    if masks.beats(card, table.best):
        table.best, table.winner = card, table.turn
    table.turn = (table.turn + 1) % 4
    if place % 4 == 3:
        table.taken[table.winner] |= table.trick
        table.turn, table.trick, table.best = table.winner, 0, masks.NO_CARD


@njit
def play(tables: Tables, which: Ints, runs: Ints) -> None:
    """Play any card of each run: the choice among touching cards must signal nothing."""
    for index in range(len(which)):
        _play_one_of(tables[which[index]], runs[index])


@njit
def _reach_choice(table: Any, forced: float) -> int:
    """Play on until the judge has a real choice, and count its options: 0 once the points fell."""
    while (masks.PENALTIES | table.bonus) & ~(table.played ^ table.trick):
        hand, style, best = table.hands[table.turn], table.style[table.turn], table.best
        legal, _ = masks.allowed(
            hand,
            table.played,
            best,
            table.points_on_first_trick,
            table.queen_breaks_hearts,
            table.heart_instead_of_queen,
        )
        if style == JUDGE:
            live = ~table.played | (0 if best == masks.NO_CARD else 1 << best)
            options = len(features.choices(legal, hand, live, table.bonus))
            if options > 1 or _roll(table, 1000, 2) < 1000 * forced:
                return options
        elif style == STEADY:
            legal = 1 << habits.steady_card(legal, table.played, best)
        elif style == BEGINNER:
            legal = 1 << habits.beginner_card(legal, table.played, best)
        elif _roll(table, 1000, 1) >= 1000 * habits.GENTLE_WHIMS:
            legal = 1 << habits.gentle_card(legal, table.played, best)
        _play_one_of(table, legal)
    return 0


@njit
def reach_choices(tables: Tables, forced: float) -> Ints:
    """`forced` is the share of forced plays to stop at as well."""
    options = np.zeros(len(tables), np.int64)
    for index in range(len(tables)):
        options[index] = _reach_choice(tables[index], forced)
    return options
