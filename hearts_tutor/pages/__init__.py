"""Every page, as plain Python: typed events come in, and typed snapshots go out."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .page import AnyPage


# The name that a notebook calls, and the folder whose page.py has the class `<name>Page`.
FOLDERS = {
    "Ask": "ask",
    #
    "DailyDeal": "daily",
    "Class": "teacher",
    "ClassWork": "work",
    "Member": "member",
    #
    "Exercise": "exercise",
    "Steps": "steps",
    "TinyDeal": "tiny",
    #
    "History": "history",
    #
    "Home": "home",
    #
    "Practice": "practice",
    "Table": "practice",
    #
    "Placement": "placement",
    "Progress": "progress",
    #
    "Review": "review",
    #
    "ScorePad": "pad",
    #
    "TodaysPractice": "today",
}


def page_class(name: str) -> "type[AnyPage]":
    found: type[AnyPage] = getattr(import_module(f".{FOLDERS[name]}.page", __name__), f"{name}Page")
    return found
