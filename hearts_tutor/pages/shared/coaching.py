"""The coach's panels: a hint, the plan, why not, and an example played out both ways."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import structs

from ...coach import NO_EXAMPLE, Contrast, Frame, Hint, Outlook, show_me
from ...coach.phrases import listed
from ...game import Card, Cards, CardsLike, View
from ...judge import Judge
from ..page import Snapshot
from .felt import CardCode, codes, show_felt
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
    cards, usual = codes(advice.cards), codes(advice.usual)
    return ShownHint(advice.title, advice.reason, cards, usual, list(advice.more))


def show_nudge(advice: Hint) -> ShownHint:
    """The idea alone, with nothing that names the card."""
    return ShownHint(advice.topic, advice.nudge, [], [], [])


def show_plan(outlook: Outlook) -> ShownPlan:
    rest = outlook.text.removeprefix(outlook.change).strip()
    return ShownPlan(outlook.title, outlook.change, rest)


def show_why_not(contrast: Contrast) -> ShownWhyNot:
    return ShownWhyNot(
        title=f"Why not {named(contrast.cards)}?",
        text=contrast.reason,
        cards=codes(contrast.cards),
        culprit=contrast.culprit.code if contrast.culprit else None,
        can_show=contrast.cause is not None,
    )


def show_example(
    view: View, cards: CardsLike, judge: Judge, theme: str | None = None, both: bool = True
) -> ShownExample:
    """An imagined layout in which the cards go wrong. Without `both`, Sharp's way is left out."""
    found = _example(view, Cards(cards), judge, theme)
    return found if both else structs.replace(found, lines=found.lines[:1])


@lru_cache(maxsize=16)
def _example(view: View, cards: Cards, judge: Judge, theme: str | None) -> ShownExample:
    if (example := show_me(view, cards, theme=theme, judge=judge)) is None:
        return ShownExample(NO_EXAMPLE, "", [])
    lines = [
        ShownLine(line.title, line.outcome, [_still(frame) for frame in line.frames])
        for line in example.lines
    ]
    return ShownExample(example.intro, example.summary, lines)


def _still(frame: Frame) -> Still:
    felt = show_felt(frame.deal.view(0), frame.deal.hands, trick=frame.trick, choosing=False)
    return Still(felt, frame.caption)


def named(cards: Sequence[Card]) -> str:
    return f"the {listed(cards)}"
