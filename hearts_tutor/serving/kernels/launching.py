"""How the server starts, and first speaks to, one kernel."""

import asyncio
import secrets
import sys
from pathlib import Path
from queue import Empty
from typing import Any

import zmq.asyncio
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.kernelspec import KernelSpec
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from .system import CAN_FORK, HAS_SOCKET_FILES, KERNEL_MODULE

_RETRY_MS = 10  # a forked kernel has run its notebook before ZeroMQ would try again


class PromptClient(AsyncKernelClient):
    """The stock client waits for a fifth of a second of silence before it runs the first cell."""

    def start_channels(self, *_: bool, **__: bool) -> None:
        self.context = zmq.asyncio.Context.instance()  # the one that the server uses
        super().start_channels(stdin=False, hb=False, control=False)

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        # Any request makes the kernel publish its status. Once that is heard, no output is missed.
        async with asyncio.timeout(timeout):
            while await self.is_alive():
                self.kernel_info()
                try:
                    await self.get_iopub_msg(timeout=0.1)
                except Empty:
                    continue
                return
        raise RuntimeError("The kernel died as it started.")


class Launcher(ServerKernelManager):
    traceback_replacement_message = "Something went wrong."  # jupyter_server looks for it here

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.autorestart = False  # a restarted kernel would have none of the page's widgets
        self.context.setsockopt(zmq.RECONNECT_IVL, _RETRY_MS)
        self.client_factory = PromptClient
        if HAS_SOCKET_FILES:
            # Sockets in a private folder, not ports that anyone on this computer could listen to.
            self.transport = "ipc"
            self.ip = str(Path(self.connection_file).with_name(secrets.token_hex(6)))
        if sys.platform != "win32" and CAN_FORK:
            from .forking import Forker

            self.provisioner = Forker(kernel_spec=self.kernel_spec, parent=self)

    @property
    def kernel_spec(self) -> KernelSpec:
        """This Python, whatever other kernels are installed."""
        command = [sys.executable, "-P", "-m", KERNEL_MODULE, "{connection_file}"]
        return KernelSpec(argv=command, language="python")
