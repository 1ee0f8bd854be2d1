"""Voilà, put together with our pages, our kernels and only the routes that a learner needs."""

import logging
import re
from importlib.metadata import version
from pathlib import Path
from typing import Any

from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from ..kernels.seats import Kernels
from ..limits import MESSAGE_BYTES
from ..notebooks import HOME_PAGE
from ..options import Options
from ..settings import TEMPLATE
from .assets import Asset, assets_in
from .handlers import KernelSocket, KernelStatus, NoSuchPage, Page, TabClosed, TeachersLink
from .learners import Learners
from .lessons import Lessons, Prose

_STATIC = f"voila/static/{version('voila')}"  # Voilà's own file names carry no version
_HEADERS = {"Content-Security-Policy": "frame-ancestors 'self'", "Referrer-Policy": "same-origin"}


def make_application(
    options: Options, config: Config, scratch: Path, teachers_secret: str
) -> Application:
    log = logging.getLogger("hearts_tutor")
    config.VoilaConfiguration.attempt_fix_notebook = False
    config.VoilaExporter.markdown_renderer_class = Prose
    config.VoilaConfiguration.page_config_hook = _use_versioned_scripts
    # Voilà's `initialize` is left out, because it runs any voila.py in the current folder.
    voila = Voila(config=config, log=log, base_url=options.prefix, root_dir=str(options.lessons))
    voila.identity_provider_class = Learners
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()

    page = {
        "template_paths": voila.template_paths,
        "config": config,
        "voila_configuration": voila.voila_configuration,
    }
    static = {"files": assets_in(voila.static_paths)}
    home = {"url": f"{options.prefix}voila/render/{HOME_PAGE}", "permanent": False}
    routes: list[tuple[str, type, dict[str, Any]]] = [
        ("?", RedirectHandler, home),
        (r"voila/render/([^/]+\.(?i:ipynb))", Page, page),
        ("teacher", TeachersLink, page),
        (r"api/kernels/([\w-]+)", KernelStatus, {}),
        (r"api/kernels/([\w-]+)/channels", KernelSocket, {}),
        (r"voila/api/shutdown/([\w-]+)", TabClosed, {}),
        (f"{_STATIC}/(.+)", Asset, static),
        (f"voila/templates/{TEMPLATE}/static/(.+)", Asset, static),
        ("voila/labextensions/(.+)", Asset, {"files": assets_in(voila.labextensions_path)}),
    ]
    kernels = Kernels(options.limits, options.class_folder, parent=voila, log=log)
    kernels.connection_dir = str(scratch)
    lessons = Lessons(parent=voila, root_dir=str(options.lessons))
    lessons.is_class = options.is_class
    settings = voila.init_settings() | {
        "kernel_manager": kernels,
        "contents_manager": lessons,
        "teachers_secret": teachers_secret,
        # Alone, answer only to local names: another site can point its own name at this computer.
        "allow_remote_access": options.is_class,
        "websocket_max_message_size": MESSAGE_BYTES,
        "headers": _HEADERS,
        "xsrf_cookie_kwargs": {"path": options.prefix, "samesite": "Lax"},
        "default_handler_class": NoSuchPage,
        "default_handler_args": page,
        "log_function": lambda handler: None,
    }
    prefix = re.escape(options.prefix)
    return Application([(prefix + path, kind, args) for path, kind, args in routes], **settings)


def _use_versioned_scripts(page: dict[str, Any], base_url: str, **_: object) -> dict[str, Any]:
    return page | {"fullStaticUrl": base_url + _STATIC}
