"""A teacher's static site: offline in three engines, and with the installed tutor's hints."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from selenium import webdriver

from hearts_tutor.serving.notebooks import NOTEBOOKS
from hearts_tutor.serving.requests.lessons import Lessons
from tests.deployment.test_browsers import NOTE_ERRORS, Learner, firefox, program, webkit
from tests.site.advice import differences
from tools.harness import chromium_on_path, write_notebook
from tools.site.builder import build, write_page
from tools.site.hosting import hosting
from tools.site.notebook import Notebook

KEPT = "return navigator.serviceWorker.controller && !document.querySelector(arguments[0]).hidden"
EXERCISE = """from hearts_tutor import Exercise, write_exercise
Exercise(write_exercise("mine", hand="5C 9C 3D 8D JD 4S 7S KS 2H 6H TH QH", played="2C JC 7C AC 8S",
                        question="Which spade, class?"))"""


@contextmanager
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = chromium_on_path()
    for argument in ("--headless", "--no-sandbox"):
        options.add_argument(argument)
    with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
        yield driver


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    lessons, site = tmp_path_factory.mktemp("lessons"), tmp_path_factory.mktemp("site")
    write_notebook(lessons / "Week 1 ♠ #2.ipynb", EXERCISE, prose="# Week one")
    return site, build(site, lessons)


@pytest.mark.parametrize("engine", [chromium, firefox, webkit])
def test_a_whole_hand_offline(engine, built, tmp_path):
    with hosting(built[0]) as host, engine() as driver:
        learner = Learner(driver, tmp_path)
        driver.set_window_size(1100, 900)
        driver.get(host.url)
        learner.until(lambda: driver.execute_script(KEPT, "[data-note=offline]"))
        host.is_reachable = False
        driver.get(host.page_url("practice"))
        driver.execute_script(NOTE_ERRORS)
        assert len(learner.follow_the_hint()) == 3
        while learner.until(lambda: learner.control("Hint") or learner.control("Next hand")):
            if learner.control("Next hand"):
                break
            learner.follow_the_hint()
        assert driver.execute_script("return errors") == []

        driver.execute_script("localStorage.clear()")  # so that only the store remembers
        driver.get(host.page_url("practice"))  # not refresh(), which in Firefox skips the cache
        learner.press("Next hand")
        learner.until(lambda: len(learner.all("[data-card]")) == 13)
        learner.press("Hearts Tutor")
        learner.press("Week one")
        learner.until(lambda: learner.all("[data-ready] [data-card]"))
        assert "Which spade, class?" in learner.all("main")[0].text


def test_the_same_hints_over_thousands_of_positions(built, new_learner, tmp_path):
    def address_of(cell):
        write_notebook(tmp_path / "hints.ipynb", cell)
        write_page(host.folder, Notebook("hints.ipynb", Lessons(root_dir=str(tmp_path))), built[1])
        return host.page_url("hints")

    with hosting(shutil.copytree(built[0], tmp_path / "site")) as host:
        assert differences(new_learner(), address_of, positions=3000) == []


def test_a_lesson_that_a_browser_cannot_run_stops_the_build(tmp_path):
    cell = "import psutil\nfrom hearts_tutor import Table\nTable(seed=psutil.cpu_count())"
    write_notebook(tmp_path / "mine.ipynb", cell)
    command = [
        sys.executable,
        "-m",
        "tools.site",
        "--lessons",
        tmp_path,
        "--out",
        tmp_path / "site",
    ]
    ended = subprocess.run(command, cwd=NOTEBOOKS.parent, capture_output=True, text=True)
    assert (ended.returncode, (tmp_path / "site").exists()) == (1, False)
    assert "mine.ipynb does not work in a browser" in ended.stderr
    assert "psutil" in ended.stderr
