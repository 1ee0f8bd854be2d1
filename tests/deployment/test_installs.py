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


def test_the_readmes_command_even_after_the_folder_is_moved(clone, tmp_path, new_learner, practise):
    port, downloaded = free_port(), shutil.copytree(clone, tmp_path / "downloads")
    subprocess.run([sys.executable, downloaded / "start.py", "--help"], check=True)  # sets it up
    moved = downloaded.rename(tmp_path / "my desktop")
    command = [sys.executable, moved / "start.py", "--no-browser", "--port", str(port)]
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
