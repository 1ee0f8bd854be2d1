"""A Jupyter server extension that makes the web lesson the server's front page.

Binder and JupyterHub turn it on. They bring their own sign-in, and a server for each learner.
"""

from jupyter_server.serverapp import ServerApp
from traitlets.config import Config

from .limits import Limits
from .notebooks import HOME_PAGE, NOTEBOOKS
from .settings import use_the_tutors_pages


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: ServerApp) -> None:
    config = Config()
    use_the_tutors_pages(config)
    config.ServerApp.root_dir = str(NOTEBOOKS)
    config.MappingKernelManager.cull_idle_timeout = int(60 * Limits.idle_minutes)
    config.MappingKernelManager.cull_connected = True
    server.update_config(config)
    server.default_url = server.config.ServerApp.default_url = f"/voila/render/{HOME_PAGE}"


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """Voilà's own extension serves the pages."""
