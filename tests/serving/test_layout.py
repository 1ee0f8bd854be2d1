"""Cutting a notebook into steps."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from hearts_tutor.course import LESSONS
from hearts_tutor.serving.layout import BRIEF, lay_out
from hearts_tutor.serving.notebooks import NOTEBOOKS

LONG = "word " * BRIEF


def notebook(*sources, **wishes):
    cells = [
        new_code_cell(source[1:]) if source.startswith(">") else new_markdown_cell(source)
        for source in sources
    ]
    return new_notebook(cells=cells, metadata={"hearts_tutor": wishes})


def cut(*sources, **wishes):
    steps = lay_out("mine.ipynb", notebook(*sources, **wishes)).steps
    return [[part.number for part in step] for step in steps]


@pytest.mark.parametrize(
    ("sources", "steps"),
    [
        (["# A", ">import x", ">Exercise(a)", "Next", ">Exercise(b)"], [[1, 2, 3], [4, 5], [6]]),
        ([LONG, ">Exercise(a)", "The end"], [[1], [2], [4, 3]]),
        (["Look", ">Picture(a)", "See?", ">Exercise(a)"], [[1, 2, 3], [4], [5]]),
        (["# A\nOne\n## B\nTwo", ">Exercise(a)"], [[1], [1, 2], [3]]),
        (["# A\n```\n# no heading\n```", "Two", ">%time Exercise(a)"], [[1], [2, 3], [4]]),
        (["# A\nPlay.", ">Table()"], [[1], [2], [3]]),
    ],
)
def test_a_teachers_notebook_gets_steps_without_being_run(sources, steps):
    assert cut(*sources) == steps


@pytest.mark.parametrize(
    ("sources", "wishes"),
    [
        (["# A", "Words", "## B"], {}),
        (["# A", ">import x", ">Table()"], {}),
        (["# A", ">a = Exercise(a)", "Words"], {}),
        (["# A", ">Exercise(a)", "Words"], {"steps": False}),
        (["# A", ">Exercise(a)", "Words"], {"show_code": True}),
    ],
)
def test_some_notebooks_are_shown_whole(sources, wishes):
    assert cut(*sources, **wishes) == [[1, 2, 3]]


def test_an_odd_name_stays_text_in_the_added_cell():
    name, mine = "a'\")\né.ipynb", notebook("# A", '>Exercise("queen-1")', "End")
    assert lay_out(name, mine).onward == ("Finish", "index.ipynb")
    call = mine.cells[-1]["source"].splitlines()[-1]
    assert eval(call, {"Steps": lambda *given: given}) == (name, 2, {"queen-1": 0})


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_a_lesson_opens_on_something_to_do_and_ends_on_what_is_next(lesson):
    layout = lay_out(lesson.notebook, nbformat.read(NOTEBOOKS / lesson.notebook, 4))
    assert any(part.kind == "task" for step in layout.steps[:2] for part in step)
    assert layout.steps[-1][1].source.startswith("## What you learnt")
    following = [*(one.notebook for one in LESSONS), "practice.ipynb"][lesson.number]
    assert layout.onward[1] == following


def test_only_lessons_go_in_steps():
    stepped = {
        file.name
        for file in NOTEBOOKS.glob("*.ipynb")
        if len(lay_out(file.name, nbformat.read(file, 4)).steps) > 1
    }
    assert stepped == {lesson.notebook for lesson in LESSONS}
