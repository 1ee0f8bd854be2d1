"""Turns the forecasts for a view into prices: calibrated, and exact where counting can be."""

from typing import Any, NamedTuple

import numpy as np

from ..game import Cards, View
from ..game.layouts import proved
from ..game.masks import top
from ..game.scoring import BONUS as BONUS_POINTS
from ..game.scoring import MOON, QUEEN_POINTS
from . import network
from .certainty import Certain, Fallen, certain, fallen, trick_after
from .corrections import correct, correct_passes
from .forecasts import Forecasts, chance
from .network import MERIT, POINTS, POINTS_PER_UNIT, WIN
from .stakes import WIN_WORTH, end_is_near
from .weights import Weights

RISKS = {
    "queen_risk": network.QUEEN_RISK,
    "moon_risk": network.MOON_RISK,
    "own_moon": network.OWN_MOON,
    "bonus": network.BONUS,
    "hearts": network.HEARTS,
}


class Price(NamedTuple):
    """What the judge expects of one choice."""

    cost: float  # points given up against the choice that is best for this hand
    shortfall: float  # the same; but near the end of a game, the chance of winning × WIN_WORTH
    queen_risk: float
    moon_risk: float
    own_moon: float  # the chance that this seat shoots
    bonus: float  # the chance that it wins the bonus card
    hearts: float  # how many it will have won by the end, outside its own moon
    win_chance: float | None
    outclassed: bool  # counting proves that another choice is better, however small the shortfall


class Split(NamedTuple):
    """Why one choice falls short of another. The parts are points, and add up to the whole."""

    hearts: float
    queen: float
    bonus: float
    own_moon: float
    their_moon: float
    game: float  # what playing for the game adds to the points of the hand, or takes from them


def split(better: Price, worse: Price) -> Split:
    moon = worse.own_moon - better.own_moon
    parts = [
        worse.hearts - better.hearts,
        QUEEN_POINTS * (worse.queen_risk - better.queen_risk - moon),
        BONUS_POINTS * (worse.bonus - better.bonus),
        -MOON / 2 * moon,
        MOON / 2 * (worse.moon_risk - better.moon_risk),
    ]
    # The cost is known better than its parts, so they share their error by their size.
    cost, size = worse.cost - better.cost, sum(map(abs, parts))
    error = cost - sum(parts)
    parts = [part + error * abs(part) / size for part in parts] if size else [cost, 0, 0, 0, 0]
    return Split._make([*parts, worse.shortfall - better.shortfall - cost])


def price_options(net: Weights, view: View, made: Forecasts) -> dict[int, Price]:
    kind, count = "card" if view.play else "pass", len(made.options)
    chances = chance(made.rows)
    risks = {name: net.calibrated(f"{kind}_{name}", chances[:, at]) for name, at in RISKS.items()}
    risks["hearts"] *= 13
    _settle(view, _ways(view, made.options), risks)
    rows, near = made.rows.copy(), end_is_near(view.totals, view.rules)
    if view.play:
        correct(view, made.options, rows)
    else:
        correct_passes(rows)
    merit, points = POINTS_PER_UNIT * rows[:, [MERIT, POINTS if near else MERIT]].T
    for_the_win = (merit - 0.2 * points) / WIN_WORTH
    win = chance(rows[merit.argmax(), WIN]) + for_the_win - for_the_win[merit.argmax()]
    wins = win.clip(0, 1).tolist() if near else [None] * count
    columns = (x.tolist() for x in (points.max() - points, merit.max() - merit, *risks.values()))
    prices = zip(made.options, map(Price, *columns, wins, [False] * count), strict=True)
    if view.play is None:
        return dict(prices)
    return {1 << card.index: price for run, price in prices for card in Cards.from_mask(run)}


def _ways(view: View, options: list[int]) -> list[list[Fallen]]:
    """For each card, the ways that the points may stand after it, as far as can be counted."""
    tricks = (trick_after(view, proved(view), top(run)) for run in options if view.play)
    return [list({fallen(view, seat, t.cards) for seat in t.takers}) for t in tricks]


def _settle(view: View, ways: list[list[Fallen]], risks: dict[str, Any]) -> None:
    if not view.rules.bonus:
        risks["bonus"][:] = 0
    for option, its_ways in enumerate(ways):
        for name, value in zip(Certain._fields, certain(view, its_ways), strict=True):
            if value is not None:
                risks[name][option] = value
    # A shooter takes the queen, and only one seat can shoot.
    risks["own_moon"] = np.minimum(risks["own_moon"], risks["queen_risk"])
    risks["moon_risk"] = np.minimum(risks["moon_risk"], 1 - risks["queen_risk"])
