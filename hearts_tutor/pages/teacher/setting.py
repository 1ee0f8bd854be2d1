"""The form with which the teacher sets work."""

from msgspec import Struct, field

from ...bots import LEVELS
from ...classroom.work import Work
from ...coach.phrases import counted
from ...course import LESSONS
from ...game import HeartsError
from ..shared.forms import Field, box, menu
from .contract import Choosable, Setting
from .presenter import Overview

LONGEST_TITLE = 60
MOST_CHOSEN = 30
_LESSONS = {lesson.id: f"Lesson {lesson.number}: {lesson.title}" for lesson in LESSONS}
_MENUS = {
    "kind": (
        "What to set",
        {"lesson": "A lesson", "exercises": "Exercises", "deals": "A set of deals"},
    ),
    "lesson": ("Lesson", _LESSONS),
    "source": ("Choose from", {"own": "Your own", "missed": "The most missed", **_LESSONS}),
    "deals": ("How many", {str(count): counted(count, "deal") for count in (1, 2, 4, 8, 12, 16)}),
    "level": ("Against", {level: level.title() for level in LEVELS}),
}
_MENUS_OF = {"lesson": ["lesson"], "exercises": ["source"], "deals": ["deals", "level"]}
_AT_FIRST = {
    "kind": "lesson",
    "lesson": LESSONS[0].id,
    "source": "own",
    "deals": "4",
    "level": "steady",
    "title": "",
}
_HOW_TO_MAKE_ONE = (
    "You have no exercises of your own yet. Enter a position on “Ask about a hand”, or open a "
    "review, and press “Make this an exercise”."
)
_ABOUT_DEALS = "Everyone holds the same cards, with no hints and one try."


class WorkForm(Struct):
    typed: dict[str, str] = field(default_factory=_AT_FIRST.copy)
    chosen: list[str] = []

    def fill(self, name: str, value: str) -> None:
        if name == "title" or (name in _MENUS and value in _MENUS[name][1]):
            self.typed[name] = value

    def choose(self, id: str, is_chosen: bool) -> None:
        others = [other for other in self.chosen if other != id]
        if is_chosen and len(others) >= MOST_CHOSEN:
            raise HeartsError(f"One piece of work can have {MOST_CHOSEN} exercises at most.")
        self.chosen = [*others, id] if is_chosen else others

    def read(self) -> Work:
        typed, title = self.typed, " ".join(self.typed["title"].split())
        if typed["kind"] == "lesson":
            return Work("lesson", _LESSONS[typed["lesson"]], (typed["lesson"],))
        if len(title) > LONGEST_TITLE:
            raise HeartsError(f"A title can be {LONGEST_TITLE} letters long at most.")
        if typed["kind"] == "deals":
            count = int(typed["deals"])
            return Work("deals", title or counted(count, "deal"), deals=count, level=typed["level"])
        if not self.chosen:
            raise HeartsError("Tick the exercises that you want to set.")
        return Work("exercises", title or counted(len(self.chosen), "exercise"), tuple(self.chosen))

    def show(self, overview: Overview) -> Setting:
        kind = self.typed["kind"]
        ids = self._on_offer(overview) if kind == "exercises" else []
        own = overview.workbook.own_exercises() if ids else {}
        advice = _ABOUT_DEALS if kind == "deals" else ""
        if kind == "exercises":
            lacks_own = not ids and self.typed["source"] == "own"
            advice = _HOW_TO_MAKE_ONE if lacks_own else f"{len(self.chosen)} ticked."
        return Setting(
            fields=self._fields(),
            choices=[Choosable(overview.question(id), id in self.chosen, id in own) for id in ids],
            advice=advice,
            current=[overview.set_work(*each) for each in overview.workbook.current().items()],
        )

    def _fields(self) -> list[Field]:
        kind = self.typed["kind"]
        names = ["kind", *_MENUS_OF[kind]]
        fields = [menu(name, _MENUS[name][0], self.typed, _MENUS[name][1]) for name in names]
        return (
            fields if kind == "lesson" else [*fields, box("title", "Title (optional)", self.typed)]
        )

    def _on_offer(self, overview: Overview) -> list[str]:
        """What is ticked stays in sight, wherever it came from."""
        source = self.typed["source"]
        if source == "own":
            ids = list(overview.workbook.own_exercises())
        elif source == "missed":
            ids = [missed.question.id for missed in overview.missed if missed.question.id]
        else:
            ids = [id for lesson in LESSONS if lesson.id == source for id in lesson.exercise_ids]
        return [*(id for id in self.chosen if id not in ids), *ids]
