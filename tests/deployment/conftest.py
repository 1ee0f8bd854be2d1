"""The committed project, installed afresh in the ways that people install it."""

import os
import subprocess
import sys
import venv
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools import harness

expect.set_options(timeout=harness.PATIENCE * 1000)


@dataclass
class Environment:
    folder: Path

    @property
    def variables(self):
        return {"PATH": f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": ""}

    def run(self, *command, cwd=None):
        subprocess.run(command, cwd=cwd, env=os.environ | self.variables, check=True)


@pytest.fixture(scope="session")
def new_environment(tmp_path_factory):
    def make(*requirements):
        environment = Environment(tmp_path_factory.mktemp("venv"))
        venv.create(environment.folder, with_pip=True, symlinks=True)
        environment.run("pip", "install", "--quiet", *requirements)
        return environment

    return make


@pytest.fixture(scope="session")
def clone(tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "clone", "--quiet", pytestconfig.rootpath, folder], check=True)
    return folder


@pytest.fixture(scope="session")
def from_wheel(clone, new_environment, tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "build", "--outdir", dist, clone], check=True)
    (wheel,) = dist.glob("*.whl")
    return new_environment(f"{wheel}[hub]", "--constraint", clone / "constraints.txt")


@pytest.fixture(scope="session")
def from_git(clone, new_environment):
    return new_environment(f"git+{clone.as_uri()}")


@pytest.fixture
def new_learner(browser):
    """A page in a browser of its own, which fails the test if it wants the internet."""
    outside, contexts = [], []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    def open_browser():
        contexts.append(browser.new_context())
        contexts[-1].set_default_timeout(harness.PATIENCE * 1000)
        contexts[-1].route(lambda url: not url.startswith("http://127.0.0.1:"), refuse)
        return contexts[-1].new_page()

    yield open_browser
    for context in contexts:
        context.close()
    assert not outside


@pytest.fixture
def practise():
    """From the home page, go to Practice, ask for a hint, and return the hand."""

    def play(page):
        harness.wait_for_widgets(page)
        page.get_by_role("link", name="Practice", exact=True).click()
        page.get_by_role("button", name="Hint", exact=True).click()
        expect(page.locator("[data-hinted]")).to_have_count(3)
        return [card.get_attribute("data-card") for card in page.locator("[data-card]").all()]

    return play
