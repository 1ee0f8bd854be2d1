"""Finds the course's exercises by id."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from ..game import HeartsError
from .catalogue import LESSONS, Lesson
from .drills import find_drill
from .exercises import AnyExercise
from .writing import write_exercise


def find(id: str) -> AnyExercise:
    """The exercise with this id, from a lesson or from the drills."""
    if id.startswith("drill-"):
        return find_drill(id)
    for lesson in LESSONS:
        if id in lesson.exercise_ids:
            return from_lesson(lesson, id)
    raise HeartsError(f"There is no exercise called {id!r:.40}.")


@cache
def from_lesson(lesson: Lesson, id: str) -> AnyExercise:
    return write_exercise(id, **{"theme": lesson.theme} | written(lesson)[id])


@cache
def written(lesson: Lesson) -> dict[str, Any]:
    """A lesson's file of exercises, by id."""
    return tomllib.loads((files(__package__) / "lessons" / f"{lesson.id}.toml").read_text("utf-8"))
