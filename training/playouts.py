"""Plays real deals out to the end, thousands at a time, with the shipped judge in every seat."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import islice

import numpy as np
import torch

from hearts_tutor.game import Cards, Deal, View, imagined_deals
from hearts_tutor.game.layouts import layouts
from hearts_tutor.game.rules import PASS_OFFSET
from hearts_tutor.judge.features import Rows
from hearts_tutor.judge.weights import SHIPPED

from . import tables as engine
from .dealing import Setting, outcomes, set_up
from .model import Model
from .selfplay import best_options, next_decisions, pass_merits
from .tables import TABLE, Tables


@cache
def _judge() -> Model:
    torch.set_num_threads(1)
    return Model.of(np.load(SHIPPED))


def play_out(deals: Sequence[Deal], choices: Sequence[Sequence[Cards]]) -> Rows:
    """For each of each deal's choices in turn, the outcome for the seat that made it."""
    return _play_out(np.concatenate([_table(deal) for deal in deals]), deals, choices)


def play_out_unseen(view: View, choices: Sequence[Cards], count: int, rng: random.Random) -> Rows:
    """The outcome of each choice on each of `count` layouts that fit the view."""
    deal = next(imagined_deals(view, rng))
    tables = _table(deal).repeat(count)
    tables["hands"] = [[h.mask for h in hands] for hands in islice(layouts(view, rng), count)]
    tables["forgets_pass"][:, 1:] = view.play is not None  # theirs would not fit the layouts
    return _play_out(tables, [deal] * count, [choices] * count).reshape(count, len(choices), -1)


@torch.no_grad()
def _play_out(tables: Tables, deals: Sequence[Deal], choices: Sequence[Sequence[Cards]]) -> Rows:
    counts = [len(options) for options in choices]
    passing = np.array([deal.phase == "passing" for deal in deals])
    if passing.any():
        where, seat = np.nonzero(passing[:, None] & (tables["passed"] == 0))
        passes, merits = pass_merits(_judge(), tables, where, seat)
        tables["passed"][where, seat] = passes[np.arange(len(where)), merits.argmax(1).numpy()]
    tables, passing = tables.repeat(counts), passing.repeat(counts)
    seats = np.repeat([deal.turn for deal in deals], counts)
    chosen = np.array([cards.mask for options in choices for cards in options])

    tables["passed"][passing, seats[passing]] = chosen[passing]
    passed = tables[passing]
    engine.exchange(passed)
    tables[passing] = passed
    engine.play(tables, np.flatnonzero(~passing), chosen[~passing])
    for which, batch, runs in next_decisions(tables):
        preferred = best_options(_judge().rate(batch).log_odds, batch.options)
        engine.play(tables, which, runs[preferred.numpy()])
    settings = [Setting(deal.rules, deal.totals) for deal in deals]
    repeated = [setting for setting, n in zip(settings, counts, strict=True) for _ in range(n)]
    return outcomes(tables, repeated)[np.arange(len(tables)), seats]


def _table(deal: Deal) -> Tables:
    tables = np.zeros(1, TABLE)
    set_up(tables, Setting(deal.rules, deal.totals))
    table, offset = tables[0], PASS_OFFSET[deal.passing]
    table["hands"], table["offset"] = [hand.mask for hand in deal.dealt], offset
    table["passed"][: len(deal.passes)] = [cards.mask for cards in deal.passes]
    if deal.record:
        engine.exchange(tables)
        plays = np.array([1 << card.index for _, card in deal.record], np.int64)
        engine.play(tables, np.zeros_like(plays), plays)
    return tables
