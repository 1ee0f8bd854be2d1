from typing import Literal

from ..page import Action, Event, Snapshot
from ..shared.forms import Field, Fill, Text

type Panel = Literal["join", "code", "me"]


class Task(Snapshot, frozen=True):
    title: str
    link: str
    note: str
    is_done: bool


class MemberSnapshot(Snapshot, frozen=True):
    nickname: str | None  # None, unless they are in the class
    code: str | None
    class_page: str | None  # for the teacher
    tasks: list[Task]
    panel: Panel | None
    name_field: Field
    what_is_seen: str
    problem: str | None  # with the class's store
    is_someone_else: bool  # this browser is now another learner's, so the page must reload


class Open(Event, frozen=True):
    panel: Panel | None


class Join(Event, frozen=True):
    pass


class Leave(Event, frozen=True):
    pass


class SignIn(Event, frozen=True):
    code: Text


class SignOut(Action, frozen=True):
    pass


type Events = Open | Fill | Join | Leave | SignIn | SignOut
