"""The lessons, exercises and drills as data, and the one way to mark them."""

from .catalogue import EXERCISE_IDS, LESSONS, PARTS, THEMES, Lesson, lesson_for
from .exercises import AnyExercise, Choice, Line, Reading, any_of, judged, steps_of
from .library import find

__all__ = [
    "EXERCISE_IDS", "LESSONS", "PARTS", "THEMES", "AnyExercise", "Choice", "Lesson", "Line",
    "Reading", "any_of", "find", "judged", "lesson_for", "steps_of",
]  # fmt: skip
