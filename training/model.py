"""The judge's networks in torch, with the critic that only training uses."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from hearts_tutor.judge import network
from hearts_tutor.judge.network import LAYERS, PREFERENCE, TRUNK

from .tables import HIDDEN_FEATURES

CRITIC = {
    "critic1": (TRUNK + HIDDEN_FEATURES, 160),
    "critic2": (160, 96),
    "critic_out": (96, PREFERENCE),
}
# bfloat16 is the faster where the processor has it, and thirty times slower where it has not.
FLOAT = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32


class Positions(NamedTuple):
    """A row for each decision; in `cards` and `suit`, for each of its options."""

    suits: Tensor
    table: Tensor
    options: Tensor
    cards: Tensor
    suit: Tensor

    def select(self, rows: Tensor) -> "Positions":
        options = self.options[rows]
        shift = self.options.cumsum(0)[rows] - options.cumsum(0)
        chosen = shift.repeat_interleave(options) + torch.arange(int(options.sum()))
        return Positions(
            self.suits.index_select(0, rows),
            self.table.index_select(0, rows),
            options,
            self.cards.index_select(0, chosen),
            self.suit[chosen],
        )


class Ratings(NamedTuple):
    forecasts: Tensor  # a row for each option
    log_odds: Tensor  # likewise: the log of its chance of being chosen
    position: Tensor  # likewise: which decision it belongs to
    trunk: Tensor

    def total(self, values: Tensor) -> Tensor:
        """Sum over each decision's options."""
        sums = values.new_zeros(len(self.trunk), *values.shape[1:])
        return sums.index_add(0, self.position, values)


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.ModuleDict({n: nn.Linear(*size) for n, size in (LAYERS | CRITIC).items()})
        for name, layer in self.layers.items():
            nn.init.orthogonal_(layer.weight, 0.05 if name.endswith("_out") else 1)
            nn.init.zeros_(layer.bias)

    def dense(self, layer: str, rows: Tensor) -> Tensor:
        linear = self.layers[layer]
        return nn.functional.linear(rows, linear.weight.to(FLOAT), linear.bias.to(FLOAT))

    def relu(self, rows: Tensor) -> Tensor:
        return rows.relu_()

    def join(self, *columns: Tensor) -> Tensor:
        return torch.cat(columns, 1)

    def take(self, rows: Tensor, which: Tensor) -> Tensor:
        return rows.index_select(0, which)

    def rate(self, batch: Positions) -> Ratings:
        position = torch.repeat_interleave(batch.options)
        suits, table = _padded(batch.suits, 64), _padded(batch.table, 64)
        per_option = (_padded(rows, 256) for rows in (batch.cards, position, batch.suit))
        forecasts, trunk = network.rate_cards(
            self, suits.view(4 * len(table), -1), table, *per_option
        )
        forecasts, trunk = forecasts[: len(position)].float(), trunk[: len(batch.table)]
        liking = forecasts[:, PREFERENCE].clamp(-60, 60)
        odds = liking.new_zeros(len(trunk)).index_add(0, position, liking.exp())
        return Ratings(forecasts, liking - odds.log()[position], position, trunk)

    def rate_passes(self, passes: Tensor) -> Tensor:
        return network.rate_passes(self, passes.to(FLOAT)).float()

    def criticise(self, trunk: Tensor, hidden: Tensor) -> Tensor:
        """What a seat can expect from here, given all four hands."""
        rows = self.relu(self.dense("critic1", _padded(self.join(trunk, hidden), 64)))
        return self.dense("critic_out", self.relu(self.dense("critic2", rows)))[
            : len(trunk)
        ].float()

    def export(self, path: Path) -> None:
        arrays = {}
        for name in LAYERS:
            arrays[name] = self.layers[name].weight.detach().numpy().T
            arrays[f"{name}_bias"] = self.layers[name].bias.detach().numpy()
        np.savez(path, **{name: array.astype(np.float16) for name, array in arrays.items()})

    @classmethod
    def shipped(cls, path: Path) -> "Model":
        model = cls()
        with np.load(path) as arrays, torch.no_grad():
            for name in LAYERS:
                model.layers[name].weight.copy_(torch.from_numpy(arrays[name].T))
                model.layers[name].bias.copy_(torch.from_numpy(arrays[f"{name}_bias"]))
        return model


def as_chances(forecasts: Tensor) -> Tensor:
    """Merit and points as they are, and the logits as chances."""
    return torch.cat([forecasts[:, :2], forecasts[:, 2:PREFERENCE].sigmoid()], 1)


def _padded(rows: Tensor, multiple: int) -> Tensor:
    """torch compiles a kernel for each new size of batch, so keep the sizes few."""
    extra = -len(rows) % multiple
    return torch.cat([rows, rows.new_zeros(extra, *rows.shape[1:])]) if extra else rows
