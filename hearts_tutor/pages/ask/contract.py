"""What the Ask page shows, and what can be done on it."""

from typing import Literal

from ..page import Action, Event, Snapshot
from ..shared.bars import Bars
from ..shared.coaching import ShownExample, ShownHint, ShownPlan, ShownWhyNot
from ..shared.felt import CardCode, ShownFelt
from ..shared.forms import Field, Fill
from ..shared.knowledge import Knowledge, ShownTricks

type BoxName = Literal["hand", "played", "passed", "received"]
type BarKind = Literal["cost", "danger"]


class CardBox(Snapshot, frozen=True):
    name: BoxName
    text: str
    cards: list[CardCode]
    count: str
    problem: str  # why the text is not cards


class Form(Snapshot, frozen=True):
    boxes: list[CardBox]
    passing: Field
    game: list[Field]  # the scores and the house rules
    can_undo: bool  # it has just been cleared, or filled with another position


class Price(Snapshot, frozen=True):
    cards: list[CardCode]
    cost: str
    is_good: bool
    chances: list[str]


class Advice(Snapshot, frozen=True):
    hint: ShownHint
    plan: ShownPlan
    bars: Bars | None
    picked: list[CardCode]
    why_not: ShownWhyNot | None
    invitation: str  # to compare another choice
    example: ShownExample | None
    headings: list[str]  # of each price's chances
    prices: list[Price]
    legend: str


class Answer(Snapshot, frozen=True):
    code: str
    felt: ShownFelt
    about: str  # who gets the pass, and any house rules that it is marked by
    advice: Advice | None  # None, on another seat's turn
    knowledge: Knowledge | None  # None at the pass
    tricks: ShownTricks


class Visiting(Snapshot, frozen=True):
    note: str
    can_review: bool


class AskSnapshot(Snapshot, frozen=True):
    form: Form | None
    answer: Answer | None
    link: Field
    visiting: Visiting | None  # while the child "guest" has the page


class Tap(Event, frozen=True):
    box: BoxName
    card: CardCode
    inside: bool


class Compare(Event, frozen=True):
    cards: list[CardCode]


class ShowBars(Event, frozen=True):
    kind: BarKind | None


class ShowMe(Event, frozen=True):
    is_open: bool


class StartAgain(Event, frozen=True):
    example: bool


class UndoForm(Event, frozen=True): ...


class Submit(Event, frozen=True): ...


class Edit(Event, frozen=True): ...


class OpenLink(Event, frozen=True): ...


class PlayOn(Action, frozen=True): ...


class ReviewHand(Action, frozen=True): ...


class Leave(Event, frozen=True): ...


type Events = (
    Fill | Tap | StartAgain | UndoForm | Submit | Edit | Compare | ShowBars | ShowMe | OpenLink
    | PlayOn | ReviewHand | Leave
)  # fmt: skip
