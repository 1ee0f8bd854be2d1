"""Rewrites the lessons' `accept` lists to the judge's, and names the exercises to read again."""

import sys
from pathlib import Path

import tomlkit

from hearts_tutor import HeartsError, course
from hearts_tutor.course import LESSONS, Choice, find, steps_of
from hearts_tutor.course.checking import check_exercise, written_answers
from hearts_tutor.course.exercises import good_answers
from hearts_tutor.course.library import from_lesson, written

FOLDER = Path(course.__file__).parent / "lessons"


def main() -> None:
    for lesson in LESSONS:
        path = FOLDER / f"{lesson.id}.toml"
        exercises = tomlkit.parse(path.read_text("utf-8"))
        for id, fields in exercises.items():
            for step, asked in zip(steps_of(find(id)), fields.get("steps", [fields]), strict=True):
                if isinstance(step, Choice) and (good := good_answers(step.view)) != step.accept:
                    print(f"{id}: was {asked['accept']}; read its words against the new answers.")
                    asked["accept"] = written_answers(good, step)
        path.write_text(tomlkit.dumps(exercises), "utf-8")
    written.cache_clear()
    from_lesson.cache_clear()
    problems = [_problem(id) for lesson in LESSONS for id in lesson.exercise_ids]
    sys.exit("\n".join(filter(None, problems)) or None)


def _problem(id: str) -> str:
    try:
        return "" if (report := check_exercise(find(id))) else "\n".join((id, *report.problems))
    except HeartsError as error:
        return f"{id}\n{error}"


if __name__ == "__main__":
    main()
