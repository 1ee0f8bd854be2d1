import pytest

import hearts_tutor
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.home.page import HomePage
from hearts_tutor.pages.page import Context
from hearts_tutor.progress import Store
from hearts_tutor.site.cells import Cells


@pytest.fixture
def run():
    return Cells(Context(Store(None), shipped_judge(), "lesson.ipynb")).run


def test_a_public_name_gives_a_page_and_only_in_a_cell(run):
    run("import hearts_tutor\nfrom hearts_tutor import Home")
    assert [type(page) for page in run("Home()").pages] == [HomePage]
    assert [type(page) for page in run("hearts_tutor.Home()").pages] == [HomePage]
    assert "Home" not in vars(hearts_tutor)


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("1\n2", [2]),
        ("x = 1", []),
        ("1;", []),
        ("None", []),
        ("", []),
        ("print('a')\ndisplay(1, 2)\nprint('b')\n3", ["a\n", 1, 2, "b\n", 3]),
        ("from IPython.display import display\ndisplay(1)", [1]),
    ],
)
def test_a_cell_shows_what_jupyter_would(run, source, shown):
    assert run(source).shown == shown


def test_a_failure_spoils_only_its_own_cell(run):
    outcome = run("x = 4\nprint(x)\nassert x == 5")
    assert (outcome.shown, type(outcome.failure)) == (["4\n"], AssertionError)
    assert run("x").shown == [4]


def test_an_import_that_the_browser_lacks_fails_only_where_it_is_used(run):
    assert not run("import not_in_a_browser, math\nfrom hearts_tutor import Home").failure
    assert run("math.floor(1.5)").shown == [1]
    assert type(run("not_in_a_browser.work()").failure) is NameError
