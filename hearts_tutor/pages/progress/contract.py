from typing import Literal

from ..page import Event, Snapshot
from ..shared.themes import ShownTheme


class Export(Event, frozen=True):
    pass


class Import(Event, frozen=True):
    content: bytes


class Figure(Snapshot, frozen=True):
    value: str
    words: str


class Rung(Snapshot, frozen=True):
    name: str
    lost: str
    is_yours: bool


class Mark(Snapshot, frozen=True):
    """Places along the ladder, from 0 at its foot to 1 at its top."""

    at: float
    low: float
    high: float
    label: str


class ShownStanding(Snapshot, frozen=True):
    headline: str
    ahead: str  # what the next level does better
    doubt: str
    rungs: list[Rung]
    mark: Mark | None
    work_on: ShownTheme | None


class Point(Snapshot, frozen=True):
    at: float  # a time, which only the browser can put in the learner's own zone
    value: float
    note: str


class ShownLeak(Snapshot, frozen=True):
    name: str
    points: str
    share: float  # of the worst
    words: str
    theme: ShownTheme


class Accuracy(Snapshot, frozen=True):
    theme: ShownTheme
    lately: Figure
    points: list[Point]


class Report(Snapshot, frozen=True):
    tone: Literal["good", "hint", "bad"]
    text: str


class ShownFile(Snapshot, frozen=True):
    most_bytes: int
    too_big: str
    report: Report | None


class ProgressSnapshot(Snapshot, frozen=True):
    standing: ShownStanding
    figures: list[Figure]
    lost: list[Point]
    leaks: list[ShownLeak]
    about_leaks: str | None
    accuracy: list[Accuracy]
    about_rating: str | None
    first_lesson: str
    file: ShownFile
