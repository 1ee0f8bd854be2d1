"""What the table's browser may know, and what it may ask."""

from typing import Literal

from ..page import Action, Event, Snapshot
from ..shared.bars import Bars
from ..shared.coaching import ShownExample, ShownHint, ShownPlan, ShownWhyNot
from ..shared.felt import CardCode, ShownFelt, ShownTrick
from ..shared.forms import Field, Fill
from ..shared.knowledge import Knowledge
from .settings import Settings

type Moon = Literal["others", "shooter"]
type MenuKind = Literal["settings", "game"]


class LastTrick(Snapshot, frozen=True):
    trick: ShownTrick
    outcome: str


class PassTo(Snapshot, frozen=True):
    arrow: str
    who: str
    where: str


class Help(Snapshot, frozen=True):
    """All that the coach has been asked for."""

    nudge: ShownHint | None
    hint: ShownHint | None
    why_not: ShownWhyNot | None
    warning: str | None  # Tutor mode has stopped the picked cards
    example: ShownExample | None
    plan: ShownPlan | None
    bars: Bars | None


class ScoreRow(Snapshot, frozen=True):
    name: str
    you: bool
    place: int | None
    hearts: int
    queen: bool
    bonus: bool
    points: int
    total: int


class Sheet(Snapshot, frozen=True):
    rows: list[ScoreRow]
    bonus_card: str | None


class MoonWay(Snapshot, frozen=True):
    moon: Moon
    label: str
    suggested: bool
    sheet: Sheet


class Result(Snapshot, frozen=True):
    title: str
    sheet: Sheet | None  # None until the learner has chosen one of the `ways` to score a moon
    ways: list[MoonWay]
    note: str
    seed: str | None
    game_over: bool


class Section(Snapshot, frozen=True):
    heading: str
    fields: list[Field]


class Menu(Snapshot, frozen=True):
    kind: MenuKind
    sections: list[Section]
    warning: str


class Offers(Snapshot, frozen=True):
    """Which controls there are."""

    help: bool
    games: bool  # more than this one hand
    undo: bool
    finish: bool
    resume: bool
    bring_back: bool
    whole_page: bool


class TableSnapshot(Snapshot, frozen=True):
    """While a hand is in play, it all comes from the learner's view."""

    hand_name: str  # changes with each deal
    cards_played: int
    heading: str
    friends: str
    felt: ShownFelt
    picked: list[CardCode]
    last: LastTrick | None
    pass_to: PassTo | None
    friend_to_play: bool
    prompt: str
    aside: str
    news: str  # for a screen reader
    notice: str
    help: Help
    knowledge: Knowledge
    rules: str
    result: Result | None
    settings: Settings
    menu: Menu | None
    offers: Offers
    code: str | None  # none while it would get a hint from Ask for a hand without help


class Pick(Event, frozen=True):
    cards: list[CardCode]


class Move(Action, frozen=True):
    cards: list[CardCode]
    anyway: bool = False


class Advance(Action, frozen=True):
    """The browser keeps the time, and asks for each friend's card."""


class Undo(Action, frozen=True):
    pass


class Finish(Action, frozen=True):
    pass


class ChooseMoon(Action, frozen=True):
    moon: Moon


class AskHint(Event, frozen=True):
    outright: bool = False


class AskWhyNot(Event, frozen=True):
    cards: list[CardCode]


class ShowMe(Event, frozen=True):
    shown: bool


class ShowAid(Event, frozen=True):
    aid: Literal["plan", "costs", "dangers"]
    shown: bool


class OpenMenu(Event, frozen=True):
    kind: MenuKind | None


class NextHand(Action, frozen=True):
    pass


class Replay(Action, frozen=True):
    pass


class Resume(Action, frozen=True):
    pass


class NewGame(Action, frozen=True):
    pass


class BringBack(Action, frozen=True):
    """Undo New game."""


class ShowReview(Event, frozen=True):
    shown: bool


type HandEvent = Pick | Move | Advance | Finish | ChooseMoon | OpenMenu | Fill
# Not `type` statements, which isinstance refuses.
HelpEvent = Undo | AskHint | AskWhyNot | ShowMe | ShowAid
GameEvent = NextHand | Replay | Resume | NewGame | BringBack | ShowReview
type TableEvent = HandEvent | HelpEvent | GameEvent
