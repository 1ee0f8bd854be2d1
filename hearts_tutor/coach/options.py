"""Every legal choice, with its price."""

from dataclasses import dataclass

from ..drawing import draw_table
from ..game import Card, Cards, View
from ..judge import Judge
from .costs import Loss
from .phrases import percent
from .scene import Scene, scene

JUDGE_ERROR = 0.75  # a regret under this is within the judge's own error
WORTH_A_WORD = 0.5
MOST_DRAWN = 13


@dataclass(frozen=True, slots=True)
class Option:
    cards: tuple[Card, ...]
    cost: float  # expected points given up against the best option
    queen_risk: float
    moon_risk: float
    win_chance: float | None
    regret: float  # what grades go by: 0 for the hint, and near the end it counts the win
    win_lost: float | None  # the chance of winning given up against the hint

    @property
    def label(self) -> str:
        return Loss(self.regret, self.win_lost).label

    @property
    def loss(self) -> str:
        return str(Loss(self.regret, self.win_lost))

    def __str__(self) -> str:
        win = "" if self.win_chance is None else f", win {percent(self.win_chance)}"
        return (
            f"{Cards(self.cards)}: costs {self.cost:.1f}, queen {percent(self.queen_risk)}, "
            f"another's moon {percent(self.moon_risk)}{win}"
        )

    def _repr_html_(self) -> str:
        return f"{Cards(self.cards)._repr_html_()}<p>{self}</p>"


class Options(tuple[Option, ...]):
    __slots__ = ()

    def _repr_html_(self) -> str:
        head = ["Choice", "Cost", "Queen", "Another's moon", "Win"]
        width = 4 if self[0].win_chance is None else 5
        rows = (
            [
                Cards(option.cards),
                f"{option.cost:.1f}",
                *map(percent, (option.queen_risk, option.moon_risk, option.win_chance or 0)),
            ][:width]
            for option in self[:MOST_DRAWN]
        )
        shown = f" The best {MOST_DRAWN} of {len(self)}." * (len(self) > MOST_DRAWN)
        return draw_table(f"Points given up, among good players.{shown}", head[:width], rows)


def analyse(view: View, judge: Judge | None = None) -> Options:
    """Every legal card, or all 286 passes, cheapest first."""
    s = scene(view, judge)
    options = (option_for(s, Cards.from_mask(mask)) for mask in s.prices)
    return Options(sorted(options, key=lambda option: option.cost))


def option_for(s: Scene, cards: Cards) -> Option:
    price, hinted = s.price(cards), s.price(s.hinted)
    regret = price.shortfall if price.shortfall > hinted.shortfall else 0.0
    win, hinted_win = price.win_chance, hinted.win_chance or 0
    win_lost = None if win is None else max(0, hinted_win - win) * bool(regret)
    return Option(
        tuple(cards), price.cost, price.queen_risk, price.moon_risk, win, regret, win_lost
    )
