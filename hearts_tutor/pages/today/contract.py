from ..page import Action, Event, Snapshot
from ..shared.themes import ShownTheme
from ..shared.trail import Trail


class Choose(Event, frozen=True):
    theme: str | None  # None is today's mix


class GoOn(Action, frozen=True):
    pass


class Again(Action, frozen=True):
    pass


class ShownQuestion(Snapshot, frozen=True):
    theme: ShownTheme
    why: str
    forewarning: str
    onward: str  # the button
    solved: bool


class Ending(Snapshot, frozen=True):
    score: str
    words: str


class TodaySnapshot(Snapshot, frozen=True):
    trail: Trail
    question: ShownQuestion | None
    ending: Ending | None
    theme: str | None
    themes: list[ShownTheme]
    first_lesson: str | None  # for a newcomer
