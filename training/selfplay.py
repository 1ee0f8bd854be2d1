"""Plays a batch of hands with the model, keeping what learning needs."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from hearts_tutor.game.masks import DECK
from hearts_tutor.judge import network
from hearts_tutor.judge.memory import FAR_FROM_THE_END
from hearts_tutor.judge.network import MERIT, OWN_MOON, POINTS, POINTS_PER_UNIT, WIN
from hearts_tutor.judge.pass_features import all_passes, describe_passes
from hearts_tutor.judge.stakes import POINT_WORTH, WIN_WORTH, swing

from . import describing
from . import tables as engine
from .dealing import REPLAYS, Setting, outcomes, winnings
from .device import CUDA, array, inputs, tensor
from .model import Model, Positions
from .tables import Ints, Tables

WILD_PLAYS, WILD_PASSES = 0.03, 0.05  # bad choices must be tried, or they could not be priced
FORCED_PLAYS = 0.1  # the share that is shown to the judge, which has risks and dangers to learn
OBVIOUS_PLAYS = 0.25  # the share that is learnt from: a play that was never in doubt says little


class Plays(NamedTuple):
    """A row for each decision that is kept."""

    secrets: Tensor
    choice: Tensor
    log_odds: Tensor
    weight: Tensor  # how much likelier the choice was meant to be than wild plays made it
    stands_for: Tensor  # how many decisions, itself and those not kept
    swing: Tensor
    cards: Tensor  # masks: the hand, the card played, and the cards still out
    expected: Tensor  # for each seat from the player: the critic's forecast beforehand
    result: Tensor  # likewise: what followed from the choice
    won: Tensor  # what each card went on to win
    trust: Tensor  # which says little if its holder later played wildly


class Passes(NamedTuple):
    """A row for each dealt hand, a column for each replay of it."""

    features: Tensor
    near_end: Tensor
    cards: Tensor
    result: Tensor
    won: Tensor
    trust: Tensor


def next_decisions(tables: Tables, forced: float = 0.0) -> Iterator[tuple[Ints, Positions, Ints]]:
    """Until all are settled: the tables with a choice, its inputs, and each option's cards."""
    while len(which := (options := engine.reach_choices(tables, forced)).nonzero()[0]):
        suits, table, cards, runs, suit = describing.describe(tables, which, options.sum())
        rows = inputs(suits.reshape(len(which), -1)), inputs(table)
        yield which, Positions(*rows, tensor(options[which]), inputs(cards), tensor(suit)), runs


def best_options(values: Tensor, options: Tensor) -> Tensor:
    """The row of the highest value among each decision's options."""
    slots = torch.arange(13) < options[:, None]
    padded = torch.full(slots.shape, -torch.inf).masked_scatter_(slots, values)
    return options.cumsum(0) - options + padded.argmax(1)


def pass_merits(model: Model, tables: Tables, where: Ints, seat: Ints) -> tuple[Ints, Tensor]:
    """All 286 passes of each of these seats, with their merit in points."""
    hands = tables["hands"][where, seat]
    columns = (hands, all_passes(hands), tables["offset"][where], tables["stakes"][where, seat])
    step = 512 if CUDA else 4  # a few at a time stay in the processor's cache
    rows = (
        inputs(describe_passes(*(column[at : at + step] for column in columns)))
        for at in range(0, len(hands), step)
    )
    merits = torch.cat([network.rate_passes(model, some)[0][:, MERIT] for some in rows])
    return columns[1], merits.float().view(-1, 286) * POINTS_PER_UNIT


def _with_merit(results: Tensor, near_end: Tensor, moon_prize: float) -> Tensor:
    points = results[..., POINTS]
    game = WIN_WORTH / POINTS_PER_UNIT * (results[..., WIN] - 0.25) + POINT_WORTH * points
    prize = moon_prize / POINTS_PER_UNIT * results[..., OWN_MOON]
    results[..., MERIT] = torch.where(near_end[:, None], game, points + prize)
    return results


@torch.no_grad()
def self_play(
    model: Model,
    tables: Tables,
    settings: list[Setting],
    trace: float,
    pass_spread: float,
    moon_prize: float,
) -> tuple[Positions, Plays, Passes]:
    firsts = tables[::REPLAYS].copy()
    deal, seat = np.nonzero((firsts["style"] == engine.JUDGE) & (firsts["offset"][:, None] > 0))
    passes, merits = pass_merits(model, firsts, deal, seat)
    chances = (1 - WILD_PASSES) * (merits / pass_spread).softmax(1) + WILD_PASSES / 286
    chosen = np.take_along_axis(passes, array(chances.multinomial(REPLAYS, True)), 1)
    replays = REPLAYS * deal[:, None] + np.arange(REPLAYS)
    tables["passed"][replays, seat[:, None]] = chosen
    engine.exchange(tables)

    near_end = tensor(tables["room"][:, 0] != FAR_FROM_THE_END)
    batches, kept, steps = [], [], []
    for which, batch, runs in next_decisions(tables, FORCED_PLAYS):
        rated, near = model.rate(batch), near_end[tensor(which)]
        secrets = inputs(describing.describe_hidden(tables, which))
        meant = rated.log_odds.exp()
        tried = (1 - WILD_PLAYS) * meant + WILD_PLAYS / batch.options[rated.position]
        row = best_options(tried / -torch.rand_like(tried).log(), batch.options)
        choice, weight = row - (batch.options.cumsum(0) - batch.options), (meant / tried)[row]
        expected = model.criticise(rated, secrets)
        expected[..., 2:].sigmoid_()
        _with_merit(expected, near, moon_prize)
        win = rated.total(meant * rated.forecasts[:, WIN].sigmoid()).clamp(max=1)

        turn, before = tables["turn"][which], tables["played"][which]
        hand = tables["hands"][which, turn]
        engine.play(tables, which, runs[array(row)])
        cards = np.stack([hand, tables["played"][which] ^ before, DECK ^ before ^ hand], 1)
        interest = (OBVIOUS_PLAYS + 1.5 * (1 - meant[row])).clamp(max=1)
        interest[batch.options == 1] = 1
        keep = (torch.rand_like(interest) < interest).nonzero()[:, 0]
        columns = secrets, choice, rated.log_odds[row], weight, 1 / interest
        columns += torch.where(near, swing(win), 1), tensor(cards), expected
        batches.append(batch.select(keep))
        kept.append([column.index_select(0, keep) for column in columns])
        seats = tensor(4 * which[:, None] + (turn[:, None] + np.arange(4)) % 4)
        steps.append((seats, keep, weight.clamp(max=1), expected))

    # Work back from the end. Past any wild play the critic's forecast stands in for the result.
    ahead = _with_merit(tensor(outcomes(tables, settings)), near_end, moon_prize).flatten(0, 1)
    won, trust, results = inputs(winnings(tables)), torch.ones(len(ahead)), []
    for seats, keep, weight, expected in reversed(steps):
        result, player = ahead[seats], seats[keep, 0]
        results.append((result[keep], won[player // 4], trust[player]))
        trust[seats[:, 0]] *= weight
        ahead[seats] = expected.lerp(result, trace * weight[:, None, None])

    hands, passers = firsts["hands"][deal, seat], tensor(4 * replays + seat[:, None])
    rows = describe_passes(hands, chosen, firsts["offset"][deal], firsts["stakes"][deal, seat])
    cards = np.stack(np.broadcast_arrays(hands[:, None], chosen, DECK ^ hands[:, None]), 2)
    return (
        Positions(*_stacked(batches)),
        Plays(*_stacked(kept), *_stacked(results[::-1])),
        Passes(
            inputs(rows).view(len(deal), REPLAYS, -1),
            near_end[tensor(replays[:, 0])],
            tensor(cards),
            ahead[passers],
            won[passers // 4],
            trust[passers],
        ),
    )


def _stacked(parts: list) -> Iterator[Tensor]:
    return map(torch.cat, zip(*parts, strict=True))
