"""A teacher's folder, served beside the course."""

import re

import pytest

from hearts_tutor.serving.requests.lessons import Lessons
from tools.harness import write_notebook

EXERCISE = """
from hearts_tutor import check_exercise, write_exercise
king = write_exercise("king", hand="5C 9C 3D 8D JD 4S 7S KS 2H 6H TH QH", played="2C JC 7C AC 8S",
                      accept="KS", tempting="4S", why="Stay under the eight.")
"""
CHECKS = ["check_exercise(king)", "print(check_exercise(king))"]


def test_the_home_page_lists_the_teachers_lessons(ann):
    home = ann.get("")
    assert home.url.endswith("/voila/render/index.ipynb")
    assert '<a href="probe.ipynb">My first lesson</a>' in home.text
    assert "for the teacher only" not in home.text


def test_a_lesson_may_have_any_name(ann):
    link = re.search(r'<a href="([^"]+)">Week 2 \(café\)</a>', ann.get("").text)[1]
    assert '"text/plain": "42"' in ann.get(f"voila/render/{link}").text


@pytest.mark.parametrize("kind", ["", "-list", "-cell", "-code", "-text"])
def test_a_damaged_lesson_breaks_only_itself_and_is_named_in_the_log(server, ann, kind):
    page = ann.get(f"voila/render/damaged{kind}.ipynb")
    assert page.status_code == 500
    assert "Something went wrong" in page.text
    assert f"damaged{kind}.ipynb is not a notebook" in server.log.read_text()


def test_a_failing_cell_is_named_in_the_log_and_the_next_still_runs(server, ann):
    assert '"text/plain": "42"' in ann.get("voila/render/failing.ipynb").text
    assert "failing.ipynb, cell 2 failed with KeyError" in server.log.read_text()


@pytest.mark.parametrize("name", ["LOUD.IPYNB", "caf\udce9.ipynb"])
def test_an_oddly_named_lesson_is_listed_by_its_heading_as_plain_text(ann, own_lessons, name):
    prose = "```\n# a comment\n```\n# The *Q♠* & `co`"
    try:
        write_notebook(own_lessons / name, prose=prose)
    except OSError:
        pytest.skip("This file system takes only Unicode names.")
    link = re.search('<a href="([^"]+)">The Q♠ &amp; co</a>', ann.get("").text)[1]
    assert "<title>The Q♠ &amp; co · " in ann.get(f"voila/render/{link}").text
    (own_lessons / name).unlink()


def test_pictures_are_found_by_any_name_and_a_missing_one_spoils_nothing(ann, own_lessons):
    for name in ("pic a.png", "bild-é.png"):
        (own_lessons / name).write_bytes(b"picture")
    links = ["pic%20a.png", "<pic a.png>", "bild-é.png", "attachment:lost.png", "../outside.ipynb"]
    write_notebook(own_lessons / "art.ipynb", "6 * 7", prose=" ".join(f"![]({to})" for to in links))
    page = ann.get("voila/render/art.ipynb").text
    assert page.count(";base64,") == page.count("data:image/png;base64,cGljdHVyZQ==") == 3
    assert '"text/plain": "42"' in page


def test_a_teachers_answers_are_not_in_the_pages_source(ann, own_lessons):
    write_notebook(own_lessons / "quiz.ipynb", EXERCISE, "king", "print([king])", *CHECKS)
    page = ann.get("voila/render/quiz.ipynb").text
    assert page.count("The judge disagrees") == 2
    assert not re.search("accept|tempting|under the eight|is refused", page)


def test_a_teachers_notebook_replaces_the_courses(tmp_path):
    write_notebook(tmp_path / "index.ipynb", prose="# Our club")
    notebook = Lessons(root_dir=str(tmp_path)).get("index.ipynb")["content"]
    assert [cell.source for cell in notebook.cells] == ["# Our club"]
