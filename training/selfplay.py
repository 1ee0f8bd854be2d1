"""Plays a batch of hands with the model, keeping what learning needs."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from hearts_tutor.judge.network import MERIT, POINTS_PER_UNIT
from hearts_tutor.judge.pass_features import all_passes, describe_passes

from . import tables as engine
from .dealing import REPLAYS, Setting, outcomes
from .model import FLOAT, Model, Positions, as_chances
from .tables import Ints, Tables

WILD_PLAYS, WILD_PASSES = 0.03, 0.05  # bad choices must be tried, or they could not be priced


class Plays(NamedTuple):
    """A row for each decision."""

    hidden: Tensor
    choice: Tensor
    log_odds: Tensor
    weight: Tensor  # how much likelier the choice was meant to be than wild plays made it
    expected: Tensor  # the critic's forecast beforehand
    result: Tensor  # what followed from the choice


class Passes(NamedTuple):
    """A row for each dealt hand, a column for each replay of it."""

    features: Tensor
    result: Tensor


def next_decisions(tables: Tables) -> Iterator[tuple[Ints, Positions, Ints]]:
    """Until all are settled: the tables with a choice, its inputs, and each option's cards."""
    while len(which := (options := engine.reach_choices(tables)).nonzero()[0]):
        suits, table, cards, runs, suit = engine.describe(tables, which, options.sum())
        rows = [
            torch.from_numpy(x).to(FLOAT) for x in (suits.reshape(len(which), -1), table, cards)
        ]
        counts = torch.from_numpy(options[which])
        yield which, Positions(rows[0], rows[1], counts, rows[2], torch.from_numpy(suit)), runs


def best_options(values: Tensor, options: Tensor) -> Tensor:
    """The row of the highest value among each decision's options."""
    slots = torch.arange(13) < options[:, None]
    padded = torch.full(slots.shape, -torch.inf).masked_scatter_(slots, values)
    return options.cumsum(0) - options + padded.argmax(1)


def pass_merits(model: Model, tables: Tables, where: Ints, seat: Ints) -> tuple[Ints, Tensor]:
    """All 286 passes of each of these seats, with their merit in points."""
    hands = tables["hands"][where, seat]
    inputs = (hands, all_passes(hands), tables["offset"][where], tables["stakes"][where, seat])
    merits = [
        model.rate_passes(torch.from_numpy(describe_passes(*(x[at : at + 4] for x in inputs))))
        for at in range(0, len(hands), 4)  # a few at a time stay in the processor's cache
    ]
    return inputs[1], torch.cat(merits)[:, MERIT].view(-1, 286) * POINTS_PER_UNIT


@torch.no_grad()
def self_play(
    model: Model,
    tables: Tables,
    settings: list[Setting],
    trace: float,
    pass_spread: float,
    moon_prize: float,
) -> tuple[Positions, Plays, Passes]:
    firsts = tables[::REPLAYS]
    deal, seat = np.nonzero((firsts["style"] == engine.JUDGE) & (firsts["offset"][:, None] > 0))
    passes, merits = pass_merits(model, firsts, deal, seat)
    chances = (1 - WILD_PASSES) * (merits / pass_spread).softmax(1) + WILD_PASSES / 286
    chosen = np.take_along_axis(passes, chances.multinomial(REPLAYS, True).numpy(), 1)
    replays = REPLAYS * deal[:, None] + np.arange(REPLAYS)
    tables["passed"][replays, seat[:, None]] = chosen
    pass_features = describe_passes(
        firsts["hands"][deal, seat], chosen, firsts["offset"][deal], firsts["stakes"][deal, seat]
    )
    engine.exchange(tables)

    batches, steps, actors = [], [], []
    for which, batch, runs in next_decisions(tables):
        rated = model.rate(batch)
        hidden = torch.from_numpy(engine.describe_hidden(tables, which)).to(FLOAT)
        meant = rated.log_odds.exp()
        tried = (1 - WILD_PLAYS) * meant + WILD_PLAYS / batch.options[rated.position]
        row = best_options(tried / -torch.rand_like(tried).log(), batch.options)
        choice = row - (batch.options.cumsum(0) - batch.options)
        expected = as_chances(model.criticise(rated.trunk, hidden))
        batches.append(batch)
        steps.append((hidden, choice, rated.log_odds[row], (meant / tried)[row], expected))
        actors.append(torch.from_numpy(4 * which + tables["turn"][which]))
        engine.play(tables, which, runs[row.numpy()])

    # Work back from the end. Past a wild play the critic's forecast stands in for the result.
    ahead = torch.from_numpy(outcomes(tables, settings, moon_prize)).flatten(0, 1)
    results = []
    for actor, (*_, weight, expected) in zip(actors[::-1], steps[::-1], strict=True):
        results.append(ahead[actor])
        ahead[actor] = expected.lerp(results[-1], trace * weight.clamp(max=1)[:, None])
    return (
        Positions(*map(torch.cat, zip(*batches, strict=True))),
        Plays(*map(torch.cat, zip(*steps, strict=True)), torch.cat(results[::-1])),
        Passes(
            torch.from_numpy(pass_features).to(FLOAT).view(len(deal), REPLAYS, -1),
            ahead[torch.from_numpy(4 * replays + seat[:, None])],
        ),
    )
