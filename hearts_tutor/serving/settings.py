"""Voilà's settings, shared by our own server, Binder and JupyterHub."""

import logging
import os
import re
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from tornado.web import RequestHandler
from traitlets.config import Config

from .layout import lay_out

TEMPLATE = "hearts"
_JUPYTER_DATA = Path(__file__).parent / "jupyter"
_DESIGN_TOKENS = Path(__file__).parents[1] / "static"
_WIDGET_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]
_COLOURS = re.compile(r"\x1b\[[\d;]*m")

log = logging.getLogger("hearts_tutor")
page_shows_code = ContextVar("page_shows_code", default=False)  # for the request in hand


def use_the_tutors_pages(config: Config) -> None:
    """Make Voilà, alone or inside a Jupyter server, show notebooks as the tutor's pages."""
    # Voilà finds templates, and the files that they include, only on Jupyter's search path.
    paths = [str(_JUPYTER_DATA), str(_DESIGN_TOKENS), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    # The judge's matrices are small, so more threads would cost memory and gain nothing.
    os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")

    config.VoilaConfiguration.template = TEMPLATE
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.extension_allowlist = _WIDGET_EXTENSIONS
    config.VoilaConfiguration.prelaunch_hook = _prepare_page
    config.VoilaExecutor.allow_errors = True  # a cell that fails spoils only its own place
    config.VoilaExecutor.on_cell_error = _log_failure


def _prepare_page(handler: RequestHandler, notebook: Any, **_: object) -> None:
    from nbformat import from_dict  # slow to import, so these wait until the server is up

    from .titles import title_of

    # Without this cookie, a closing tab's request to end its kernel is refused.
    handler.xsrf_token  # noqa: B018 (reading it sets the cookie)
    layout = notebook.metadata.layout = lay_out(handler.path_args[0], notebook)
    notebook.cells = from_dict(notebook.cells)
    notebook.metadata.title = title_of(notebook)
    for number, cell in enumerate(notebook.cells, 1):
        cell.metadata.place = f"{handler.path_args[0]}, cell {number}"
    page_shows_code.set(layout.shows_code)


def _log_failure(cell: Any, execute_reply: dict[str, Any], **_: object) -> None:
    error = execute_reply["content"]
    detail = _COLOURS.sub("", "\n".join(error["traceback"]))
    log.error("%s failed with %s.", cell.metadata.place, error["ename"], extra={"detail": detail})
