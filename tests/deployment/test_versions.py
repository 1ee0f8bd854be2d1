"""The ends of every range that pyproject.toml allows, and a wheel for every system."""

import os
import subprocess
import sys

import pytest

import start

PYTHONS = OLDEST, NEWEST = [
    f"{major}.{minor}" for major, minor in (start.OLDEST, start.NEWEST_PINNED)
]
PROCESSORS = ["x86_64", "aarch64"]
SYSTEMS = ["pc-windows-msvc", "apple-darwin", "manylinux_2_28"]
TEST_TOOLS = ["hypothesis", "playwright", "psutil", "pytest"]


def uv(*arguments, cwd):
    command = [sys.executable, "-m", "uv", "--quiet", "--system-certs", *arguments]
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("platform", [f"{one}-{other}" for one in PROCESSORS for other in SYSTEMS])
def test_every_pinned_package_has_a_wheel(clone, python, platform):
    chosen = uv(
        *(
            "pip",
            "compile",
            "pyproject.toml",
            "--constraint=constraints.txt",
            "--only-binary=:all:",
        ),
        *(f"--python-version={python}", f"--python-platform={platform}"),
        cwd=clone,
    )
    assert "voila==" in chosen


@pytest.mark.parametrize(("python", "versions"), [(OLDEST, "lowest-direct"), (NEWEST, "highest")])
def test_it_serves_at_each_end_of_its_ranges(clone, tmp_path, python, versions):
    """uv takes that Python from PATH, or else fetches it."""
    uv("venv", f"--python={python}", cwd=tmp_path)
    install = ["pip", "install", f"--python={tmp_path / '.venv'}", "--only-binary=:all:"]
    uv(*install, f"--resolution={versions}", "--requirements=pyproject.toml", cwd=clone)
    uv(*install, *TEST_TOOLS, cwd=clone)
    tests = [tmp_path / ".venv/bin/python", "-m", "pytest", "tests/serving", "tests/progress"]
    subprocess.run(tests, cwd=clone, env=os.environ | {"PYTHONPATH": str(clone)}, check=True)
