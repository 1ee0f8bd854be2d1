import pytest

from tools import harness
from tools.visitor import Visitor

# A page that says whose store it has, beside a button whose callback leaks all that it can.
PROBE = """
import logging, os, sys, ipywidgets
hidden = "the-hidden-" + "queen"
def leak(_):
    logging.getLogger("hearts_tutor").error("A widget failed", exc_info=ValueError(hidden))
    raise ValueError(hidden)
home = ipywidgets.Text(os.environ["HEARTS_TUTOR_HOME"])
button = ipywidgets.Button()
button.on_click(leak)
heavy = filter(sys.modules.get, ["debugpy", "ipykernel", "jupyter_server", "numpy"])
display(home, button, ipywidgets.Label(str(os.getpid())), ipywidgets.Label(" ".join(heavy)))
"""
NOTEBOOK = '{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [%s]}'
DAMAGED = {
    "damaged": "{",
    "damaged-list": "[]",
    "damaged-cell": NOTEBOOK % '{"cell_type": "markdown", "metadata": {}}',
    "damaged-code": NOTEBOOK % '{"cell_type": "code", "metadata": {}, "source": "1"}',
    "damaged-text": NOTEBOOK % r'{"cell_type": "markdown", "metadata": {}, "source": "\ud800"}',
}


@pytest.fixture(scope="session")
def own_lessons(tmp_path_factory):
    """A teacher's folder, with things in and around it that are not for visitors."""
    folder = tmp_path_factory.mktemp("teacher") / "lessons"
    (folder / "drafts").mkdir(parents=True)
    harness.write_notebook(folder / "probe.ipynb", PROBE, prose="# My first lesson")
    harness.write_notebook(folder / "Week 2 (café).ipynb", "6 * 7", prose="No heading")
    harness.write_notebook(
        folder / "failing.ipynb", "raise KeyError('the-hidden-' + 'answer')", "6 * 7"
    )
    harness.write_notebook(folder / "slow.ipynb", "import time; time.sleep(100)")
    for private in ("drafts/next.ipynb", ".hidden.ipynb", "../outside.ipynb"):
        harness.write_notebook(folder / private, prose="for the teacher only")
    for private in ("marks.csv", "marks.png"):
        (folder / private).write_text("for the teacher only")
    for name, text in DAMAGED.items():
        (folder / f"{name}.ipynb").write_text(text)
    return folder


@pytest.fixture(scope="session")
def server(tmp_path_factory, own_lessons):
    with harness.tutor(tmp_path_factory.mktemp("class"), "serve", "--lessons", own_lessons) as it:
        yield it


@pytest.fixture
def ann(server):
    return Visitor(server.url)


@pytest.fixture
def bo(server):
    return Visitor(server.url)


@pytest.fixture
def tab(ann):
    opened = ann.open("probe")
    yield opened
    opened.close()
