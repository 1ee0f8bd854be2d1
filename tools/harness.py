"""Real servers and a real browser on loopback, for tests, benchmarks and screenshots."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from hearts_tutor.serving.kernels.system import KERNEL_MODULE

_CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"]
LAB_TOKEN = uuid.uuid4().hex
PATIENCE = 60  # seconds: only a failure, or a very busy machine, waits this long


def wait_until(condition: Callable[[], object], what: str, seconds: float = PATIENCE) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.05)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@dataclass
class Server:
    process: subprocess.Popen[bytes]
    port: int
    home: Path
    log: Path

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}/"

    @property
    def teachers_path(self) -> str:
        """The teacher's link that `serve` prints, from after `url`."""
        wait_until(lambda: "Ctrl-C" in self.log.read_text("utf-8"), "the server's links")
        return re.findall(r"teacher\?key=\w+", self.log.read_text("utf-8"))[-1]

    def page_url(self, name: str) -> str:
        """The address of "practice", or of "practice?theme=queen"."""
        notebook, mark, query = name.partition("?")
        return f"{self.url}voila/render/{notebook}.ipynb{mark}{query}"

    def is_listening(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{self.log.read_text()}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def descendants(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children(recursive=True)

    def kernels(self) -> list[psutil.Process]:
        return [process for process in self.descendants() if _is_a_kernel(process)]


def _is_a_kernel(process: psutil.Process) -> bool:
    try:
        command = process.cmdline()
    except psutil.NoSuchProcess:
        return False
    return "ipykernel" in " ".join(command) or KERNEL_MODULE in command


def is_gone(process: psutil.Process) -> bool:
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def running(command: Sequence[object], port: int, folder: Path, **env: str) -> Iterator[Server]:
    """Run a server, with its log, its progress and Jupyter's own files all in `folder`."""
    home, log = folder / "home", folder / "server.log"
    scratch = {
        "HEARTS_TUTOR_HOME": str(home),
        "IPYTHONDIR": str(folder / "ipython"),
        "JUPYTER_CONFIG_DIR": str(folder / "jupyter-config"),
        "JUPYTER_DATA_DIR": str(folder / "jupyter-data"),
    }
    with log.open("a") as output:
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env={**os.environ, **scratch, **env},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        server = Server(process, port, home, log)
        wait_until(server.is_listening, "the server to start")
        yield server
    finally:
        process.terminate()
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()


@contextmanager
def tutor(folder: Path, *arguments: object, port: int = 0, **env: str) -> Iterator[Server]:
    """Run `hearts-tutor` with these arguments."""
    port = port or free_port()
    local = ["--host", "127.0.0.1"] if arguments[:1] == ("serve",) else ["--no-browser"]
    command = [sys.executable, "-m", "hearts_tutor", *arguments, *local, "--port", port]
    with running(command, port, folder, **env) as server:
        yield server


@contextmanager
def jupyterlab(folder: Path, notebooks: Path) -> Iterator[Server]:
    port = free_port()
    command = [
        *(sys.executable, "-m", "jupyterlab", notebooks, "--no-browser", "--allow-root"),
        *(f"--port={port}", "--ip=127.0.0.1", "--expose-app-in-browser"),
        *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with running(command, port, folder, JUPYTER_TOKEN=LAB_TOKEN) as server:
        yield server


def open_in_lab(lab: Server, page: Page, name: str) -> None:
    workspace = f"{lab.url}lab/workspaces/{uuid.uuid4().hex}"
    page.goto(f"{workspace}/tree/{name}.ipynb?token={LAB_TOKEN}")
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'"
    )


def run_all_cells(page: Page) -> None:
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def fetch_chromium() -> None:
    if not chromium_on_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


@contextmanager
def chromium() -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_on_path()) as browser,
    ):
        yield browser


def write_notebook(path: Path, *code: str, prose: str = "# Scratch") -> None:
    cells = [nbformat.v4.new_markdown_cell(prose), *map(nbformat.v4.new_code_cell, code)]
    kernel = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def wait_for_widgets(page: Page) -> None:
    """Wait until every output of a Voilà page is drawn."""
    page.wait_for_selector("html[data-ready]", state="attached", timeout=PATIENCE * 1000)
