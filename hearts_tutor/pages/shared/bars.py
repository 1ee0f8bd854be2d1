"""Figures drawn on the cards in the hand: what each would cost, or how dangerous it is."""

from typing import Literal

from ...coach import DANGER_LEGEND, Option, analyse, cost_legend, danger_label, latest_plan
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
        code: Bar(round(each.regret / full, 2), each.label or "0", _spoken(each))
        for code, each in best.items()
    }
    return Bars("cost", cards, cost_legend(view))


def danger_bars(view: View, judge: Judge) -> Bars | None:
    """What each card still held was expected to win, as of the learner's latest turn."""
    if (outlook := latest_plan(view, judge)) is None:
        return None
    cards = {
        card.code: Bar(round(min(points / FULL_BAR, 1), 2), label, f"danger {label}")
        for card, points in outlook.dangers
        if card in view.hand and (label := danger_label(points))
    }
    return Bars("danger", cards, DANGER_LEGEND)


def _spoken(option: Option) -> str:
    return f"gives up {option.loss}" if option.label else "gives up nothing"
