"""What this operating system offers a kernel."""

import sys
import tempfile

KERNEL_MODULE = f"{__package__}.process"
CAN_FORK = sys.platform == "linux"  # macOS's system libraries do not survive a fork
HAS_SOCKET_FILES = sys.platform != "win32"
_LONGEST_TEMPORARY_FOLDER = 60  # bytes, since a socket's whole path must fit in about 100
_MACOS_MOST_FILES = 10_240  # it calls its limit infinite, and refuses more than this


def make_room_for_sockets(count: int) -> None:
    """The usual limit on open files runs out at a few dozen kernels."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = min(count, _MACOS_MOST_FILES if hard == resource.RLIM_INFINITY else hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))


def prepare_to_start_kernels() -> None:
    if HAS_SOCKET_FILES and len(tempfile.gettempdirb()) > _LONGEST_TEMPORARY_FOLDER:
        tempfile.tempdir = "/tmp"
    if sys.platform != "win32" and CAN_FORK:
        from .forking import start_the_parent

        start_the_parent(KERNEL_MODULE)
