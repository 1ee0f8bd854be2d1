"""Every lesson's exercises against the judge, and every lesson's notebook against its exercises."""

import re
from pathlib import Path

import nbformat
import pytest

from hearts_tutor import Cards, RuleToRemember, check_exercise
from hearts_tutor.course import LESSONS, Choice, find, steps_of
from hearts_tutor.course.library import written

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
each_exercise = pytest.mark.parametrize("id", [id for one in LESSONS for id in one.exercise_ids])


def sources(name, cell_type):
    cells = nbformat.read(NOTEBOOKS / name, as_version=4).cells
    return [cell.source for cell in cells if cell.cell_type == cell_type]


@each_exercise
def test_the_judge_agrees(id):
    report = check_exercise(find(id))
    assert report, repr(report)


@each_exercise
def test_it_has_its_own_words_and_a_tempting_answer(id):
    for step in steps_of(find(id)):
        assert step.question and step.nudge and step.why
        if isinstance(step, Choice):
            assert step.tempting
            if len(step.accept) == 1 and step.view.play:
                (right,) = step.accept
                assert str(right) not in step.question + step.nudge


@each_lesson
def test_a_lesson_gets_harder_and_breaks_its_own_rule(lesson):
    assert tuple(written(lesson)) == lesson.exercise_ids
    exercises = [find(id) for id in lesson.exercise_ids]
    difficulties = [exercise.difficulty for exercise in exercises]
    assert len(exercises) >= 6
    assert difficulties == sorted(difficulties) and difficulties[0] < difficulties[-1]
    assert any(step.breaks_rule for exercise in exercises for step in steps_of(exercise))


@each_lesson
def test_a_notebook_runs_its_exercises_then_its_rule_and_a_hand(lesson):
    calls = [call for call in sources(lesson.notebook, "code") if re.match("Exer|Rule|Table", call)]
    exercises = [f'Exercise("{id}")' for id in lesson.exercise_ids]
    assert calls[:-2] == exercises
    rule, hand = sorted(calls[-2:])
    assert rule == f'RuleToRemember("{lesson.id}")' and hand.startswith("Table(")
    prose = sources(lesson.notebook, "markdown")
    assert prose[0].splitlines()[0] == f"# {lesson.title}"
    for following in LESSONS[lesson.number : lesson.number + 1]:
        assert f"[{following.title}]({following.notebook})" in prose[-1]


@each_lesson
def test_a_rule_is_shown_with_its_measured_cost(lesson):
    worth = r"gives up (about|too little to measure:) \d+\.\d"
    assert re.search(worth, repr(RuleToRemember(lesson.id)))


@pytest.mark.parametrize("name", ["glossary.ipynb", "crib.ipynb", *(o.notebook for o in LESSONS)])
def test_links_lead_somewhere(name):
    links = re.findall(r"\]\((.+?)\)", "\n".join(sources(name, "markdown")))
    assert links and all((NOTEBOOKS / link).exists() for link in links)


def test_every_card_that_an_explanation_is_keyed_by_is_a_wrong_answer():
    steps = [
        step for lesson in LESSONS for id in lesson.exercise_ids for step in steps_of(find(id))
    ]
    for step in steps:
        if step.kind == "card":
            assert not any(step.accepts(Cards(code)) for code in step.why_not), step.id
