"""Sharp's learned judgement, from a view alone: prices, dangers and whereabouts."""

from .dangers import Danger
from .judge import Judge, judge_for, shipped_judge, whereabouts
from .prices import Price, Split, split
from .stakes import end_is_near

__all__ = [
    "Danger",
    "Judge",
    "Price",
    "Split",
    "end_is_near",
    "judge_for",
    "shipped_judge",
    "split",
    "whereabouts",
]
