"""What the model is corrected towards."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from hearts_tutor.judge.network import MERIT, PREFERENCE, worths

from .model import Model, Positions
from .selfplay import Passes, Plays

CLIP = 0.2
TYPICAL_SURPRISE = 0.35  # the spread of results about the critic's forecast, in tens of points


def play_losses(model: Model, batch: Positions, plays: Plays, boldness: float) -> dict[str, Tensor]:
    """PPO for the preferences, and regression for the prices, the risks and the critic."""
    rated = model.rate(batch)
    row = batch.options.cumsum(0) - batch.options + plays.choice
    surprise = plays.result - plays.expected
    odds = rated.log_odds.exp()

    ratio = (rated.log_odds[row] - plays.log_odds).exp()
    gain = plays.weight * surprise[:, MERIT] / TYPICAL_SURPRISE
    policy = -torch.min(ratio * gain, ratio.clamp(1 - CLIP, 1 + CLIP) * gain).mean()
    entropy = -(odds * rated.log_odds).sum() / len(row)

    # Only differences between a decision's options are priced; the critic accounts for the rest.
    prices = worths(rated.forecasts[:, :2], rated.forecasts[:, PREFERENCE].detach())
    edge = prices[row] - rated.total(odds.detach()[:, None] * prices)
    risks = binary_cross_entropy_with_logits(
        rated.forecasts[row, 2:PREFERENCE], plays.result[:, 2:]
    )
    # The critic learns what follows from the meant play, not from a wild one.
    meant = plays.expected.lerp(plays.result, plays.weight.clamp(max=1)[:, None])
    return {
        "policy": policy,
        "entropy": -boldness * entropy,
        "prices": (edge - surprise[:, :2]).square().mean() * 2,
        "risks": risks * 2.5,
        "critic": _forecast_loss(model.criticise(rated.trunk, plays.hidden), meant),
    }


def pass_loss(model: Model, passes: Passes) -> Tensor:
    forecasts = model.rate_passes(passes.features.flatten(0, 1))
    errors = forecasts[:, :2].view(*passes.result.shape[:2], 2) - passes.result[..., :2]
    # Replays of a deal share its luck, so their differences teach the most.
    return errors.var(1).mean() + 0.3 * _forecast_loss(forecasts, passes.result.flatten(0, 1))


def _forecast_loss(forecasts: Tensor, results: Tensor) -> Tensor:
    chances = binary_cross_entropy_with_logits(forecasts[:, 2:], results[:, 2:])
    return (forecasts[:, :2] - results[:, :2]).square().mean() + chances
