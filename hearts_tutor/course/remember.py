"""A lesson's main rule, with the measured cost of breaking it."""

import json
from importlib.resources import files

from ..game.rules import one_of
from .catalogue import LESSONS


class RuleToRemember:
    """Reads the figure when it is shown, so that a lesson never quotes an old one."""

    def __init__(self, lesson: str) -> None:
        lesson = one_of("The lesson", lesson, tuple(lesson.id for lesson in LESSONS))
        costs = json.loads((files(__package__) / "rule_costs.json").read_text("utf-8"))
        measured = costs[lesson]
        self.rule = measured["rule"].rstrip(".") + "."
        self.evidence = (
            f"A player who {measured['habit']} gives up about {measured['cost']:.1f} "
            f"{measured.get('unit', 'points a hand')} (give or take {measured['margin']:.1f}, "
            f"measured over {measured['hands']:,} hands between computer players)."
        )

    def __repr__(self) -> str:
        return f"{self.rule} {self.evidence}"

    def _repr_markdown_(self) -> str:
        return f"> **{self.rule}**\n>\n> {self.evidence}"
