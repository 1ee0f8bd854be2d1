"""Tests repeat exactly, and each has a store of its own."""

import pytest
from hypothesis import HealthCheck, settings

collect_ignore = ["deployment"]  # slow: `make test-deployment` runs them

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
