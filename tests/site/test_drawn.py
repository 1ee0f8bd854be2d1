import json

import pytest

from hearts_tutor import HeartsError
from hearts_tutor.serving.requests.lessons import Lessons
from hearts_tutor.site.tab import Tab
from tools.harness import write_notebook
from tools.site.builder import build
from tools.site.drawn import DEALS, LOOK, draw
from tools.site.notebook import Notebook

IMPORTS = "from hearts_tutor import Exercise, Picture, Practice, Table"


def first_frame(folder, drawn, seeds):
    tab, (slot,) = Tab(str(folder)), drawn.slots
    tab.open(json.dumps({"name": drawn.name, "cells": drawn.cells, "seeds": seeds}))
    tab.receive(slot.cell, slot.place, json.dumps(LOOK))
    return json.loads(tab.frame())


def as_sent(guess):
    return json.loads(json.dumps(guess.frame))


def test_a_fixed_position_is_drawn_once_and_a_picture_is_not_run_again(home):
    drawn = draw("a.ipynb", [IMPORTS, "Picture({'a': '2C'})", "Exercise('ducking-1')", "1 + 1"])
    assert drawn.cells == [IMPORTS, "", "Exercise('ducking-1')"]
    (guess,) = drawn.slots[0].guesses
    assert first_frame(home, drawn, guess.seeds) == as_sent(guess)


def test_python_deals_the_hand_that_was_drawn_unless_a_game_is_stored(home):
    drawn = draw("practice.ipynb", [IMPORTS, "Practice()"])
    guesses = drawn.slots[0].guesses
    assert len({json.dumps(guess.frame["shown"]) for guess in guesses}) == DEALS
    assert first_frame(home, drawn, guesses[3].seeds) == as_sent(guesses[3])
    assert first_frame(home, drawn, guesses[4].seeds) == as_sent(guesses[3])


def test_what_depends_on_the_day_is_not_drawn():
    cells = [IMPORTS, "import datetime\nTable(seed=datetime.date.today().toordinal())"]
    assert draw("a.ipynb", cells).slots[0].guesses == []


def test_outputs_are_text_unless_they_are_markup(tmp_path):
    cells = "print('<b>')", "'<i>'", "from IPython.display import Markdown\nMarkdown('*so*')"
    write_notebook(tmp_path / "mine.ipynb", *cells, "import ipywidgets\nipywidgets.IntSlider()")
    notebook = Notebook("mine.ipynb", Lessons(root_dir=str(tmp_path)))
    page = notebook.with_outputs(
        "".join(f'<div class="output" id="output-{number}"></div>' for number in range(2, 6))
    )
    for part in ("&lt;b&gt;", "&lt;i&gt;", "<em>so</em>", "only in the installed tutor"):
        assert part in page


def test_a_page_linked_to_a_stock_widget_leaves_a_note(tmp_path):
    cell = "from ipywidgets import IntText, link\nlink((Table(), 'view'), (IntText(), 'value'))"
    write_notebook(tmp_path / "mine.ipynb", IMPORTS, cell)
    notebook = Notebook("mine.ipynb", Lessons(root_dir=str(tmp_path)))
    assert "only in the installed" in notebook.with_outputs(
        '<div class="output" id="output-3"></div>'
    )


def test_a_cell_that_fails_stops_the_build_and_is_named(tmp_path):
    write_notebook(tmp_path / "mine.ipynb", IMPORTS, "Exercise('no-such')")
    with pytest.raises(HeartsError, match=r"mine\.ipynb, cell 3 failed with .*no-such"):
        Notebook("mine.ipynb", Lessons(root_dir=str(tmp_path)))


def test_a_folder_of_other_things_is_not_built_over(tmp_path):
    (tmp_path / "essay.txt").write_text("mine")
    with pytest.raises(HeartsError, match="has other files in it"):
        build(tmp_path)
    assert (tmp_path / "essay.txt").read_text() == "mine"
