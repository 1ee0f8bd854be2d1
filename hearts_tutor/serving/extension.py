"""A Jupyter server extension that makes the web lesson the server's front page.

Binder and JupyterHub turn it on. They bring their own sign-in, and a server for each learner.
"""

import re
from pathlib import Path

from jupyter_server.base.handlers import RedirectWithParams
from jupyter_server.serverapp import ServerApp
from traitlets.config import Config

from .limits import Limits
from .notebooks import COPIES_FOLDER, HOME_PAGE, copy_notebooks
from .settings import use_the_tutors_pages


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: ServerApp) -> None:
    config = Config()
    use_the_tutors_pages(config)
    folder = Path(server.root_dir) / COPIES_FOLDER  # where JupyterLab can save, as with `lab`
    copy_notebooks(folder)
    config.ServerApp.root_dir = str(folder)
    config.MappingKernelManager.cull_idle_timeout = int(60 * Limits.idle_minutes)
    config.MappingKernelManager.cull_connected = True
    server.update_config(config)


def _load_jupyter_server_extension(server: ServerApp) -> None:
    # Setting default_url would not do: JupyterLab and Notebook each put their own in its place.
    home = {"url": f"{server.base_url}voila/render/{HOME_PAGE}", "permanent": False}
    server.web_app.add_handlers(
        ".*", [(f"{re.escape(server.base_url)}?", RedirectWithParams, home)]
    )
