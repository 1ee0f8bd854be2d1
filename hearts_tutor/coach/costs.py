"""How a cost is worded: in points, but near the end of a game as the chance of winning."""

from dataclasses import dataclass

from ..game import View
from ..judge import end_is_near
from .phrases import about, percent

WORTH_SHOWING = 0.05  # points


@dataclass(frozen=True, slots=True)
class Loss:
    points: float
    win_chance: float | None  # what is lost of it, near the end of a game

    @property
    def label(self) -> str:
        """For a chip or a bar."""
        if self.points < WORTH_SHOWING:
            return ""
        if self.win_chance is None:
            return f"{self.points:.1f}"
        return f"−{percent(self.win_chance)}" if self.win_chance >= 0.01 else "<1%"

    def __str__(self) -> str:
        """Completes "gives up ..."."""
        if self.points < WORTH_SHOWING:
            return "nothing"
        if self.win_chance is None:
            return about(self.points)
        share = f"about {percent(self.win_chance)}" if self.win_chance >= 0.01 else "under 1%"
        return f"{share} in your chance of winning"


def cost_legend(view: View) -> str:
    what = "Chance of winning" if end_is_near(view.totals, view.rules) else "Points"
    return f"{what} given up against Sharp's choice, on average, at a table of good players."
