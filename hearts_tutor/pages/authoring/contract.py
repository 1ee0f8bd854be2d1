from typing import TypeAlias

from ..page import Event, Snapshot
from ..shared.felt import CardCode, ShownFelt
from ..shared.forms import Field, Fill


class Answer(Snapshot, frozen=True):
    card: CardCode
    cost: str
    is_accepted: bool


class AuthoringSnapshot(Snapshot, frozen=True):
    felt: ShownFelt
    answers: list[Answer]  # none for a pass, where the judge's are taken
    fields: list[Field]
    verdict: str
    faults: list[str]
    class_page: str | None  # once it is saved


class Accept(Event, frozen=True):
    card: CardCode
    is_accepted: bool


class FollowJudge(Event, frozen=True):
    pass


class Save(Event, frozen=True):
    pass


Events: TypeAlias = Accept | FollowJudge | Fill | Save
