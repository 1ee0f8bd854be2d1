"""The networks' inputs, for many tables at once."""

from typing import Any

import numpy as np
from numba import njit

from hearts_tutor.game import masks
from hearts_tutor.judge import features, rank_features
from hearts_tutor.judge.features import Rows, count, pick, places, put
from hearts_tutor.judge.memory import MAY_HOLD, Seen
from hearts_tutor.judge.stakes import STAKE_FEATURES

from .tables import Ints, Tables

HIDDEN_SUIT_FEATURES = HIDDEN_TABLE_FEATURES = 64


@njit
def _seen(table: Any, me: int, hand: int, plays: int) -> Seen:
    knows, room = not table.forgets_pass[me], table.room
    return Seen(
        hand,
        table.plays[:plays],
        (table.opener - me) % 4,
        table.offset if knows or hand.bit_count() % 2 else -1,
        table.passed[me] * knows,
        table.received[me] * knows,
        table.points_on_first_trick,
        table.queen_breaks_hearts,
        table.bonus,
        (room[me], room[(me + 1) % 4], room[(me + 2) % 4], room[(me + 3) % 4]),
        table.heart_instead_of_queen,
    )


@njit
def describe(tables: Tables, which: Ints, options: int) -> tuple[Rows, Rows, Rows, Ints, Ints]:
    """The judge's inputs at these tables, and the run of cards and the suit of each option."""
    suits = np.zeros((4 * len(which), features.SUIT_FEATURES), np.float32)
    common = np.zeros((len(which), features.TABLE_FEATURES), np.float32)
    cards = np.zeros((options, features.CARD_FEATURES), np.float32)
    runs, run_suits = np.zeros(options, np.int64), np.zeros(options, np.int64)
    option = 0
    for index in range(len(which)):
        table = tables[which[index]]
        seen = _seen(table, table.turn, table.hands[table.turn], table.played.bit_count())
        for stake in range(STAKE_FEATURES):
            common[index, stake] = table.stakes[table.turn, stake]
        for run in features.describe(seen, suits[4 * index :], common[index], cards[option:]):
            runs[option], run_suits[option] = run, masks.top(run) // 13
            option += 1
    return suits, common, cards, runs, run_suits


@njit
def describe_past(
    tables: Tables, which: Ints, seats: Ints, moments: Ints
) -> tuple[Rows, Rows, Ints, Ints]:
    """A seat's inputs after so many cards; and what each other seat then might hold, and held."""
    suits = np.zeros((4 * len(which), rank_features.GUESS_SUIT_FEATURES), np.float32)
    common = np.zeros((len(which), rank_features.GUESS_TABLE_FEATURES), np.float32)
    possible, held = np.zeros((len(which), 3), np.int64), np.zeros((len(which), 3), np.int64)
    for index in range(len(which)):
        table, me, played = tables[which[index]], seats[index], 0
        for place in range(moments[index]):
            played |= 1 << table.plays[place]
        for stake in range(STAKE_FEATURES):
            common[index, stake] = table.stakes[me, stake]
        seen = _seen(table, me, table.held[me] & ~played, moments[index])
        rows = rank_features.describe_unseen(seen, suits[4 * index :], common[index])
        for seat in range(1, 4):
            possible[index, seat - 1] = rows[4 * MAY_HOLD + seat]
            held[index, seat - 1] = table.held[(me + seat) % 4] & ~played
    return suits, common, possible, held


@njit
def describe_hidden(tables: Tables, which: Ints) -> Rows:
    """The other three hands, suit by suit, and then their players: for the critic alone."""
    rows = np.zeros((len(which), 4 * HIDDEN_SUIT_FEATURES + HIDDEN_TABLE_FEATURES), np.float32)
    for index in range(len(which)):
        table, row = tables[which[index]], rows[index]
        for suit in range(4):
            at = suit * HIDDEN_SUIT_FEATURES
            led = table.best != masks.NO_CARD and table.best // 13 == suit
            for step in range(1, 4):
                held = table.hands[(table.turn + step) % 4] & masks.suit_mask(suit)
                at = places(row, at, held, ~table.played, 6, 5)
                at = count(row, at, held, 6)
                at = put(row, at, led and held & masks.below(table.best) != 0)
                at = put(row, at, led and held == 0)
                at = put(row, at, held & (masks.QUEEN | table.bonus) != 0)
                at = put(row, at, held & masks.above(masks.QUEEN_OF_SPADES) != 0)
        at = 4 * HIDDEN_SUIT_FEATURES
        for step in range(1, 4):
            seat = (table.turn + step) % 4
            at = put(row, at, table.hands[seat] & masks.QUEEN != 0)
            at = put(row, at, table.hands[seat] & table.bonus != 0)
            at = pick(row, at, table.style[seat] - 1, 3)
            for stake in range(5, 14):
                at = put(row, at, table.stakes[seat, stake])
    return rows
