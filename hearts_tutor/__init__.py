"""Learn the card game Hearts, with a coach that explains every hint."""

from importlib import import_module
from typing import Any

from . import drawing as drawing  # gives the values their pictures
from .bots import bot
from .coach import analyse, hint, plan, readings, show_me, why_not
from .game import (
    Card,
    Cards,
    Deal,
    HeartsError,
    IllegalMove,
    ImpossiblePosition,
    NotationError,
    Rules,
    View,
    position,
)
from .judge import Judge, whereabouts
from .pages import FOLDERS as _PAGES

# Loaded on first use, so that a script never pays for a widget library.
_ON_DEMAND = {
    "Picture": "course.picture",
    "RuleToRemember": "course.remember",
    "ScoreSheet": "game.sheet",
    "arena": "bots.arena",
    "check_exercise": "course.checking",
    "write_exercise": "course.writing",
}

__all__ = [
    "Card", "Cards", "Deal", "HeartsError", "IllegalMove", "ImpossiblePosition", "Judge",
    "NotationError", "Rules", "View", "analyse", "bot", "hint", "plan", "position", "readings",
    "show_me", "whereabouts", "why_not",
]  # fmt: skip
__all__ += [*_ON_DEMAND, *_PAGES]


def __getattr__(name: str) -> Any:
    if name in _PAGES:
        return import_module(".widgets", __name__).widget_class(name)
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_ON_DEMAND[name]}", __name__), name)
