"""What the model is corrected towards."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from hearts_tutor.judge import network
from hearts_tutor.judge.network import MERIT, POINTS, PREFERENCE, WIN, worths
from hearts_tutor.judge.stakes import swing

from .describing import Moments, Positions
from .device import LOOKUPS, bits
from .model import Model
from .selfplay import Passes, Plays

CLIP = 0.2
TYPICAL_SURPRISE = 0.35  # the spread of results about the critic's forecast, in tens of points
SEAT_SHARES = torch.tensor([0.4, 0.2, 0.2, 0.2])  # of the critic's attention, from the player

type Losses = dict[str, Tensor]


def play_losses(model: Model, batch: Positions, plays: Plays, boldness: Tensor) -> Losses:
    """PPO for the preferences, and regression for the prices, risks, dangers and critic."""
    rated = model.rate(batch)
    row = rated.starts + plays.choice
    surprise = (plays.result - plays.expected)[:, 0, :2]
    surprise[:, MERIT] /= plays.swing
    odds, share = rated.log_odds.exp(), plays.stands_for / plays.stands_for.sum()

    ratio = (model.take(rated.log_odds, row) - plays.log_odds).clamp(max=3).exp()
    gain = plays.weight * surprise[:, MERIT].clamp(-5, 5) / TYPICAL_SURPRISE
    policy = -torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain) @ share
    entropy = -rated.total(odds * rated.log_odds) @ share

    # Only differences between a decision's options are priced; the critic accounts for the rest.
    prices = worths(rated.forecasts[:, :2], rated.forecasts[:, PREFERENCE].detach())
    edge = model.take(prices, row) - rated.total(odds.detach()[:, None] * prices)
    chances = model.take(rated.forecasts, row)[:, 2:PREFERENCE]
    risks = _chances_loss(chances, plays.result[:, 0, 2:]).mean()

    # The critic learns what follows from the meant play, not from a wild one.
    meant = plays.expected.lerp(plays.result, plays.weight.clamp(max=1)[:, None, None])
    critic = _forecast_loss(model.criticise(rated, plays.secrets), meant)

    some = len(row) // 4
    ranks = LOOKUPS.describe_options(*plays.cards[:some].T)
    codes = rated.codes[: 4 * some], rated.trunk[:some], model.take(rated.option_codes, row[:some])
    dangers = network.card_dangers(model, *codes, ranks)
    return {
        "policy": policy,
        "entropy": -boldness * entropy,
        "prices": 2 * (edge - surprise).square().mean(1) @ share,
        "risks": 2 * risks,
        "critic": 1.5 * critic @ SEAT_SHARES @ share,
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
    ranks = LOOKUPS.describe_options(hand, chosen, out)
    dangers = network.pass_dangers(model, codes[:some], ranks)
    won, trust = passes.won.flatten(0, 1), passes.trust.flatten()
    return {
        # Replays of a deal share its luck, so their differences teach the most.
        "passes": (forecasts[..., :2] - targets).var(1).mean(),
        "pass risks": 0.3 * _forecast_loss(forecasts, passes.result).mean(),
        "pass dangers": 0.2 * _danger_loss(dangers, hand ^ chosen, won, trust),
    }


def guess_losses(model: Model, moments: Moments, sharpness: float = 1) -> Losses:
    logits = network.guess_holders(model, moments.suits.flatten(0, 1), moments.table).float().mT
    logits, truth = logits.masked_fill(bits(moments.possible) == 0, -1e4), bits(moments.held)
    return {"whereabouts": -((sharpness * logits).log_softmax(1) * truth).sum() / truth.sum()}


def _chances_loss(logits: Tensor, results: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits, results, reduction="none")


def _forecast_loss(forecasts: Tensor, results: Tensor) -> Tensor:
    points = (forecasts[..., POINTS] - results[..., POINTS]).square()
    return points + _chances_loss(forecasts[..., 2:], results[..., 2:]).sum(-1) / 4


def _danger_loss(logits: Tensor, hands: Tensor, won: Tensor, trust: Tensor) -> Tensor:
    counted = bits(hands) * trust[: len(hands), None]
    losses = _chances_loss(logits.float(), won[: len(hands)].float()).sum(2)
    return (losses * counted).sum() / counted.sum()
