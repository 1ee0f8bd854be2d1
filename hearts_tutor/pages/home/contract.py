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


class HomeSnapshot(Snapshot, frozen=True):
    welcome: Welcome
    reminder: str | None
    course: str
    lessons: list[LessonRow]
