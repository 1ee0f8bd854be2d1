"""Voilà's settings, shared by our own server, Binder and JupyterHub."""

import os
from pathlib import Path

from tornado.web import RequestHandler
from traitlets.config import Config

TEMPLATE = "hearts"
_JUPYTER_DATA = Path(__file__).parent / "jupyter"
_DESIGN_TOKENS = Path(__file__).parents[1] / "widgets" / "static"
_WIDGET_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]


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
    config.VoilaConfiguration.prelaunch_hook = _set_xsrf_cookie


def _set_xsrf_cookie(handler: RequestHandler, **_: object) -> None:
    """Without this cookie, a closing tab's request to end its kernel is refused."""
    handler.xsrf_token  # noqa: B018 (reading it sets the cookie)
