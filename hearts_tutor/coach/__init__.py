"""The coach: hints, prices and reviews, and all the sentences that go with them."""

from .contrast import Contrast, why_not
from .hints import Hint, hint
from .ideas import THEMES, title_of
from .options import JUDGE_ERROR, Option, analyse

__all__ = [
    "JUDGE_ERROR",
    "THEMES",
    "Contrast",
    "Hint",
    "Option",
    "analyse",
    "hint",
    "title_of",
    "why_not",
]
