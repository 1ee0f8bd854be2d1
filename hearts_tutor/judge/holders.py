"""Who holds each unseen card: the chances, and layouts drawn from them."""

import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..game import OTHERS, Cards, View
from ..game.layouts import proved
from .forecasts import forecast_holders
from .weights import Weights

_SUREST = 9  # in log odds: only a proof makes a chance 0 or 1


def holder_chances(net: Weights, view: View) -> Any:
    """A row for each card of `view.out`, and a column for each other seat."""
    cards, possible = [card.index for card in view.out], proved(view)
    if view.play is None or not cards:
        return np.full((len(cards), 3), 1 / 3)
    may = np.array([[possible[seat] >> card & 1 for seat in OTHERS] for card in cards], bool)
    logits = forecast_holders(net, view)[cards].astype(np.float64) * net.arrays["sharpness"]
    logits[~may] = -np.inf
    odds = may * np.exp((logits - logits.max(1, keepdims=True)).clip(min=-_SUREST))
    sizes = np.array(view.hand_sizes[1:])
    for _ in range(200):  # until each seat expects as many cards as it has
        odds /= odds.sum(1, keepdims=True)
        if np.abs(odds.sum(0) - sizes).max() < 0.01:
            break
        odds *= sizes / np.maximum(odds.sum(0), 1e-12)
    return odds / odds.sum(1, keepdims=True)


def likely_layouts(view: View, chances: Any, rng: random.Random) -> Iterator[tuple[Cards, ...]]:
    """Endless guesses at the four hands, in which each card lies as often as `chances` says."""
    sizes, odds = view.hand_sizes[1:], chances
    # Having to fill each hand exactly shifts the chances. Allow for it by half steps, since
    # two cards that compete for one place would overshoot with whole ones.
    for _ in range(8):
        odds = odds * np.sqrt(chances / np.maximum(_drawn_chances(odds, sizes), 1e-300))
        odds /= odds.sum(1, keepdims=True)
    cards = list(
        zip(view.out, odds.tolist(), _ways(odds[::-1], sizes)[-2::-1].tolist(), strict=True)
    )
    while True:
        hands, left, across = [0, 0, 0], sizes[0] + 1, sizes[1] + 1
        for card, (to_left, to_across, to_right), rest in cards:
            weights = (
                to_left * rest[left - 1][across],
                to_across * rest[left][across - 1],
                to_right * rest[left][across],
            )
            (seat,) = rng.choices(range(3), weights)
            hands[seat] |= 1 << card.index
            left, across = left - (seat == 0), across - (seat == 1)
        yield view.hand, *map(Cards.from_mask, hands)


def _ways(odds: Any, sizes: tuple[int, ...]) -> Any:
    """At [n, l + 1, a + 1], the weight of dealing the first n cards with l left and a across."""
    ways = np.zeros((len(odds) + 1, sizes[0] + 2, sizes[1] + 2))
    ways[0, 1, 1] = 1
    for dealt, (left, across, right) in enumerate(odds):
        was = ways[dealt]
        ways[dealt + 1, 1:, 1:] = left * was[:-1, 1:] + across * was[1:, :-1] + right * was[1:, 1:]
    return ways


def _drawn_chances(odds: Any, sizes: tuple[int, ...]) -> Any:
    before = _ways(odds, sizes)[:-1, 1:, 1:]
    after = _ways(odds[::-1], sizes)[-2::-1, ::-1, ::-1]
    rests = after[:, 1:, :-1], after[:, :-1, 1:], after[:, :-1, :-1]
    weights = odds * np.stack([(before * rest).sum((1, 2)) for rest in rests], axis=1)
    return weights / weights.sum(1, keepdims=True)
