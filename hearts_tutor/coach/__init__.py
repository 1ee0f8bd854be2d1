"""The coach: plans, hints, prices and reviews, and all the sentences that go with them."""

from .contrast import Contrast, why_not
from .costs import cost_legend
from .examples import NO_EXAMPLE, Example, show_me
from .hints import Hint, hint
from .ideas import THEMES, title_of
from .narration import Frame, Line
from .options import JUDGE_ERROR, Option, analyse
from .plans import DANGER_LEGEND, Outlook, danger_label, latest_plan, plan
from .readings import TableReading, certainties, guesses, readings
from .story import Chapter

__all__ = [
    "DANGER_LEGEND", "JUDGE_ERROR", "NO_EXAMPLE", "THEMES", "Chapter", "Contrast", "Example",
    "Frame", "Hint", "Line", "Option", "Outlook", "TableReading", "analyse", "certainties",
    "cost_legend", "danger_label", "guesses", "hint", "latest_plan", "plan", "readings", "show_me",
    "title_of", "why_not",
]  # fmt: skip
