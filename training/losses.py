"""What the model is corrected towards."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from hearts_tutor.judge import network
from hearts_tutor.judge.network import MERIT, POINTS, PREFERENCE, WIN, worths
from hearts_tutor.judge.rank_features import bits, describe_option
from hearts_tutor.judge.stakes import swing

from .describing import describe_past
from .device import array, inputs, tensor
from .model import Model, Positions
from .selfplay import Passes, Plays
from .tables import JUDGE, Tables

CLIP = 0.2
TYPICAL_SURPRISE = 0.35  # the spread of results about the critic's forecast, in tens of points
SEAT_SHARES = (0.4, 0.2, 0.2, 0.2)  # of the critic's attention, from the player

Losses = dict[str, Tensor]


def play_losses(model: Model, batch: Positions, plays: Plays, boldness: float) -> Losses:
    """PPO for the preferences, and regression for the prices, risks, dangers and critic."""
    rated = model.rate(batch)
    row = batch.options.cumsum(0) - batch.options + plays.choice
    surprise = (plays.result - plays.expected)[:, 0, :2]
    surprise[:, MERIT] /= plays.swing
    odds, share = rated.log_odds.exp(), plays.stands_for / plays.stands_for.sum()

    ratio = (rated.log_odds[row] - plays.log_odds).clamp(max=3).exp()
    gain = plays.weight * surprise[:, MERIT].clamp(-5, 5) / TYPICAL_SURPRISE
    policy = -torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain) @ share
    entropy = -rated.total(odds * rated.log_odds) @ share

    # Only differences between a decision's options are priced; the critic accounts for the rest.
    prices = worths(rated.forecasts[:, :2], rated.forecasts[:, PREFERENCE].detach())
    edge = prices[row] - rated.total(odds.detach()[:, None] * prices)
    risks = _chances_loss(rated.forecasts[row, 2:PREFERENCE], plays.result[:, 0, 2:]).mean()

    # The critic learns what follows from the meant play, not from a wild one.
    meant = plays.expected.lerp(plays.result, plays.weight.clamp(max=1)[:, None, None])
    critic = _forecast_loss(model.criticise(rated, plays.secrets), meant)

    some = len(row) // 4
    ranks = inputs(describe_option(*array(plays.cards[:some]).T))
    codes = rated.codes[: 4 * some], rated.trunk[:some], model.take(rated.option_codes, row[:some])
    dangers = network.card_dangers(model, *codes, ranks)
    return {
        "policy": policy,
        "entropy": -boldness * entropy,
        "prices": 2 * (edge - surprise).square().mean(1) @ share,
        "risks": 2 * risks,
        "critic": 1.5 * critic @ torch.tensor(SEAT_SHARES) @ share,
        "dangers": _danger_loss(dangers, plays.cards[:some, 0], plays.won, plays.trust),
    }


def pass_losses(model: Model, passes: Passes) -> Losses:
    forecasts, codes = network.rate_passes(model, passes.features.flatten(0, 1))
    forecasts = forecasts.float().view(passes.result.shape)
    win = forecasts[..., WIN].detach().sigmoid().mean(1)
    targets = passes.result[..., :2].clone()
    targets[..., MERIT] /= torch.where(passes.near_end, swing(win), 1)[:, None]

    some = len(codes) // 4
    hand, chosen, out = passes.cards.flatten(0, 1)[:some].T
    ranks = inputs(describe_option(array(hand), array(chosen), array(out)))
    dangers = network.pass_dangers(model, codes[:some], ranks)
    won, trust = passes.won.flatten(0, 1), passes.trust.flatten()
    return {
        # Replays of a deal share its luck, so their differences teach the most.
        "passes": (forecasts[..., :2] - targets).var(1).mean(),
        "pass risks": 0.3 * _forecast_loss(forecasts, passes.result).mean(),
        "pass dangers": 0.2 * _danger_loss(dangers, hand ^ chosen, won, trust),
    }


def guesses(
    model: Model, tables: Tables, count: int, rng: np.random.Generator
) -> tuple[Tensor, Tensor]:
    """Logits and the truth about the unseen cards, for any judge and moment of finished hands."""
    which, seats = rng.choice(np.argwhere(tables["style"] == JUDGE), count).T.copy()
    moments = rng.integers(np.bitwise_count(tables["played"][which]))
    suits, table, possible, held = describe_past(tables, which, seats, moments)
    logits = network.guess_holders(model, inputs(suits), inputs(table)).float().mT
    truth = tensor(bits(held).astype(np.float32))
    return logits.masked_fill(tensor(bits(possible) == 0), -1e4), truth


def guess_loss(logits: Tensor, truth: Tensor) -> Tensor:
    return -(logits.log_softmax(1) * truth).sum() / truth.sum()


def _chances_loss(logits: Tensor, results: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits, results, reduction="none")


def _forecast_loss(forecasts: Tensor, results: Tensor) -> Tensor:
    points = (forecasts[..., POINTS] - results[..., POINTS]).square()
    return points + _chances_loss(forecasts[..., 2:], results[..., 2:]).sum(-1) / 4


def _danger_loss(logits: Tensor, hands: Tensor, won: Tensor, trust: Tensor) -> Tensor:
    counted = (hands[:, None] >> torch.arange(52) & 1) * trust[: len(hands), None]
    losses = _chances_loss(logits.float(), won[: len(hands)].float()).sum(2)
    return (losses * counted).sum() / counted.sum()
