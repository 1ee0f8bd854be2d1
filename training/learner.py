"""Corrects the model, one step at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode

from .describing import Moments, Positions
from .device import CUDA, FLOAT, GRAIN, replayed
from .losses import Losses, guess_losses, pass_losses, play_losses
from .model import Model
from .selfplay import Passes, Plays


class _InOurFloats(TorchFunctionMode):
    """Muon has no setting for this: it asks for bfloat16 even where that is slow."""

    def __torch_function__(self, call: Any, types: Any, args: Any = (), named: Any = None) -> Any:
        if named and named.get("dtype") is torch.bfloat16:
            named = named | {"dtype": FLOAT}
        return call(*args, **named or {})


class Learner:
    """Muon for the hidden layers and Adam for the rest."""

    def __init__(self, model: Model) -> None:
        named = dict(model.named_parameters())
        hidden = [named.pop(n) for n in list(named) if n.endswith("weight") and "_out" not in n]
        self.model, self.rate, self.boldness = model, torch.zeros(()), torch.zeros(())
        self.steppers = [
            torch.optim.Muon(
                hidden, lr=1.0, weight_decay=0.04, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.Adam(
                named.values(), lr=1.0, betas=(0.9, 0.99), fused=True, capturable=CUDA
            ),
        ]
        self.from_plays, self.from_passes, self.from_moments = (
            replayed(partial(self._step, losses))
            for losses in (
                lambda *x: play_losses(model, Positions(*x[:5]), Plays(*x[5:]), self.boldness),
                lambda *x: pass_losses(model, Passes(*x)),
                lambda *x: guess_losses(model, Moments(*x)),
            )
        )

    def _step(self, losses_of: Callable[..., Losses], *batch: Tensor) -> Losses:
        self.model.zero_grad()
        losses = losses_of(*batch)
        sum(losses.values()).backward()
        with torch.no_grad(), _InOurFloats():
            # A graph would fix Muon's rate, so each step is a whole one, and is then scaled back.
            moved = [weights for weights in self.model.parameters() if weights.grad is not None]
            before = [weights.clone() for weights in moved]
            for stepper in self.steppers:
                stepper.step()
            for weights, old in zip(moved, before, strict=True):
                torch.lerp(old, weights, self.rate, out=weights)
        return {name: loss.detach() for name, loss in losses.items()}


def in_steps(batch: Positions, plays: Plays, size: int) -> Iterator[list[Tensor]]:
    """`size` decisions at a time, all with as many options: the last takes up the slack."""
    size = min(size, len(plays.choice))
    ends = batch.options.cumsum(0)[size - 1 :: size].tolist()
    starts = [0, *ends[:-1]]
    most = max(end - start for start, end in zip(starts, ends, strict=True))
    slots = most + -most % (4 * GRAIN)
    for step, (start, end) in enumerate(zip(starts, ends, strict=True)):
        rows, options = slice(step * size, (step + 1) * size), start + torch.arange(slots)
        some = Plays(*(column[rows] for column in plays))
        some.stands_for[-1:] = 0
        batch.options[rows][-1:] += slots - (end - start)
        options %= len(batch.cards)
        decisions = (column[rows] for column in batch[:3])
        yield [*decisions, *(column.index_select(0, options) for column in batch[3:]), *some]
