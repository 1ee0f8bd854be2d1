"""Every legal choice, with its price."""

from dataclasses import dataclass

from ..bots.players import require_choice
from ..bots.sharp import decide_with_judge
from ..game import Card, Cards, View
from ..judge import Judge, shipped_judge
from .phrases import percent

JUDGE_ERROR = 0.75  # a regret under this is within the judge's own error


@dataclass(frozen=True, slots=True)
class Option:
    cards: tuple[Card, ...]
    cost: float  # expected points given up against the best option
    queen_risk: float
    moon_risk: float
    win_chance: float | None
    regret: float  # what a learner is shown: 0 for the hint, and near the end it counts the win

    def __str__(self) -> str:
        win = "" if self.win_chance is None else f", win {percent(self.win_chance)}"
        return (
            f"{Cards(self.cards)}: costs {self.cost:.1f}, queen {percent(self.queen_risk)}, "
            f"another's moon {percent(self.moon_risk)}{win}"
        )

    def _repr_html_(self) -> str:
        return f"{Cards(self.cards)._repr_html_()}<p>{self}</p>"


def analyse(view: View, judge: Judge | None = None) -> tuple[Option, ...]:
    """Every legal card, or all 286 passes, cheapest first."""
    require_choice(view)
    judge = judge or shipped_judge()
    priced = judge.prices(view)
    hinted = priced[decide_with_judge(view, judge).cards.mask].shortfall
    options = (
        Option(
            cards=tuple(Cards.from_mask(mask)),
            cost=price.cost,
            queen_risk=price.queen_risk,
            moon_risk=price.moon_risk,
            win_chance=price.win_chance,
            regret=price.shortfall if price.shortfall > hinted else 0.0,
        )
        for mask, price in priced.items()
    )
    return tuple(sorted(options, key=lambda option: option.cost))
