from typing import Annotated, Literal

from msgspec import Meta

from ...progress.records import Name
from ..page import Event, Snapshot

type Listing = Literal["hands", "games", "game"]
type Tone = Literal["", "good", "hint", "bad"]


class Browse(Event, frozen=True):
    """Where the learner is to be. It is also all that the page keeps, and its address."""

    by_game: bool = False
    game: Name | None = None
    page: Annotated[int, Meta(ge=0, le=100_000)] = 0
    hand: Name | None = None


class Row(Snapshot, frozen=True):
    opens: Browse
    title: str
    at: float
    friends: str
    chip: str
    tone: Tone
    figures: list[tuple[str, str]]


class HistorySnapshot(Snapshot, frozen=True):
    listing: Listing
    title: str
    rows: list[Row]
    note: str
    here: Browse  # the list on show, or the one behind the review
    newer: Browse | None
    older: Browse | None
