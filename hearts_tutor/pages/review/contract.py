from ..page import Action, Event, Snapshot
from ..shared.bars import Bars
from ..shared.coaching import ShownExample, ShownHint, ShownWhyNot
from ..shared.felt import CardCode, ShownFelt, ShownPlay


class Go(Event, frozen=True):
    place: int
    sharp: bool  # in Sharp's playing of the cards, rather than the learner's


class TurnCards(Event, frozen=True):
    face_up: bool


class ShowMe(Event, frozen=True):
    place: int | None  # None puts the example away


class Retry(Action, frozen=True):
    pass


class Leave(Event, frozen=True):
    """Come back from a retry."""


type Events = Go | TurnCards | ShowMe | Retry | Leave


class ShownFigure(Snapshot, frozen=True):
    name: str
    value: str
    note: str


class Turn(Snapshot, frozen=True):
    """A bar of the graph."""

    title: str
    tick: str
    grade: str
    chip: str
    label: str  # what it lost, or nothing
    share: float  # of the full height


class Moment(Snapshot, frozen=True):
    place: int
    turn: Turn
    played: list[CardCode]
    advised: list[CardCode]
    why_not: ShownWhyNot


class ShownChapter(Snapshot, frozen=True):
    place: int
    when: str
    text: str


class Summary(Snapshot, frozen=True):
    verdict: str
    figures: list[ShownFigure]
    story: list[ShownChapter]
    moments: list[Moment]
    hand_code: str
    deal_code: str


class Outcome(Snapshot, frozen=True):
    """The whole trick, or the cards that came in the pass."""

    plays: list[ShownPlay]
    winner: int | None
    text: str


class ShownStep(Snapshot, frozen=True):
    turn: Turn
    helped: bool
    did: str
    played: list[CardCode]
    remark: str
    why_not: ShownWhyNot | None
    hint: ShownHint | None
    felt: ShownFelt
    bars: Bars | None
    outcome: Outcome


class ReviewSnapshot(Snapshot, frozen=True):
    summary: Summary
    caption: str
    turns: list[Turn]
    place: int
    face_up: bool
    watching_sharp: bool
    step: ShownStep
    example: ShownExample | None
    about_retry: str | None
