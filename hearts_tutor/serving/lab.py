"""The notebooks in JupyterLab, as the learner's own copies."""

import signal
from pathlib import Path

from traitlets.config import Config

from .notebooks import HOME_PAGE, copy_notebooks
from .settings import use_the_tutors_pages


def open_lab(folder: Path, port: int | None, opens_browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    edited = copy_notebooks(folder)
    print(f"Your notebooks are in {folder}", flush=True)
    if edited:
        print(f"These have your own changes, and were left alone: {', '.join(edited)}", flush=True)
    config = Config()
    use_the_tutors_pages(config)  # for the Voilà button on each notebook's toolbar
    server = LabApp.initialize_server(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder}",
            f"--LabApp.default_url=/lab/tree/{HOME_PAGE}",
            f"--ServerApp.open_browser={opens_browser}",
            *([f"--ServerApp.port={port}"] if port else []),
            "--ServerApp.ip=127.0.0.1",
            "--ServerApp.allow_root=True",
            # Nothing here needs the internet.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ],
        config=config,
    )
    signal.signal(signal.SIGINT, lambda *_: server.stop(from_signal=True))  # with no question
    server.start()
