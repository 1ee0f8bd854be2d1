"""What the judge expects, in words: used where no rule of thumb gives the true reason."""

from ..judge import Price
from ..judge.stakes import WIN_WORTH
from .phrases import about, percent

_NOTICEABLE = 0.03


def main_difference(better: Price, worse: Price) -> str:
    """The forecast that does most to make `worse` worse, if any stands out."""
    forecasts = [
        ("your chance of ending up with the queen", better.queen_risk, worse.queen_risk, 13),
        ("the chance that somebody else shoots the moon", better.moon_risk, worse.moon_risk, 10),
        ("your chance of shooting the moon", better.own_moon, worse.own_moon, -26),
    ]
    if better.win_chance is not None and worse.win_chance is not None:
        win = better.win_chance, worse.win_chance
        forecasts.append(("your chance of winning the game", *win, -10 * WIN_WORTH))
    noticeable = [each for each in forecasts if abs(each[2] - each[1]) >= _NOTICEABLE]
    harmful = [(worth * (then - now), what, now, then) for what, now, then, worth in noticeable]
    harm, what, now, then = max(harmful, default=(0, "", 0, 0))
    if harm <= 0 or harm < 0.3 * (worse.shortfall - better.shortfall):
        return ""
    return (
        f"{what} {'rises' if then > now else 'falls'} from about {percent(now)} to {percent(then)}"
    )


def cost_in_words(better: Price, worse: Price) -> str:
    """Completes "Sharp expects that to ..."."""
    gap = worse.shortfall - better.shortfall
    if better.win_chance is not None and abs(gap - (worse.cost - better.cost)) > 0.5:
        return f"hurt your game as much as {about(gap)} would"
    return f"cost {about(gap)} more"
