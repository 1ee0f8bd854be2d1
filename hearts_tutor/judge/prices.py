"""Turns the forecasts for a view into prices: calibrated, and exact where counting can be."""

from itertools import permutations
from typing import Any, NamedTuple

import numpy as np

from ..game import Cards, View
from ..game.layouts import proved
from ..game.masks import top
from ..game.scoring import BONUS as BONUS_POINTS
from ..game.scoring import MOON, QUEEN_POINTS
from . import endgame, network
from .certainty import Certain, Fallen, certain, ways_after, win_by_moons
from .forecasts import Forecasts, chance
from .network import MERIT, POINTS, POINTS_PER_UNIT, PREFERENCE, WIN
from .stakes import POINT_WORTH, WIN_WORTH, end_is_near, swing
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
    ways, solved = _ways(view, made.options)
    _settle(view, ways, risks)
    live = not (view.play and view.play.settled(view.rules))
    cost = shortfall = _same_endings_alike(view, ways, _shortfalls(net, made)) * live
    outclassed, win = np.zeros(count, bool), None
    if end_is_near(view.totals, view.rules):
        cost = _same_endings_alike(view, ways, _points_given_up(made)) * live
        forecast = net.calibrated(f"{kind}_win", chances[:, WIN])
        win = _win_chances(view, ways, risks, forecast, shortfall)
        level = win == win.max()
        shortfall = WIN_WORTH * (win.max() - win) + level * POINT_WORTH * (cost - cost[level].min())
        outclassed = ((win == 0) | (win.max() == 1)) & ~level
    if solved:
        shortfall, beaten = _by_counting(solved, shortfall)
        outclassed = (outclassed | beaten) & (shortfall > 0)
        if win is None:
            cost = shortfall
        else:
            moved = (win.max() - shortfall / WIN_WORTH).clip(win / 2, win.max())
            win = np.where((win > 0) & (win < 1), moved, win)
    wins = [None] * count if win is None else win.tolist()
    columns = (column.tolist() for column in (cost, shortfall, *risks.values()))
    prices = zip(
        made.options, map(Price, *columns, wins, outclassed.tolist(), strict=True), strict=True
    )
    if view.play is None:
        return dict(prices)
    return {1 << card.index: price for run, price in prices for card in Cards.from_mask(run)}


def _ways(view: View, options: list[int]) -> tuple[list[list[Fallen]], endgame.Endgame | None]:
    """For each card, the ways that the points may stand after it, as far as can be counted."""
    if view.play is None:
        return [], None
    possible, cards, solved = proved(view), list(map(top, options)), None
    if len(view.hand) <= endgame.TRICKS and not view.play.settled(view.rules):
        solved = endgame.solve(view, possible, cards)
        if solved.ways:
            return solved.ways, solved
    return [ways_after(view, possible, card) for card in cards], solved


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


def _same_endings_alike(view: View, ways: list[list[Fallen]], costs: Any) -> Any:
    """Cards that are each sure to end the hand with the same scores cost the same."""
    for way, *others in ways:
        if not others and way.is_whole and (way.bonus is not None or not view.rules.bonus):
            alike = [its_ways == [way] for its_ways in ways]
            costs = np.where(alike, costs[alike].min(), costs)
    return costs


def _shortfalls(net: Weights, made: Forecasts) -> Any:
    """Each option's merit below the best, in points; near a game's end, in units of `swing`."""
    merit = POINTS_PER_UNIT * made.rows[:, MERIT]
    if not made.codes:
        return net.calibrated("pass_merit", merit.max() - merit)
    liking = made.rows[:, PREFERENCE]
    gaps = net.calibrated("card_merit", merit[liking.argmax()] - merit)
    gaps += net.calibrated("card_preference", liking.max() - liking)
    return gaps - gaps.min()


def _points_given_up(made: Forecasts) -> Any:
    rows = made.rows.astype(np.float64)
    points = (network.worths(rows[:, :2], rows[:, PREFERENCE]) if made.codes else rows)[:, POINTS]
    return POINTS_PER_UNIT * (points.max() - points)


def _win_chances(
    view: View, ways: list[list[Fallen]], risks: dict[str, Any], forecast: Any, shortfall: Any
) -> Any:
    win = np.full(len(forecast), np.nan)
    for option, its_ways in enumerate(ways):
        moons = risks["own_moon"][option], risks["moon_risk"][option]
        if (counted := win_by_moons(view, its_ways, *moons)) is not None:
            win[option] = counted
    if (free := np.isnan(win)).any():
        # Differences in merit are known far better than those between two forecasts of the win.
        best = forecast[free][shortfall[free].argmin()]
        gaps = (shortfall[free] - shortfall[free].min()) * swing(best) / WIN_WORTH
        win[free] = np.maximum(best - gaps, best * np.exp(-gaps / best) / 4 + 1e-12)
    return win


def _by_counting(solved: endgame.Endgame, shortfall: Any) -> tuple[Any, Any]:
    """Put a card behind any other that is as good on every layout, and better on some.

    A loss that is the same on every layout is the price itself.
    """
    pairs = [
        (better, worse, gains.mean())
        for better, worse in permutations(range(len(shortfall)), 2)
        if (gains := solved.merits[:, better] - solved.merits[:, worse]).min() >= 0 and gains.any()
    ]
    mended, beaten = shortfall.copy(), np.zeros(len(shortfall), bool)
    for better, worse, _ in pairs:
        mended[better] = min(mended[better], shortfall[worse])
    for better, worse, gain in pairs:
        if shortfall[worse] <= shortfall[better]:
            mended[worse] = max(mended[worse], mended[better] + gain)
        beaten[worse] = True
    losses = solved.merits[:, [mended.argmin()]] - solved.merits
    same_everywhere = (np.ptp(losses, axis=0) < 1e-9) & (losses[0] > 0)
    return np.where(same_everywhere, losses[0], mended - mended.min()), beaten
