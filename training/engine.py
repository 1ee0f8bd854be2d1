"""Plays the cards at each table, with the package's own rules and simple players."""

from typing import Any

import torch
from torch import Tensor

from hearts_tutor.bots import habits
from hearts_tutor.game import masks
from hearts_tutor.judge import features

from .compiling import compiled, for_each_row
from .table import BEGINNER, JUDGE, STEADY, Tables


@compiled
def _roll(table: Any, sides: int, salt: int) -> int:
    """Chance that depends on the cards played alone, so that duplicate tables share their luck."""
    mixed = (table.dice + salt ^ table.played) * 6364136223846793005
    mixed = (mixed ^ mixed >> 32) * 1442695040888963407
    return (mixed >> 33 & 0x7FFFFFFF) * sides >> 31


@for_each_row
def exchange_at(index: int, which: Any, tables: Any) -> None:
    """Hand over the passes, the simple players' included, and find the 2♣."""
    table = tables[which[index]]
    for seat in range(4):
        if table.offset and table.style[seat] != JUDGE:
            table.passed[seat] = habits.simple_pass(table.hands[seat], table.style[seat] == STEADY)
    for seat in range(4):
        table.received[seat] = table.passed[(seat - table.offset) % 4]
        table.hands[seat] ^= table.passed[seat] | table.received[seat]
        table.held[seat] = table.hands[seat]
        if table.hands[seat] >> masks.TWO_OF_CLUBS & 1:
            table.turn = table.opener = seat
    table.best = masks.NO_CARD


def exchange(tables: Tables) -> None:
    exchange_at(torch.arange(len(tables)), tables)


@compiled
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


@for_each_row
def play(index: int, which: Any, tables: Any, runs: Any) -> None:
    """Play any card of each run: the choice among touching cards must signal nothing."""
    _play_one_of(tables[which[index]], runs[index])


@for_each_row
def replay(index: int, tables: Any, counts: Any) -> None:
    """Make so many of the plays that are written down."""
    for place in range(counts[index]):
        _play_one_of(tables[index], 1 << tables[index].plays[place])


@compiled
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
            options = features.choices(legal, hand, live, table.bonus).bit_count()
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


@for_each_row
def _reach_each_choice(index: int, tables: Any, forced: Any, options: Any) -> None:
    options[index] = _reach_choice(tables[index], forced[index])


def reach_choices(tables: Tables, forced: float) -> Tensor:
    """`forced` is the share of forced plays to stop at as well."""
    options = torch.zeros(len(tables), dtype=torch.int64)
    _reach_each_choice(tables, torch.full(options.shape, float(forced)), options)
    return options
