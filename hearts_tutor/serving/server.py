"""The web lesson."""

import os
from pathlib import Path

from jupyter_server.base.call_context import CallContext
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

from .learners import Learners
from .settings import use_the_tutors_pages


class Page(TornadoVoilaHandler):
    async def get(self, path=None):
        self.current_user.remember(self)
        _ = self.xsrf_token
        await super().get(path)


def serve(lessons: Path, port: int, browser: bool, many: bool) -> None:
    class Kernels(AsyncMappingKernelManager):
        async def start_kernel(self, **kwargs):
            if many:
                name = CallContext.get(CallContext.JUPYTER_HANDLER).current_user.username
                home = Path(os.environ["HEARTS_TUTOR_HOME"], "learners", name)
                kwargs["env"]["HEARTS_TUTOR_HOME"] = str(home)
            return await super().start_kernel(**kwargs)

    class Tutor(Voila):
        def init_handlers(self):
            handlers = super().init_handlers()
            return [
                ("/", RedirectHandler, {"url": "/voila/render/index.ipynb", "permanent": False}),
                *((h[0], Page, h[2]) if h[1] is TornadoVoilaHandler else h for h in handlers),
            ]

    config = Config()
    use_the_tutors_pages(config)
    config.VoilaConfiguration.multi_kernel_manager_class = Kernels
    tutor = Tutor(config=config, root_dir=str(lessons), port=port, ip="127.0.0.1")
    tutor.identity_provider_class = Learners
    tutor.open_browser = False
    tutor.initialize([])
    tutor.start()
