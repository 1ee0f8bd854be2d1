"""Brings each table's next choice to a model, and takes the one that it prefers."""

from collections.abc import Iterator

import torch
from torch import Tensor

from hearts_tutor.judge import network
from hearts_tutor.judge.network import MERIT, POINTS_PER_UNIT

from . import engine
from .describing import Positions, describe, describe_passes
from .device import AT_ONCE, CUDA, LOOKUPS
from .model import Model, Ratings
from .table import Tables


def next_decisions(
    tables: Tables, forced: float = 0.0
) -> Iterator[tuple[Tensor, Positions, Tensor]]:
    """Until all are settled: the tables with a choice, its inputs, and each option's cards."""
    while len(which := (options := engine.reach_choices(tables, forced)).nonzero().view(-1)):
        yield which, *describe(tables, which, options[which])


def best_options(rated: Ratings, values: Tensor) -> Tensor:
    """The row of the highest value among each decision's options."""
    padded = torch.full((rated.decisions, 13), -torch.inf)
    padded[rated.position, torch.arange(len(values)) - rated.starts[rated.position]] = values
    return rated.starts + padded.argmax(1)


def pass_merits(model: Model, tables: Tables, where: Tensor, seat: Tensor) -> tuple[Tensor, Tensor]:
    """All 286 passes of each of these seats, with their merit in points."""
    passes = LOOKUPS.all_passes(tables["hands"][where, seat])
    merits = torch.empty(passes.shape)
    step = 4096 if CUDA else 8  # a few at a time stay in the processor's cache
    for *some, rated in zip(
        *(rows.split(step) for rows in (where, seat, passes, merits)), strict=True
    ):
        forecasts, _ = network.rate_passes(model, describe_passes(tables, *some))
        rated[:] = forecasts[:, MERIT].view(-1, 286)
    return passes, merits * POINTS_PER_UNIT


@torch.no_grad()
def choose_passes(model: Model, tables: Tables) -> None:
    """Make every pass that is still due."""
    due = (tables["offset"] > 0) & (tables["held"] == 0).all(1)
    where, seat = (due[:, None] & (tables["passed"] == 0)).nonzero().T
    passes, merits = pass_merits(model, tables, where, seat)
    tables["passed"][where, seat] = passes[torch.arange(len(where)), merits.argmax(1)]


@torch.no_grad()
def finish(model: Model, tables: Tables) -> None:
    for start in range(0, len(tables), AT_ONCE):
        some = tables[start : start + AT_ONCE]
        for which, batch, runs in next_decisions(some):
            rated = model.rate(batch)
            engine.play(which, some, runs[best_options(rated, rated.log_odds)])
