"""The process behind one page. Importing this does all the work that kernels can share."""
# ruff: noqa: E402

import gc
import os
import sys
from contextlib import suppress
from typing import Any

import zmq
from traitlets.config import Config

from ..logs import start_logging

sys.modules["debugpy"] = None  # type: ignore[assignment]  # no debugger: it is slow and large

import ipykernel.debugger  # noqa: F401
import ipywidgets
from ipykernel.kernelapp import IPKernelApp

from ... import widgets
from ...classroom import open_classroom
from ...classroom.names import DEVICE
from ...judge import shipped_judge
from ...pages import FOLDERS

shipped_judge()
for _name in FOLDERS:
    with suppress(Exception):  # the page that needs it will report the error
        widgets.widget_class(_name)
gc.freeze()  # a collection would touch, and so copy, every page of memory that kernels share


class PageKernel(IPKernelApp):
    def log_connection_info(self) -> None:
        """Say nothing: the usual greeting holds the kernel's id."""

    def init_iopub(self, context: zmq.Context[Any]) -> None:
        # Greet every listener, not only the first, or a page waits half a second to be heard.
        context.setsockopt(zmq.XPUB_VERBOSE, 1)
        super().init_iopub(context)  # type: ignore[no-untyped-call]


def run(connection_file: str) -> None:
    sys.path.append(os.getcwd())  # a teacher's own modules, which must not hide a library's
    config = Config()
    config.HistoryManager.enabled = False
    config.IPKernelApp.capture_fd_output = False
    app = PageKernel.instance(config=config, connection_file=connection_file)
    app.default_extensions = []  # no page needs the store magic
    app.initialize([])  # type: ignore[no-untyped-call]
    ipywidgets.register_comm_target()
    # Jupyter would send warnings and logged errors to the browser.
    sys.stderr = sys.__stderr__
    app.log.handlers.clear()
    app.log.setLevel("ERROR")
    app.log.propagate = True
    start_logging(terse=DEVICE in os.environ)
    if classroom := open_classroom():
        os.environ["HEARTS_TUTOR_HOME"] = str(classroom.folder_of(classroom.learner))
    app.start()  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    run(sys.argv[1])
