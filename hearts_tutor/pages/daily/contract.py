from datetime import date

from ..page import Event, Snapshot


class Start(Event, frozen=True):
    pass


class Leave(Event, frozen=True):
    """Come back from the finished hand, or from a review."""


class Open(Event, frozen=True):
    """Review a day's hand."""

    day: date


class Placing(Snapshot, frozen=True):
    name: str
    score: str
    lost: str
    is_yours: bool


class ShownResult(Snapshot, frozen=True):
    day: date
    when: str
    headline: str
    words: str
    placings: list[Placing]
    note: str


class DayRow(Snapshot, frozen=True):
    day: date
    when: str
    scores: list[str]


class Record(Snapshot, frozen=True):
    players: list[str]
    rows: list[DayRow]
    means: list[str]
    note: str


class DailySnapshot(Snapshot, frozen=True):
    is_open: bool  # today's deal has yet to be played
    is_over: bool  # the hand at the table has been scored
    result: ShownResult | None
    record: Record | None
