"""What the score pad shows, and what can be done on it."""

from typing import Annotated, Literal

from msgspec import Meta

from ...game.sheet import MAX_PLAYERS
from ..page import Action, Event, Snapshot
from ..shared.felt import CardCode
from ..shared.forms import Field, Fill

type Player = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
type Prize = Literal["queen", "bonus"]
type Way = Literal["others", "shooter"]


class Setup(Snapshot, frozen=True):
    players: int
    names: list[Field]  # one for each seat that there may be
    rules: list[Field]
    can_cancel: bool


class PlayerEntry(Snapshot, frozen=True):
    name: str
    hearts: str
    is_entered: bool
    rest: int | None  # their count, were they given every heart that nobody else has


class PrizeEntry(Snapshot, frozen=True):
    prize: Prize
    card: CardCode
    taker: int | None


class MoonWay(Snapshot, frozen=True):
    moon: Way
    words: str
    totals: list[int]
    ending: str


class Moon(Snapshot, frozen=True):
    shooter: str
    ways: list[MoonWay]
    chosen: Way


class Briefing(Snapshot, frozen=True):
    before: str
    dealer: str
    deals: str
    passing: str
    after: str


class EntryForm(Snapshot, frozen=True):
    form: str  # names this hand of this game as it stands; the form's events send it back
    title: str
    briefing: Briefing | None  # None for a correction
    players: list[PlayerEntry]
    prizes: list[PrizeEntry]
    left: int
    status: str
    rest_label: str
    moon: Moon | None


class Score(Snapshot, frozen=True):
    points: int
    total: int
    shot: bool
    halved: bool


class Place(Snapshot, frozen=True):
    place: int
    name: str
    total: int
    won: bool


class Game(Snapshot, frozen=True):
    names: list[str]
    rules: str
    target: int
    hands: list[list[Score]]
    ranking: list[Place]
    verdict: str  # empty until the game ends


class Listing(Snapshot, frozen=True):
    id: str
    at: float
    names: str
    about: str
    is_open: bool


class PadSnapshot(Snapshot, frozen=True):
    setup: Setup | None
    entry: EntryForm | None
    game: Game | None
    done: str  # the last change, which can be undone
    undo_label: str
    games: list[Listing]
    has_older: bool
    deleted: list[Listing]


class Count(Event, frozen=True):
    form: str
    player: Player
    hearts: Annotated[str, Meta(max_length=9)]


class Take(Event, frozen=True):
    form: str
    prize: Prize
    player: Player


class ChooseMoon(Event, frozen=True):
    form: str
    moon: Way


class SaveHand(Action, frozen=True):
    form: str


class RemoveHand(Action, frozen=True):
    form: str


class Correct(Action, frozen=True):
    at: int


class NewGame(Event, frozen=True): ...


class Cancel(Event, frozen=True): ...


class Start(Action, frozen=True): ...


class Rematch(Action, frozen=True): ...


class OpenGame(Action, frozen=True):
    """A stored game, or a deleted one, which comes back."""

    id: str


class DeleteGame(Action, frozen=True): ...


class Undo(Action, frozen=True): ...


class ListOlder(Action, frozen=True): ...


class DownloadCsv(Event, frozen=True): ...


type EntryEvents = Count | Take | ChooseMoon | SaveHand | RemoveHand
type Events = (
    EntryEvents | Correct | Fill | NewGame | Cancel | Start | Rematch | OpenGame | DeleteGame
    | Undo | ListOlder | DownloadCsv
)  # fmt: skip
