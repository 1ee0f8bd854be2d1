"""Plays a batch of hands with the model, keeping what learning needs."""

from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor

from hearts_tutor.game.masks import DECK
from hearts_tutor.judge.network import WIN
from hearts_tutor.judge.stakes import swing

from . import engine
from .choosing import best_options, next_decisions, pass_merits
from .dealing import REPLAYS
from .describing import Positions, describe_hidden, describe_passes
from .device import FLOAT
from .model import Model
from .scoring import near_end, outcomes, winnings, with_merit
from .table import JUDGE, Tables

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


@torch.no_grad()
def self_play(
    model: Model, tables: Tables, trace: float, pass_spread: float, moon_prize: float
) -> tuple[Positions, Plays, Passes]:
    """The plays come in a random order."""
    firsts = tables[torch.arange(0, len(tables), REPLAYS)]
    deal, seat = ((firsts["style"] == JUDGE) & (firsts["offset"][:, None] > 0)).nonzero().T
    passes, merits = pass_merits(model, firsts, deal, seat)
    chances = (1 - WILD_PASSES) * (merits / pass_spread).softmax(1) + WILD_PASSES / 286
    chosen = passes.gather(1, chances.multinomial(REPLAYS, True))
    replays = REPLAYS * deal[:, None] + torch.arange(REPLAYS)
    tables["passed"][replays, seat[:, None]] = chosen
    engine.exchange(tables)

    near, batches, decided, steps = near_end(tables), [], [], []
    for which, batch, runs in next_decisions(tables, FORCED_PLAYS):
        rated, secrets = model.rate(batch), describe_hidden(tables, which)
        meant = rated.log_odds.exp()
        tried = (1 - WILD_PLAYS) * meant + WILD_PLAYS / batch.options[rated.position]
        row = best_options(rated, tried / -torch.rand_like(tried).log())
        weight, expected = (meant / tried)[row], model.criticise(rated, secrets)
        expected[..., 2:].sigmoid_()
        with_merit(expected, near[which], moon_prize)
        win = rated.total(meant * rated.forecasts[:, WIN].sigmoid())

        turn, before = tables["turn"][which], tables["played"][which]
        hand = tables["hands"][which, turn]
        engine.play(which, tables, runs[row])
        cards = torch.stack([hand, tables["played"][which] ^ before, DECK ^ before ^ hand], 1)
        batches.append(batch)
        decided.append((secrets, row - rated.starts, rated.log_odds[row], weight, win, cards))
        seats = 4 * which[:, None] + (turn[:, None] + torch.arange(4)) % 4
        steps.append((seats, weight.clamp(max=1), expected))

    # Work back from the end. Past any wild play the critic's forecast stands in for the result.
    ahead, won = outcomes(tables, moon_prize).flatten(0, 1), winnings(tables).to(FLOAT)
    trust, results = torch.ones(len(ahead)), []
    for seats, weight, expected in reversed(steps):
        result, player = ahead[seats], seats[:, 0]
        results.append((player // 4, expected, result, trust[player]))
        trust[player] *= weight
        ahead[seats] = expected.lerp(result, trace * weight[:, None, None])

    hands, passers = firsts["hands"][deal, seat][:, None], 4 * replays + seat[:, None]
    return (
        *_some_plays(Positions(*_stacked(batches)), decided, results[::-1], near, won),
        Passes(
            describe_passes(firsts, deal, seat, chosen).unflatten(0, (-1, REPLAYS)),
            near[replays[:, 0]],
            torch.stack(torch.broadcast_tensors(hands, chosen, DECK ^ hands), 2),
            ahead[passers],
            won[replays],
            trust[passers],
        ),
    )


def _some_plays(
    batch: Positions, decided: list, results: list, near: Tensor, won: Tensor
) -> tuple[Positions, Plays]:
    secrets, choice, log_odds, weight, win, cards = _stacked(decided)
    table, expected, result, trust = _stacked(results)
    interest = (OBVIOUS_PLAYS + 1.5 * (1 - log_odds.exp())).clamp(max=1)
    interest[batch.options == 1] = 1
    keep = (torch.rand_like(interest) < interest).nonzero()[:, 0]
    keep = keep[torch.randperm(len(keep))]
    at_stake = torch.where(near[table], swing(win.clamp(max=1)), 1)
    columns = secrets, choice, log_odds, weight, 1 / interest, at_stake, cards, expected, result
    kept = (column.index_select(0, keep) for column in columns)
    return batch.select(keep), Plays(*kept, won[table[keep]], trust[keep])


def _stacked(parts: list) -> Iterator[Tensor]:
    return map(torch.cat, zip(*parts, strict=True))
