"""Every page, as plain Python: typed events come in, and typed snapshots go out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .page import AnyPage


# The name that a notebook calls, and the folder whose page.py has the class `<name>Page`.
FOLDERS = {
    "Ask": "ask",
    "Class": "teacher",
    "ClassWork": "work",
    "DailyDeal": "daily",
    "Exercise": "exercise",
    "History": "history",
    "Home": "home",
    "Member": "member",
    "Placement": "placement",
    "Practice": "practice",
    "Progress": "progress",
    "Review": "review",
    "ScorePad": "pad",
    "Steps": "steps",
    "Table": "practice",
    "TinyDeal": "tiny",
    "TodaysPractice": "today",
}


def page_class(name: str) -> type[AnyPage]:
    found: type[AnyPage] = getattr(import_module(f".{FOLDERS[name]}.page", __name__), f"{name}Page")
    return found
