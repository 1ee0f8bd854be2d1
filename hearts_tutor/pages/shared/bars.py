"""Figures drawn on the cards in the hand: what each would cost, or how dangerous it is."""

from typing import Literal

from ...coach import analyse
from ...game import View
from ...judge import Judge
from ..page import Snapshot

FULL_BAR = 4.0  # points; so that small costs alone never make a tall bar


class Bar(Snapshot, frozen=True):
    share: float  # of the full height
    label: str
    spoken: str


class Bars(Snapshot, frozen=True):
    kind: Literal["cost", "danger"]
    cards: dict[str, Bar]
    legend: str


def cost_bars(view: View, judge: Judge) -> Bars:
    """Each legal card's cost, on the learner's turn. At the pass, that of the best pass with it."""
    dearest_first = sorted(analyse(view, judge), key=lambda option: -option.regret)
    best = {card.code: option for option in dearest_first for card in option.cards}
    full = max(FULL_BAR, *(option.regret for option in best.values()))
    cards = {
        code: Bar(round(each.regret / full, 2), f"{each.regret:.1f}", f"costs {each.regret:.1f}")
        for code, each in best.items()
    }
    return Bars("cost", cards, "Each bar is what its card gives up against the hint.")
