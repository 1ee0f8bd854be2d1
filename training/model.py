"""The judge's networks in torch, with the critic that only training uses."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from hearts_tutor.judge import network
from hearts_tutor.judge.features import CARD_FEATURES, SUIT_FEATURES, TABLE_FEATURES
from hearts_tutor.judge.holdings import DANGER_FEATURES, PASS_FEATURES
from hearts_tutor.judge.network import PREFERENCE, by_suit, hidden
from hearts_tutor.judge.rank_features import GUESS_SUIT_FEATURES, GUESS_TABLE_FEATURES

from .describing import HIDDEN_SUIT_FEATURES, HIDDEN_TABLE_FEATURES, Positions
from .device import FLOAT, GRAIN

type Arrays = Mapping[str, Any]


def layer_sizes(scale: float = 1, blocks: int = 1) -> dict[str, tuple[int, int]]:
    """Each layer's inputs and outputs. The shipped judge has a scale of 1."""
    small, code, wide, critic, trunk = (round(scale * n) for n in (64, 96, 128, 192, 256))

    def head(name: str, suits: int, whole: int, outputs: int) -> dict[str, tuple[int, int]]:
        return {
            f"{name}_context": (whole, wide),
            f"{name}1": (suits, wide),
            f"{name}2": (wide, code),
            f"{name}_out": (code, 13 * outputs),
        }

    return {
        "suit": (SUIT_FEATURES, code),
        "trunk1": (3 * code + TABLE_FEATURES, trunk),
        "trunk2": (trunk, trunk),
        **{f"block{block}a": (trunk, wide) for block in range(blocks)},
        **{f"block{block}b": (wide, trunk) for block in range(blocks)},
        "context": (trunk, wide),
        "card1": (code + CARD_FEATURES, wide),
        "card2": (wide, small),
        "card_out": (small, PREFERENCE + 1),
        "pass1": (PASS_FEATURES, trunk),
        "pass2": (trunk, wide),
        "pass_out": (wide, PREFERENCE),
        **head("danger", code + DANGER_FEATURES, trunk + wide, 2),
        **head("pass_danger", DANGER_FEATURES, trunk, 2),
        "guess_suit": (GUESS_SUIT_FEATURES, wide),
        "guess_trunk": (3 * wide + GUESS_TABLE_FEATURES, wide),
        **head("guess", wide, wide, 3),
        "critic_suit": (code + HIDDEN_SUIT_FEATURES, small),
        "critic1": (trunk + 3 * small + HIDDEN_TABLE_FEATURES, critic),
        "critic2": (critic, code),
        "critic_out": (code, 4 * PREFERENCE),
    }


class Ratings(NamedTuple):
    forecasts: Tensor  # a row for each option
    log_odds: Tensor  # likewise: the log of its chance of being chosen
    position: Tensor  # likewise: which decision it belongs to
    starts: Tensor  # for each decision, the row of its first option
    option_codes: Tensor
    codes: Tensor  # padded, as the trunk is
    trunk: Tensor
    decisions: int

    def total(self, values: Tensor) -> Tensor:
        """Sum over each decision's options."""
        sums = values.new_zeros(self.decisions, *values.shape[1:])
        return sums.index_add(0, self.position, values)


class Model(nn.Module):
    def __init__(self, sizes: Mapping[str, tuple[int, int]]) -> None:
        super().__init__()
        self.layers = nn.ModuleDict({name: nn.Linear(*size) for name, size in sizes.items()})
        self.blocks = sum(name.startswith("block") for name in sizes) // 2
        for name, layer in self.layers.items():
            nn.init.orthogonal_(layer.weight, 0.05 if name.endswith(("_out", "b")) else 1)
            nn.init.constant_(layer.bias, -3 if name.endswith("danger_out") else 0)

    @classmethod
    def of(cls, arrays: Arrays) -> Model:
        names = [name for name in arrays if f"{name}_bias" in arrays]
        model = cls({name: arrays[name].shape for name in names})
        with torch.no_grad():
            for name, layer in model.layers.items():
                layer.weight.copy_(torch.tensor(arrays[name].T))
                layer.bias.copy_(torch.tensor(arrays[f"{name}_bias"]))
        return model

    def arrays(self) -> Arrays:
        arrays = {}
        for name, layer in self.layers.items():
            arrays[name], arrays[f"{name}_bias"] = layer.weight.T, layer.bias
        return {name: x.detach().cpu().numpy().astype(np.float16) for name, x in arrays.items()}

    def dense(self, layer: str, rows: Tensor) -> Tensor:
        # bfloat16 is too coarse for a preference, whose small changes PPO measures.
        linear, kind = self.layers[layer], torch.float32 if layer == "card_out" else FLOAT
        return nn.functional.linear(rows.to(kind), linear.weight.to(kind), linear.bias.to(kind))

    def relu(self, rows: Tensor) -> Tensor:
        return rows.relu_()

    def join(self, *columns: Tensor) -> Tensor:
        return torch.cat(columns, 1)

    def take(self, rows: Tensor, which: Tensor) -> Tensor:
        return rows.index_select(0, which)

    def rate(self, batch: Positions) -> Ratings:
        position = torch.repeat_interleave(batch.options, output_size=len(batch.cards))
        decisions = len(batch.table)
        suits, table = _padded(batch.suits, GRAIN), _padded(batch.table, GRAIN)
        per_option = (_padded(rows, 4 * GRAIN) for rows in (batch.cards, position, batch.suit))
        codes, trunk = network.encode(self, suits.view(4 * len(table), -1), table)
        forecasts, options = network.rate_cards(self, codes, trunk, *per_option)
        forecasts = forecasts[: len(position)]
        liking = forecasts[:, PREFERENCE].clamp(-60, 60)
        odds = liking.new_zeros(decisions).index_add(0, position, liking.exp())
        log_odds = liking - self.take(odds.log(), position)
        starts = batch.options.cumsum(0) - batch.options
        return Ratings(forecasts, log_odds, position, starts, options, codes, trunk, decisions)

    def criticise(self, rated: Ratings, secrets: Tensor) -> Tensor:
        """What each seat, counted from the player, can expect from here, given all four hands."""
        suits, table = _padded(secrets, GRAIN).split(4 * HIDDEN_SUIT_FEATURES, 1)
        suits = self.join(rated.codes, suits.reshape(len(rated.codes), -1))
        clubs, diamonds, spades, hearts = by_suit(hidden(self, "critic_suit", suits))
        rows = self.join(rated.trunk, clubs + diamonds, spades, hearts, table)
        rows = self.dense("critic_out", hidden(self, "critic2", hidden(self, "critic1", rows)))
        return rows[: rated.decisions].float().view(-1, 4, PREFERENCE)


def _padded(rows: Tensor, multiple: int) -> Tensor:
    extra = -len(rows) % multiple
    return torch.cat([rows, rows.new_zeros(extra, *rows.shape[1:])]) if extra else rows
