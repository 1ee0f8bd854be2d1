"""The messages between a browser and a page, whatever carries them."""

from typing import Any

from msgspec import Struct

from .page import Download


class Look(Struct, tag=True):
    """The page has come into view. `moved`: the learner went Back or Forward to this address."""

    id: str
    search: str
    moved: bool
    tab: str = ""  # names the browser's tab, and is the same after a reload


class Do(Struct, tag=True):
    """An event, for the child page that `path` leads to. It may arrive more than once."""

    id: str
    seen: int  # the count of actions in the frame on which the learner acted
    path: list[str]
    event: dict[str, Any]


class Dismiss(Struct, tag=True):
    """The learner has read that their store was damaged."""

    id: str


type Message = Look | Do | Dismiss


class Shown(Struct):
    folder: str
    snapshot: Any
    children: dict[str, Shown]


class Frame(Struct):
    """All that the browser is sent. One answers each message."""

    serial: int
    key: str | None
    actions: int
    shown: Shown | None
    query: dict[str, str] | None
    four_colour: bool
    problem: str | None  # with the store
    is_saving: bool
    error: str | None  # why the last message was refused
    answers: str | None  # that message's id
    download: Download | None
