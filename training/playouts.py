"""Plays deals out to the end, thousands at a time, with one judge in every seat."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import islice

import numpy as np
import torch

from hearts_tutor.game import Cards, Deal, View
from hearts_tutor.game.rules import PASS_OFFSET
from hearts_tutor.judge import shipped_judge
from hearts_tutor.judge.features import Rows

from . import engine
from .choosing import choose_passes, finish
from .dealing import empty_table
from .device import array
from .model import Model
from .scoring import outcomes, winnings
from .table import TABLE, Tables


@cache
def shipped_model() -> Model:
    torch.set_num_threads(1)
    return Model.of(shipped_judge().net.arrays)


def play_out(deals: Sequence[Deal], choices: Sequence[Sequence[Cards]]) -> tuple[Rows, Rows]:
    """For each of each deal's choices in turn: its seat's outcome, and what each card won."""
    return _play_out(as_tables(deals), deals, choices)


def play_out_unseen(
    asked: Sequence[tuple[View, Sequence[Cards]]], count: int, rng: random.Random
) -> list[Rows]:
    """For each view, the outcome of each of its choices on each of `count` likely layouts."""
    judge = shipped_judge()
    deals = [next(judge.imagined_deals(view, rng)) for view, _ in asked]
    tables = as_tables(deals).repeat(count)
    for at, (view, _) in enumerate(asked):
        some, layouts = tables[at * count : (at + 1) * count], judge.layouts(view, rng)
        some["hands"] = torch.tensor([[h.mask for h in hands] for hands in islice(layouts, count)])
        some["dice"] = torch.tensor([rng.getrandbits(62) for _ in range(count)])
        some["forgets_pass"][:, 1:] = view.play is not None  # theirs would not fit the layouts
    choices = [options for _, options in asked for _ in range(count)]
    results, _ = _play_out(tables, [deal for deal in deals for _ in range(count)], choices)
    ends = np.cumsum([count * len(options) for _, options in asked])
    return [rows.reshape(count, -1, rows.shape[1]) for rows in np.split(results, ends[:-1])]


def _play_out(
    tables: Tables, deals: Sequence[Deal], choices: Sequence[Sequence[Cards]]
) -> tuple[Rows, Rows]:
    counts = torch.tensor([len(options) for options in choices])
    choose_passes(shipped_model(), tables)
    tables = tables.repeat(counts)
    passing = torch.tensor([deal.phase == "passing" for deal in deals]).repeat_interleave(counts)
    seats = torch.tensor([deal.turn for deal in deals]).repeat_interleave(counts)
    chosen = torch.tensor([cards.mask for options in choices for cards in options])

    rows = torch.arange(len(tables))
    tables["passed"][passing, seats[passing]] = chosen[passing]
    engine.exchange_at(rows[passing], tables)
    engine.play(rows[~passing], tables, chosen[~passing])
    finish(shipped_model(), tables)
    return array(outcomes(tables)[rows, seats]), array(winnings(tables))


def as_tables(deals: Sequence[Deal]) -> Tables:
    records = np.array([empty_table(deal.rules, deal.totals)[0] for deal in deals], TABLE)
    plays = [[card.index for _, card in deal.record or ()] for deal in deals]
    for table, deal, played in zip(records, deals, plays, strict=True):
        table["hands"] = [hand.mask for hand in deal.dealt]
        table["offset"] = PASS_OFFSET[deal.passing]
        table["passed"][: len(deal.passes)] = [cards.mask for cards in deal.passes]
        table["plays"][: len(played)] = played
    tables, passed = Tables.of(records), [deal.phase != "passing" for deal in deals]
    engine.exchange_at(torch.arange(len(deals))[torch.tensor(passed)], tables)
    engine.replay(tables, torch.tensor([len(played) for played in plays]))
    return tables
