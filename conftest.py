"""Nothing that pytest runs, a notebook under nbval least of all, touches the real store."""

import os
import tempfile

import pytest

_scratch = tempfile.TemporaryDirectory(prefix="hearts-tutor-")
os.environ["HEARTS_TUTOR_HOME"] = _scratch.name
os.environ["OPENBLAS_NUM_THREADS"] = "1"


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    # A notebook's kernel starts with its first cell, and meets a new learner.
    if item.path.suffix == ".ipynb":
        os.environ["HEARTS_TUTOR_HOME"] = tempfile.mkdtemp(dir=_scratch.name)


def pytest_unconfigure():
    _scratch.cleanup()
