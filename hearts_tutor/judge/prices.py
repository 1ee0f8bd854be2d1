"""Asks the judge what each legal choice in a view is worth."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ..game import QUEEN, Cards, View
from ..game.masks import top
from ..game.rules import PASS_OFFSET
from . import features, network
from .corrections import UNDERSTATED, chance, correct, correct_passes
from .features import Rows
from .memory import FAR_FROM_THE_END, Seen
from .network import (
    MERIT,
    MOON_RISK,
    OWN_MOON,
    POINTS,
    POINTS_PER_UNIT,
    QUEEN_RISK,
    WIN,
)
from .pass_features import all_passes, describe_passes
from .stakes import (
    POINT_WORTH,
    STAKE_FEATURES,
    WIN_WORTH,
    end_is_near,
    stake_features,
)

WEIGHTS = Path(__file__).with_name("weights.npz")


@dataclass(frozen=True, slots=True)
class Price:
    """What the judge expects of one choice."""

    cost: float  # points given up against the choice that is best for this hand
    shortfall: float  # the same; but near the end of a game, against the one best for the win
    queen_risk: float
    moon_risk: float
    own_moon: float  # the chance that this seat shoots
    win_chance: float | None


class _Numpy:
    def __init__(self, path: Path) -> None:
        with np.load(path, allow_pickle=False) as arrays:
            self.weights = {name: arrays[name].astype(np.float32, order="C") for name in arrays}

    def dense(self, layer: str, rows: Any) -> Any:
        return rows @ self.weights[layer] + self.weights[f"{layer}_bias"]

    def relu(self, rows: Any) -> Any:
        return np.maximum(rows, 0)

    def join(self, *columns: Any) -> Any:
        return np.concatenate(columns, axis=1)

    def take(self, rows: Any, which: Any) -> Any:
        return rows[which]


class Judge:
    """One set of weights. It is asked about a view, and knows nothing else."""

    def __init__(self, net: _Numpy) -> None:
        self.net = net
        self.prices = lru_cache(maxsize=32)(self._prices)

    @classmethod
    def load(cls, path: str | Path) -> "Judge":
        return cls(_Numpy(Path(path)))

    def _prices(self, view: View) -> dict[int, Price]:
        """The price of every legal card, or of every pass, by the mask of its cards."""
        return _prices(self.net, view)

    def __reduce__(self) -> tuple[Any, ...]:
        return Judge, (self.net,)


@cache
def shipped_judge() -> Judge:
    return Judge.load(WEIGHTS)


def _prices(net: _Numpy, view: View) -> dict[int, Price]:
    if view.play is None:
        passes, forecasts = forecast_passes(net, view)
        correct_passes(forecasts)
        return dict(zip(passes, _priced(view, forecasts), strict=True))
    runs, forecasts = forecast_cards(net, view)
    correct(view, runs, forecasts)
    return {
        1 << card.index: price
        for run, price in zip(runs, _priced(view, forecasts), strict=True)
        for card in Cards.from_mask(run)
    }


def forecast_passes(net: _Numpy, view: View) -> tuple[list[int], Rows]:
    hands = np.array([view.hand.mask])
    passes = all_passes(hands)
    stakes = np.array([stake_features(view.totals, view.rules)], np.float32)
    rows = describe_passes(hands, passes, np.array([view.receiver]), stakes)
    return passes[0].tolist(), network.rate_passes(net, rows)


def forecast_cards(net: _Numpy, view: View) -> tuple[list[int], Rows]:
    suits = np.zeros((4, features.SUIT_FEATURES), np.float32)
    table = np.zeros((1, features.TABLE_FEATURES), np.float32)
    cards = np.zeros((13, features.CARD_FEATURES), np.float32)
    table[0, :STAKE_FEATURES] = stake_features(view.totals, view.rules)
    runs = features.describe(_seen(view), suits, table[0], cards)
    suit = np.array([top(run) // 13 for run in runs])
    forecasts, _ = network.rate_cards(net, suits, table, cards[: len(runs)], 0 * suit, suit)
    return runs, forecasts


def _seen(view: View) -> Seen:
    rules, tricks = view.rules, (*view.tricks, view.trick)
    near = end_is_near(view.totals, rules)
    return Seen(
        hand=view.hand.mask,
        plays=[card.index for trick in tricks for card in trick.cards],
        opener=tricks[0].leader,
        receiver=PASS_OFFSET[view.passing] if view.passing else -1,
        passed=view.passed.mask,
        received=view.received.mask,
        points_on_first_trick=rules.points_on_first_trick,
        queen_breaks_hearts=rules.queen_breaks_hearts,
        bonus=1 << rules.bonus.index if rules.bonus else 0,
        room=[rules.target - total if near else FAR_FROM_THE_END for total in view.totals],
    )


def _priced(view: View, forecasts: Rows) -> list[Price]:
    near = end_is_near(view.totals, view.rules)
    merit, points = POINTS_PER_UNIT * forecasts[:, [MERIT, POINTS if near else MERIT]].T
    queen, moon = chance(forecasts[:, [QUEEN_RISK, MOON_RISK]].T + UNDERSTATED)
    own_moon, win = chance(forecasts[:, [OWN_MOON, WIN]].T)
    # Differences in merit are known far better than those between two forecasts of the win.
    for_the_win = (merit - POINT_WORTH * points) / WIN_WORTH
    win = (win[merit.argmax()] + for_the_win - for_the_win[merit.argmax()]).clip(0, 1)
    if any(QUEEN in won for won in view.taken):
        queen[:] = QUEEN in view.taken[0]
    if view.points[0] or sum(map(bool, view.points)) > 1:
        moon[:] = 0
    if any(view.points[1:]):
        own_moon[:] = 0
    columns = (points.max() - points, merit.max() - merit, queen, moon, own_moon)
    wins = win.tolist() if near else [None] * len(win)
    return list(map(Price, *(column.tolist() for column in columns), wins))
