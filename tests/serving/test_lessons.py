"""A teacher's folder, served beside the course."""

import re

from hearts_tutor.serving.lessons import Lessons
from tools.harness import write_notebook


def test_the_home_page_lists_the_teachers_lessons(ann):
    home = ann.get("")
    assert home.url.endswith("/voila/render/index.ipynb")
    assert '<a href="probe.ipynb">My first lesson</a>' in home.text
    assert "for the teacher only" not in home.text


def test_a_lesson_may_have_any_name(ann):
    link = re.search(r'<a href="([^"]+)">Week 2 \(café\)</a>', ann.get("").text)[1]
    assert '"text/plain": "42"' in ann.get(f"voila/render/{link}").text


def test_a_damaged_lesson_gets_a_plain_page(ann):
    page = ann.get("voila/render/damaged.ipynb")
    assert page.status_code == 500
    assert "Something went wrong" in page.text


def test_a_teachers_notebook_replaces_the_courses(tmp_path):
    write_notebook(tmp_path / "index.ipynb", prose="# Our club")
    notebook = Lessons(root_dir=str(tmp_path)).get("index.ipynb")["content"]
    assert [cell.source for cell in notebook.cells] == ["# Our club"]
