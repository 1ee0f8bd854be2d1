"""Tests repeat exactly, and each has a store of its own."""

import pytest
from hypothesis import HealthCheck, settings

from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.page import Context
from hearts_tutor.pages.runner import Runner
from hearts_tutor.progress import Store

collect_ignore = ["deployment", "training"]  # each has a make target of its own

settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """This test's own empty folder for progress."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HEARTS_TUTOR_HOME", str(folder))
    return folder


@pytest.fixture
def open_page(home):
    """open_page(TablePage, seed=3) runs a page in a new tab. Calling it again is a reload."""

    def run(page, *arguments, search="", tab="", **options):
        runner = Runner(page(Context(Store(home), shipped_judge()), *arguments, **options))
        runner.receive(
            {"type": "Look", "id": "first", "search": search, "moved": False, "tab": tab}
        )
        return runner

    return run


@pytest.fixture(scope="session")
def browser():
    """There can be only one Playwright in a process."""
    from tools.harness import chromium

    with chromium() as found:
        yield found
