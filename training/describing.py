"""The networks' inputs, for many tables at once."""

from typing import Any, NamedTuple

import torch
from torch import Tensor

from hearts_tutor.game import masks
from hearts_tutor.judge import features, rank_features
from hearts_tutor.judge.features import count, pick, places, put
from hearts_tutor.judge.memory import MAY_HOLD, RECALLED, Seen
from hearts_tutor.judge.stakes import STAKE_FEATURES

from .compiling import compiled, for_each_row
from .device import FLOAT, LOOKUPS, bits
from .table import JUDGE, Tables

HIDDEN_SUIT_FEATURES = HIDDEN_TABLE_FEATURES = 64


class Positions(NamedTuple):
    """A row for each decision; in `cards` and `suit`, for each of its options."""

    suits: Tensor
    table: Tensor
    options: Tensor
    cards: Tensor
    suit: Tensor

    def select(self, rows: Tensor) -> Positions:
        options = self.options[rows]
        shift = (self.options.cumsum(0)[rows] - options.cumsum(0)).repeat_interleave(options)
        chosen = shift + torch.arange(len(shift))
        return Positions(
            self.suits.index_select(0, rows),
            self.table.index_select(0, rows),
            options,
            self.cards.index_select(0, chosen),
            self.suit[chosen],
        )


class Moments(NamedTuple):
    """A seat's inputs at some moment; and what each other seat then might hold, and held."""

    suits: Tensor
    table: Tensor
    possible: Tensor
    held: Tensor


def describe(tables: Tables, which: Tensor, options: Tensor) -> tuple[Positions, Tensor]:
    """The judge's inputs at these tables, and each option's run of cards."""
    ends = options.cumsum(0)
    runs, suit = torch.zeros(2, int(ends[-1]), dtype=torch.int64)
    suits = torch.zeros(len(which), 4, features.SUIT_FEATURES)
    table = torch.zeros(len(which), features.TABLE_FEATURES)
    cards = torch.zeros(len(runs), features.CARD_FEATURES)
    _describe(which, tables, ends - options, _blank_memory(which), suits, table, cards, runs, suit)
    return Positions(suits.to(FLOAT), table.to(FLOAT), options, cards.to(FLOAT), suit), runs


def describe_past(tables: Tables, samples: int) -> Moments:
    """Any judge's view, at any moment of these finished hands."""
    judges = (tables["style"] == JUDGE).nonzero()
    which, seats = judges[torch.randint(len(judges), (samples,))].T.contiguous()
    plays = torch.randint(1 << 30, (samples,)) % bits(tables["played"][which]).sum(1)
    suits = torch.zeros(samples, 4, rank_features.GUESS_SUIT_FEATURES)
    table = torch.zeros(samples, rank_features.GUESS_TABLE_FEATURES)
    possible, held = torch.zeros(2, samples, 3, dtype=torch.int64)
    _describe_past(which, tables, seats, plays, _blank_memory(which), suits, table, possible, held)
    return Moments(suits.to(FLOAT), table.to(FLOAT), possible, held)


def describe_hidden(tables: Tables, which: Tensor) -> Tensor:
    """The other three hands, suit by suit, and then their players: for the critic alone."""
    rows = torch.zeros(len(which), 4 * HIDDEN_SUIT_FEATURES + HIDDEN_TABLE_FEATURES)
    _describe_hidden(which, tables, rows)
    return rows.to(FLOAT)


def describe_passes(tables: Tables, where: Tensor, seat: Tensor, passes: Tensor) -> Tensor:
    """A row for each of each seat's `passes`."""
    stakes = tables["stakes"][where, seat].to(FLOAT)
    hands, receivers, stakes = (
        column.repeat_interleave(passes.shape[1], 0)
        for column in (tables["hands"][where, seat], tables["offset"][where], stakes)
    )
    return LOOKUPS.describe_passes(hands, passes.flatten(), receivers, stakes)


def _blank_memory(which: Tensor) -> Tensor:
    return torch.zeros(len(which), RECALLED, dtype=torch.int64)


@compiled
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


@for_each_row
def _describe(index: int, *arrays: Any) -> None:
    which, tables, starts, memory, suits, common, cards, runs, run_suits = arrays
    table, start = tables[which[index]], starts[index]
    seen = _seen(table, table.turn, table.hands[table.turn], table.played.bit_count())
    for stake in range(STAKE_FEATURES):
        common[index, stake] = table.stakes[table.turn, stake]
    options = features.describe(
        seen, memory[index], suits[index], common[index], cards[start:], runs[start:]
    )
    for option in range(start, start + options):
        run_suits[option] = masks.top(runs[option]) // 13


@for_each_row
def _describe_past(index: int, *arrays: Any) -> None:
    which, tables, seats, plays, memory, suits, common, possible, held = arrays
    table, me, played = tables[which[index]], seats[index], 0
    for place in range(plays[index]):
        played |= 1 << table.plays[place]
    for stake in range(STAKE_FEATURES):
        common[index, stake] = table.stakes[me, stake]
    seen = _seen(table, me, table.held[me] & ~played, plays[index])
    rank_features.describe_unseen(seen, memory[index], suits[index], common[index])
    for seat in range(1, 4):
        possible[index, seat - 1] = memory[index, 4 * MAY_HOLD + seat]
        held[index, seat - 1] = table.held[(me + seat) % 4] & ~played


@for_each_row
def _describe_hidden(index: int, which: Any, tables: Any, rows: Any) -> None:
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
