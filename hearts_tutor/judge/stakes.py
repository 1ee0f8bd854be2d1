"""What a hand is played for: points, until the end of the game is near, and then the win."""

from collections.abc import Sequence
from math import exp
from typing import Any

from ..game import SEATS, Rules, Tally
from ..game.scoring import MOON, add_scores, winners

# Near the end, a choice's merit is its chance of winning on this scale. Points only break ties.
WIN_WORTH = 40
POINT_WORTH = 0.01
STAKE_FEATURES = 24


def end_is_near(totals: Sequence[int], rules: Rules) -> bool:
    """Whether this hand could be the last."""
    return max(totals) + MOON >= rules.target


def swing(win_chance: Any) -> Any:
    """How much of the game still hangs on the play: 1 if it is even, little if it is decided.

    Merit is forecast in units of this, so that a small chance is played for as hard as a large one.
    """
    return (0.001 + 4 * win_chance * (1 - win_chance)) ** 0.5


def luck(points_to_go: Any) -> Any:
    """A lead is worth less the more hands remain: luck grows with their square root."""
    return 7.3 * (1.3 + points_to_go / 12) ** 0.5


def win_chances(before: Sequence[int], scores: Sequence[int], rules: Rules) -> list[float]:
    """Each seat's chance of winning the game, once a hand has been scored."""
    totals = add_scores(before, scores)
    if won := winners(totals, rules, playing_on=max(before) >= rules.target):
        return [(seat in won) / len(won) for seat in SEATS]
    spread = luck(max(rules.target - max(totals), 0))
    odds = [exp((min(totals) - total) / spread) for total in totals]
    return [odd / sum(odds) for odd in odds]


def merits(tally: Tally, totals: Sequence[int], rules: Rules) -> list[float]:
    """What a finished hand was worth to each seat."""
    scores = tally.scores(rules, totals)
    points = [sum(scores) / 4 - score for score in scores]
    if not end_is_near(totals, rules):
        return points
    wins = win_chances(totals, scores, rules)
    return [WIN_WORTH * win + POINT_WORTH * gain for win, gain in zip(wins, points, strict=True)]


def stake_features(totals: Sequence[int], rules: Rules) -> list[float]:
    """The house rules and, near the end, how seat 0 fares if each seat has a bad hand or a moon."""
    house: list[float] = [rules.points_on_first_trick, rules.queen_breaks_hearts]
    house += [rules.bonus_card == "JD", rules.bonus_card == "TD"]
    if not end_is_near(totals, rules):
        return house + [0.0] * (STAKE_FEATURES - len(house))

    def chance(seat: int, hearts: int) -> float:
        taken = tuple(hearts if other == seat else (13 - hearts) // 3 for other in SEATS)
        return win_chances(totals, Tally(taken, seat).scores(rules, totals), rules)[0]

    bad_hands, moons = ([chance(seat, hearts) for seat in SEATS] for hearts in (4, 13))
    usual = sum(bad_hands) / 4
    return [
        *house,
        1,
        usual,
        *(3 * (outcome - usual) for outcome in bad_hands),
        *(2 * (outcome - usual) for outcome in moons),
        *(max(0, min(1, 1 - (rules.target - total) / 40)) for total in totals),
        *(max(-1, min(1, (total - totals[0]) / 30)) for total in totals[1:]),
        *(total == min(totals[1:]) for total in totals[1:]),
    ]
