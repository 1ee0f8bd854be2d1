"""A lesson's main rule, with the measured cost of breaking it."""

import json
from html import escape
from importlib.resources import files

from ..game.rules import one_of
from .catalogue import LESSONS, PARTS

# Inline, and see-through, so that it suits JupyterLab and the web lesson, light and dark.
_PANEL = (
    "max-width:36rem;margin:0 auto;padding:14px 18px;line-height:1.4;border-radius:8px;"
    "border-left:4px solid #c9971c;background-color:rgba(201,151,28,0.14)"
)


class RuleToRemember:
    """Reads the figure when it is shown, so that a lesson never quotes an old one."""

    def __init__(self, lesson: str) -> None:
        lesson = one_of("The lesson", lesson, tuple(lesson.id for lesson in LESSONS))
        costs = json.loads((files(__package__) / "rule_costs.json").read_text("utf-8"))
        measured = costs[lesson]
        self.rule = measured["rule"].rstrip(".") + "."
        cost, margin = measured["cost"], measured["margin"]
        places = 1 if margin >= 0.05 else 2
        unit = measured["unit"]
        who = f"A player who {measured['habit']}"
        self.evidence = f"{who} gives up about {cost:.{places}f} {unit}."
        if cost <= margin:
            self.evidence = (
                f"{who} gives up too little to measure: {max(cost, 0) + margin:.{places}f} {unit} "
                "at most. So treat this one as polish."
            )
        method = (
            f"Give or take {margin:.{places}f}, "
            f"measured over {measured['hands']:,} hands between computer players."
        )
        is_newcomer = any(one.id == lesson and one.part == PARTS[0] for one in LESSONS)
        self.method = "" if is_newcomer else method

    def __repr__(self) -> str:
        return f"{self.rule} {self.evidence} {self.method}".strip()

    def _repr_html_(self) -> str:
        method = (
            self.method and f"<details><summary>How sure is that?</summary>{self.method}</details>"
        )
        return (
            f'<div style="{_PANEL}"><div style="font-size:19px;font-weight:bold">'
            f'{escape(self.rule)}</div><div style="font-size:15px;margin-top:8px">'
            f"{escape(self.evidence)}{method}</div></div>"
        )
