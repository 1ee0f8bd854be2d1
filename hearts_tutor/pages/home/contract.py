from typing import Literal

from ..page import Snapshot


class LessonRow(Snapshot, frozen=True):
    number: int
    part: str
    title: str
    blurb: str
    notebook: str
    length: int
    solved: int
    due: int
    is_next: bool


class Welcome(Snapshot, frozen=True):
    eyebrow: str
    title: str
    words: str
    start: str | None  # the button to the next lesson
    about_practice: str
    offers_placement: bool


class Tile(Snapshot, frozen=True):
    page: Literal["daily", "today", "history", "progress"]
    name: str
    words: str
    is_urged: bool


class HomeSnapshot(Snapshot, frozen=True):
    welcome: Welcome
    tiles: list[Tile]
    is_newcomer: bool  # the course comes first, and the tiles after it
    course: str
    lessons: list[LessonRow]
