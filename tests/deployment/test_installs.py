import shutil
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tools.harness import PATIENCE, free_port, is_gone, running, wait_until

either_install = pytest.mark.parametrize("install", ["from_wheel", "from_git"])


def stop_with_ctrl_c(server):
    kernels = server.kernels()
    assert kernels
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(PATIENCE) == 0
    wait_until(lambda: all(map(is_gone, kernels)), "the kernels to end")


def find_python(version):
    """From PATH, or else uv fetches it."""
    uv = [sys.executable, "-m", "uv", "run", "--no-project", f"--python={version}"]
    ask = ["python", "-c", "import sys; print(sys.executable)"]
    return subprocess.check_output([*uv, *ask], cwd="/", text=True).strip()


@pytest.fixture
def used_with_an_old_python(clone, tmp_path):
    folder = shutil.copytree(clone, tmp_path / "downloads")
    subprocess.run([find_python("3.11"), "-m", "venv", folder / ".venv"], check=True)
    for stamp in "has-tutor", "has-builder":
        (folder / ".venv" / stamp).touch()
    return folder


def test_an_old_python_says_so(used_with_an_old_python):
    command = [find_python("3.11"), used_with_an_old_python / "start.py"]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert ended.returncode == 1
    assert ended.stderr.startswith("Hearts Tutor needs Python 3.14 or later, and this is 3.11.")


def test_make_replaces_an_old_pythons_environment(used_with_an_old_python):
    subprocess.run(["make", ".venv/has-builder"], cwd=used_with_an_old_python, check=True)
    subprocess.run([used_with_an_old_python / ".venv/bin/hearts-tutor", "--help"], check=True)


@pytest.mark.parametrize("version", ["3.14", "3.15"])
def test_the_readmes_command_after_an_upgrade_and_a_move(
    version, used_with_an_old_python, tmp_path, new_learner, practise
):
    port, python, downloaded = free_port(), find_python(version), used_with_an_old_python
    subprocess.run([python, downloaded / "start.py", "--help"], check=True)  # sets it up
    moved = downloaded.rename(tmp_path / "my desktop")
    assert [each.name for each in (moved / ".venv/lib").iterdir()] == [f"python{version}"]
    command = [python, moved / "start.py", "--no-browser", "--port", str(port)]
    with running(command, port, tmp_path) as server:
        page = new_learner()
        page.goto(server.url)
        assert len(practise(page)) == 13


@either_install
def test_the_web_lesson(install, request, tmp_path, new_learner, practise):
    environment, port = request.getfixturevalue(install), free_port()
    command = ["hearts-tutor", "--no-browser", "--port", port]
    with running(command, port, tmp_path, **environment.variables) as server:
        page = new_learner()
        page.goto(server.url)
        assert len(practise(page)) == 13
        stop_with_ctrl_c(server)


@either_install
def test_jupyterlab(install, request, tmp_path, new_learner):
    environment, port = request.getfixturevalue(install), free_port()
    command = ["hearts-tutor", "lab", "my notebooks", "--no-browser", "--port", port]
    with running(command, port, tmp_path, JUPYTER_TOKEN="t", **environment.variables) as server:
        assert (tmp_path / "my notebooks" / "index.ipynb").exists()
        page = new_learner()
        page.goto(f"{server.url}lab/tree/practice.ipynb?token=t")
        expect(page.get_by_text("| Idle")).to_be_visible()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()
        expect(page.locator("[data-card]")).to_have_count(13)
        stop_with_ctrl_c(server)
