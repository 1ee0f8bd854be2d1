"""What is done to the network's forecasts before they become prices."""

from typing import Any

import numpy as np

from ..game import QUEEN, Card, Cards, View, masks
from ..game.masks import beats
from ..game.scoring import BONUS, MOON, add_scores
from .features import Rows
from .network import MERIT, OWN_MOON, POINTS_PER_UNIT, PREFERENCE, WIN, worths
from .stakes import WIN_WORTH, end_is_near

UNDERSTATED = 0.18  # in log odds: how far the queen and moon forecasts fall short of play-outs


def chance(logits: Any) -> Any:
    return (1 + np.tanh(logits / 2)) / 2


def correct(view: View, runs: list[int], forecasts: Rows) -> None:
    forecasts[:, :2] = _calibrated(forecasts)
    if view.play and view.play.settled(view.rules):
        forecasts[:] = forecasts[0]
    elif end_is_near(view.totals, view.rules):
        _never_throw_the_game(view, runs, forecasts)
    elif masks.QUEEN in runs:
        _never_miss_a_safe_queen(view, runs.index(masks.QUEEN), forecasts)


def correct_passes(forecasts: Rows) -> None:
    """The best of 286 forecasts is flattered, so a pass close to it loses less than it seems to."""
    best = forecasts[:, :2].max(axis=0)
    gaps = best - forecasts[:, :2]
    forecasts[:, :2] = best - gaps * (0.55 + 0.6 * POINTS_PER_UNIT * gaps).clip(max=1)


def _calibrated(forecasts: Rows) -> Rows:
    """Each card's merit and points, corrected by how such forecasts have played out.

    In a close call the preference knows more than the forecast, and both overstate the gap;
    a large gap they understate.
    """
    gaps = POINTS_PER_UNIT * (forecasts[forecasts[:, PREFERENCE].argmax()] - forecasts)
    trust = (0.35 + 0.25 * worths(gaps[:, :2], gaps[:, PREFERENCE])).clip(0.35, 1.05)
    costs = trust * gaps[:, :2] + 0.011 * gaps[:, PREFERENCE:]
    values: Rows = -costs * (0.72 + 0.2 * costs).clip(0.72, 1.1) / POINTS_PER_UNIT
    return values


def _never_throw_the_game(view: View, runs: list[int], forecasts: Rows) -> None:
    """Any chance beats none, however many points the sure loss would save."""
    lost = np.array([_throws_the_game(view, Cards.from_mask(run)[0]) for run in runs])
    if lost.any() and not lost.all():
        best = forecasts[~lost][forecasts[~lost, MERIT].argmax()]
        given_up = max(1, WIN_WORTH * chance(best[WIN]))
        forecasts[lost, MERIT] = best[MERIT] - given_up / POINTS_PER_UNIT


def _throws_the_game(view: View, card: Card) -> bool:
    """Whether this card's points must end the game, with this seat too far behind to catch up."""
    trick, rules = view.trick, view.rules
    if not trick or not card.points or beats(card.index, trick.best_index):
        return False
    stake = trick.points + card.points
    to_come = MOON - sum(view.points) - stake + (-BONUS if rules.bonus else 0)

    def loses(taker: int) -> bool:
        totals = list(add_scores(view.totals, view.points))
        totals[taker] += stake
        ends = totals[taker] - card.points < rules.target <= totals[taker]
        return ends and totals[0] > min(totals) + to_come

    over = (seat for seat in range(1, 4 - len(trick)) if view.possible[seat].above(trick.best))
    return all(map(loses, (trick.winner, *over)))


def _never_miss_a_safe_queen(view: View, queen: int, forecasts: Rows) -> None:
    """With no moon in sight, a close call goes to giving the queen away.

    The network now and then keeps her by a small margin, where self-play seldom goes. The
    allowance is wider if she is short of guards, or fits under a higher spade.
    """
    trick, best = view.trick, forecasts[forecasts[:, MERIT].argmax()]
    if not trick or beats(QUEEN.index, trick.best_index) or chance(best[OWN_MOON]) > 0.12:
        return
    worth_giving = trick.suit is QUEEN.suit or len(view.hand.below(QUEEN)) < 3
    one_has_many = max(view.points[1:]) == sum(view.points) >= 3
    gap = (best[MERIT] - forecasts[queen, MERIT]) * POINTS_PER_UNIT
    if gap < (1.5 if worth_giving else 0.35) and not one_has_many:
        forecasts[queen, :2] = best[:2]
