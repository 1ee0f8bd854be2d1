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

from . import tables as engine
from .dealing import Setting, outcomes, set_up, winnings
from .device import array
from .model import Model
from .selfplay import best_options, next_decisions, pass_merits
from .tables import TABLE, Tables

AT_ONCE = 4096  # tables: more would leave the processor's cache


@cache
def shipped_model() -> Model:
    torch.set_num_threads(1)
    return Model.of(shipped_judge().net.arrays)


@torch.no_grad()
def choose_passes(model: Model, tables: Tables) -> None:
    """Make every pass that is still due."""
    due = (tables["offset"] > 0) & ~tables["held"].any(1)
    where, seat = np.nonzero(due[:, None] & (tables["passed"] == 0))
    if len(where):
        passes, merits = pass_merits(model, tables, where, seat)
        tables["passed"][where, seat] = passes[np.arange(len(where)), array(merits.argmax(1))]


@torch.no_grad()
def finish(model: Model, tables: Tables) -> None:
    for start in range(0, len(tables), AT_ONCE):
        some = tables[start : start + AT_ONCE]
        for which, batch, runs in next_decisions(some):
            preferred = best_options(model.rate(batch).log_odds, batch.options)
            engine.play(some, which, runs[array(preferred)])


def play_out(deals: Sequence[Deal], choices: Sequence[Sequence[Cards]]) -> tuple[Rows, Rows]:
    """For each of each deal's choices in turn: its seat's outcome, and what each card won."""
    return _play_out(np.concatenate([as_table(deal) for deal in deals]), deals, choices)


def play_out_unseen(
    asked: Sequence[tuple[View, Sequence[Cards]]], count: int, rng: random.Random
) -> list[Rows]:
    """For each view, the outcome of each of its choices on each of `count` likely layouts."""
    judge, parts, deals, choices = shipped_judge(), [], [], []
    for view, options in asked:
        deal = next(judge.imagined_deals(view, rng))
        tables = as_table(deal).repeat(count)
        layouts = islice(judge.layouts(view, rng), count)
        tables["hands"] = [[hand.mask for hand in hands] for hands in layouts]
        tables["dice"] = [rng.getrandbits(62) for _ in range(count)]
        tables["forgets_pass"][:, 1:] = view.play is not None  # theirs would not fit the layouts
        parts.append(tables)
        deals += [deal] * count
        choices += [options] * count
    results, _ = _play_out(np.concatenate(parts), deals, choices)
    ends = np.cumsum([count * len(options) for _, options in asked])
    return [rows.reshape(count, -1, rows.shape[1]) for rows in np.split(results, ends[:-1])]


def _play_out(
    tables: Tables, deals: Sequence[Deal], choices: Sequence[Sequence[Cards]]
) -> tuple[Rows, Rows]:
    counts = [len(options) for options in choices]
    choose_passes(shipped_model(), tables)
    tables = tables.repeat(counts)
    passing = np.repeat([deal.phase == "passing" for deal in deals], counts)
    seats = np.repeat([deal.turn for deal in deals], counts)
    chosen = np.array([cards.mask for options in choices for cards in options], np.int64)

    tables["passed"][passing, seats[passing]] = chosen[passing]
    passed = tables[passing]
    engine.exchange(passed)
    tables[passing] = passed
    engine.play(tables, np.flatnonzero(~passing), chosen[~passing])
    finish(shipped_model(), tables)
    settings = [Setting(deal.rules, deal.totals) for deal in deals]
    repeated = [setting for setting, n in zip(settings, counts, strict=True) for _ in range(n)]
    return outcomes(tables, repeated)[np.arange(len(tables)), seats], winnings(tables)


def as_table(deal: Deal) -> Tables:
    tables = np.zeros(1, TABLE)
    set_up(tables, Setting(deal.rules, deal.totals))
    table, offset = tables[0], PASS_OFFSET[deal.passing]
    table["hands"], table["offset"] = [hand.mask for hand in deal.dealt], offset
    table["passed"][: len(deal.passes)] = [cards.mask for cards in deal.passes]
    if deal.phase != "passing":
        engine.exchange(tables)
        plays = np.array([1 << card.index for _, card in deal.record], np.int64)
        engine.play(tables, np.zeros_like(plays), plays)
    return tables
