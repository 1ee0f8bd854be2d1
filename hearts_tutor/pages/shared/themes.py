"""A theme of the course, with the ways to its lesson and its drills."""

from ...course import lesson_for
from ...course.drills import DRILL_THEMES
from ..page import Snapshot


class ShownTheme(Snapshot, frozen=True):
    id: str
    title: str
    lesson: str  # a link
    drills: str | None  # a link, if it has any


def show_theme(theme: str) -> ShownTheme:
    lesson = lesson_for(theme)
    title = "The rules" if theme == "rules" else lesson.title
    drills = f"today.ipynb?theme={theme}" if theme in DRILL_THEMES else None
    return ShownTheme(theme, title, lesson.notebook, drills)
