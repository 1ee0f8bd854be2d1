"""The coach's panels: a hint, the plan, why not, and an example played out both ways."""

from collections.abc import Sequence

from ...coach import Contrast, Hint
from ...coach.phrases import listed
from ...game import Card
from ..page import Snapshot
from .felt import CardCode, codes
from .reel import Still


class ShownHint(Snapshot, frozen=True):
    title: str
    text: str
    cards: list[CardCode]  # none, for a nudge
    usual: list[CardCode]
    more: list[str]


class ShownPlan(Snapshot, frozen=True):
    title: str
    change: str  # what has just changed and why, if anything has
    text: str


class ShownWhyNot(Snapshot, frozen=True):
    title: str
    text: str
    cards: list[CardCode]
    culprit: CardCode | None
    can_show: bool


class ShownLine(Snapshot, frozen=True):
    title: str
    outcome: str
    stills: list[Still]


class ShownExample(Snapshot, frozen=True):
    intro: str
    summary: str
    lines: list[ShownLine]  # the learner's, then Sharp's; none, if no example was found


def show_hint(advice: Hint) -> ShownHint:
    return ShownHint(advice.title, advice.reason, codes(advice.cards), [], [])


def show_nudge(advice: Hint) -> ShownHint:
    """The idea alone, with nothing that names the card."""
    return ShownHint("A nudge", advice.nudge, [], [], [])


def show_why_not(contrast: Contrast) -> ShownWhyNot:
    title = f"Why not {named(contrast.cards)}?"
    return ShownWhyNot(title, contrast.reason, codes(contrast.cards), None, False)


def named(cards: Sequence[Card]) -> str:
    return f"the {listed(cards)}"
