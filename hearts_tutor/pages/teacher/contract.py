from typing import Literal

from ..page import Action, Event, Snapshot
from ..shared.felt import CardCode
from ..shared.forms import Field, Fill, Text

type Tab = Literal["learners", "questions", "work"]
type Removable = Literal["learner", "work", "exercise"]


class LessonColumn(Snapshot, frozen=True):
    number: int
    title: str
    length: int
    done: int  # by how many learners


class LearnerRow(Snapshot, frozen=True):
    id: str
    nickname: str
    solved: list[int]  # in each lesson
    lessons: str
    level: str
    leak: str
    active: str


class LearnerDetails(Snapshot, frozen=True):
    id: str
    nickname: str
    facts: list[str]
    name_field: Field
    new_code: str | None


class Learners(Snapshot, frozen=True, tag=True):
    lessons: list[LessonColumn]
    rows: list[LearnerRow]
    details: LearnerDetails | None


class Question(Snapshot, frozen=True):
    id: str
    source: str
    text: str
    hand: list[CardCode]  # none, and no id, if the class has no copy of it


class MissedQuestion(Snapshot, frozen=True):
    question: Question
    share: float
    tally: str


class Questions(Snapshot, frozen=True, tag=True):
    missed: list[MissedQuestion]


class Choosable(Snapshot, frozen=True):
    question: Question
    is_chosen: bool
    is_own: bool


class SetWork(Snapshot, frozen=True):
    id: str
    title: str
    about: str
    share: float
    tally: str
    waiting_for: str
    has_board: bool


class Setting(Snapshot, frozen=True, tag=True):
    fields: list[Field]
    choices: list[Choosable]
    advice: str
    current: list[SetWork]


class BoardRow(Snapshot, frozen=True):
    nickname: str
    by_lost: int
    lost: str
    by_score: int
    score: str


class Board(Snapshot, frozen=True, tag=True):
    title: str
    rows: list[BoardRow]
    note: str


class Projection(Snapshot, frozen=True, tag=True):
    child: str
    caption: str
    following: str | None


class Removed(Snapshot, frozen=True):
    words: str
    what: Removable
    id: str


class ClassSnapshot(Snapshot, frozen=True):
    tab: Tab
    headcount: str
    is_behind: bool  # some learners' latest work is still to be read
    problem: str | None
    removed: Removed | None
    view: Learners | Questions | Setting | Board | Projection


class Go(Event, frozen=True):
    """To a tab, and in it to one learner, question or board."""

    tab: Tab
    id: Text


class Refresh(Event, frozen=True):
    pass


class Rename(Event, frozen=True):
    pass


class RenewCode(Action, frozen=True):
    pass


class Remove(Event, frozen=True):
    what: Removable
    id: Text
    undo: bool


class Choose(Event, frozen=True):
    id: Text
    is_chosen: bool


class Assign(Action, frozen=True):
    pass


class DownloadCsv(Event, frozen=True):
    pass


type Events = Go | Refresh | Fill | Rename | RenewCode | Remove | Choose | Assign | DownloadCsv
