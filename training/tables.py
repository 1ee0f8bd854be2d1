"""Thousands of hands in play at once, each a record in one array."""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts_tutor.bots import habits
from hearts_tutor.game import masks
from hearts_tutor.judge import features
from hearts_tutor.judge.features import Rows
from hearts_tutor.judge.memory import Seen
from hearts_tutor.judge.stakes import STAKE_FEATURES

from .compiling import share_with_numba

share_with_numba()

JUDGE, STEADY, GENTLE, BEGINNER = range(4)
HIDDEN_FEATURES = 224
Tables = NDArray[Any]
Ints = NDArray[np.int64]
TABLE = np.dtype(
    [
        *((name, "i8", 4) for name in ("hands", "taken", "passed", "received", "room", "style")),
        *((name, "i8") for name in ("turn", "opener", "winner", "best", "trick", "played")),
        *((name, "i8") for name in ("offset", "bonus")),
        ("plays", "i8", 52),
        ("stakes", "f4", (4, STAKE_FEATURES)),
        ("forgets_pass", "i1", 4),
        ("points_on_first_trick", "?"),
        ("queen_breaks_hearts", "?"),
    ],
    align=True,
)


@njit
def seed(number: int) -> None:
    np.random.seed(number)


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
        table.best = masks.NO_CARD


@njit
def _play_one_of(table: Any, cards: int) -> None:
    for _ in range(np.random.randint(cards.bit_count())):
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
def _reach_choice(table: Any) -> int:
    """Play on until the judge has a real choice, and count its options: 0 once the points fell."""
    while (masks.PENALTIES | table.bonus) & ~(table.played ^ table.trick):
        hand, style, best = table.hands[table.turn], table.style[table.turn], table.best
        legal, _ = masks.allowed(
            hand, table.played, best, table.points_on_first_trick, table.queen_breaks_hearts
        )
        if style == JUDGE:
            live = ~table.played | (0 if best == masks.NO_CARD else 1 << best)
            options = len(features.choices(legal, hand, live, table.bonus))
            if options > 1:
                return options
        elif style == STEADY:
            legal = 1 << habits.steady_card(legal, table.played, best)
        elif style == BEGINNER:
            legal = 1 << habits.beginner_card(legal, table.played, best)
        elif np.random.random() > habits.GENTLE_WHIMS:
            legal = 1 << habits.gentle_card(legal, table.played, best)
        _play_one_of(table, legal)
    return 0


@njit
def reach_choices(tables: Tables) -> Ints:
    options = np.zeros(len(tables), np.int64)
    for index in range(len(tables)):
        options[index] = _reach_choice(tables[index])
    return options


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
        me, room = table.turn, table.room
        knows = not table.forgets_pass[me]
        seen = Seen(
            table.hands[me],
            table.plays[: table.played.bit_count()],
            (table.opener - me) % 4,
            table.offset if knows or table.hands[me].bit_count() % 2 else -1,
            table.passed[me] * knows,
            table.received[me] * knows,
            table.points_on_first_trick,
            table.queen_breaks_hearts,
            table.bonus,
            (room[me], room[(me + 1) % 4], room[(me + 2) % 4], room[(me + 3) % 4]),
        )
        for stake in range(STAKE_FEATURES):
            common[index, stake] = table.stakes[me, stake]
        for run in features.describe(seen, suits[4 * index :], common[index], cards[option:]):
            runs[option], run_suits[option] = run, masks.top(run) // 13
            option += 1
    return suits, common, cards, runs, run_suits


@njit
def describe_hidden(tables: Tables, which: Ints) -> Rows:
    """The other three hands, for the critic alone."""
    rows = np.zeros((len(which), HIDDEN_FEATURES), np.float32)
    for index in range(len(which)):
        table, row, at = tables[which[index]], rows[index], 0
        for step in range(1, 4):
            seat = (table.turn + step) % 4
            hand = table.hands[seat]
            for suit in range(4):
                held = hand & masks.suit_mask(suit)
                at = features.places(row, at, held, ~table.played, 5, 4)
                at = features.count(row, at, held, 6)
                led = table.best != masks.NO_CARD and table.best // 13 == suit
                at = features.put(row, at, led and held & masks.below(table.best) != 0)
                at = features.put(row, at, led and held == 0)
            at = features.put(row, at, hand & masks.QUEEN != 0)
            at = features.put(row, at, hand & masks.above(masks.QUEEN_OF_SPADES) != 0)
            at = features.put(row, at, hand & table.bonus != 0)
            at = features.pick(row, at, table.style[seat] - 1, 3)
    return rows
