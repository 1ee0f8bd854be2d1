"""Starting a kernel in a moment, by forking a process that has already imported everything."""

import multiprocessing
import os
import sys
import threading
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

assert sys.platform != "win32"

from multiprocessing import forkserver  # noqa: E402
from multiprocessing.context import ForkServerProcess  # noqa: E402

KERNEL_TITLE = "hearts-tutor page (ipykernel)"


def start_the_parent(kernel_module: str) -> None:
    os.environ["PYTHONSAFEPATH"] = "1"  # or a file in the current folder could shadow a library
    os.environ.pop("JPY_PARENT_PID", None)  # present if the tutor was started from a notebook
    forkserver.set_forkserver_preload([kernel_module, __name__, "setproctitle"])
    forkserver.ensure_running()


class ForkedKernel(ForkServerProcess):
    """With as much of `subprocess.Popen` as jupyter_client uses."""

    stdin = stdout = stderr = None

    def __init__(self, connection_file: str, folder: str, env: dict[str, str]) -> None:
        super().__init__()
        self.connection_file, self.folder, self.env = connection_file, folder, env

    def run(self) -> None:
        from setproctitle import setproctitle

        from .process import run

        setproctitle(KERNEL_TITLE)
        os.setsid()  # Ctrl-C is for the server, which then ends its kernels
        os.chdir(self.folder)
        os.environ.update(self.env)
        threading.Thread(target=_end_with_the_server, daemon=True).start()
        run(self.connection_file)

    def poll(self) -> int | None:
        return self.exitcode

    wait = poll

    def send_signal(self, number: int) -> None:
        if self.pid and self.is_alive():
            os.kill(self.pid, number)


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


class Forker(LocalProvisioner):
    process: Any

    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        # Some names are Voilà's enums, and to receive one a kernel would import all of Voilà.
        env = {str(name): value for name, value in kwargs["env"].items()}
        self.process = ForkedKernel(cmd[-1], kwargs["cwd"], env)
        self.process.start()
        self.pid = self.process.pid
        return self.connection_info
