from ..page import Action, Snapshot
from ..shared.trail import Trail


class GoOn(Action, frozen=True):
    pass


class Again(Action, frozen=True):
    pass


class Link(Snapshot, frozen=True):
    text: str
    href: str


class Placed(Snapshot, frozen=True):
    title: str
    words: str
    start: Link
    also: list[Link]  # earlier lessons on which a question was missed


class PlacementSnapshot(Snapshot, frozen=True):
    trail: Trail
    onward: str
    is_marked: bool
    placed: Placed | None
