"""Set Hearts Tutor up in .venv, and start it. Arguments go to `hearts-tutor`."""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

OLDEST = (3, 14)
NEWEST_PINNED = (3, 15)  # a later Python may have no wheels of the pinned versions
PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = ENVIRONMENT / "has-tutor"


def stop(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    if sys.platform == "win32" and sys.stdin.isatty():  # a double click's window would vanish
        input("Press Enter to close this.")
    sys.exit(1)


def environments_version() -> "tuple[int, ...]":
    """Empty if .venv is missing or half made, or its Python has been uninstalled."""
    ask = [str(PYTHON), "-c", "import pip, sys; print(*sys.version_info[:2])"]
    try:
        return tuple(map(int, subprocess.run(ask, capture_output=True).stdout.split()))
    except OSError:
        return ()


def is_installed() -> bool:
    changed = max(
        (PROJECT / name).stat().st_mtime for name in ("pyproject.toml", "constraints.txt")
    )
    return INSTALLED.exists() and INSTALLED.stat().st_mtime >= changed


def set_up() -> None:
    is_usable = environments_version() >= OLDEST
    if is_usable and is_installed():
        return
    if not is_usable and sys.version_info < OLDEST:
        stop(
            "Hearts Tutor needs Python {}.{} or later, and this is {}.{}. Install the latest from "
            "https://www.python.org, then start it again.".format(*OLDEST, *sys.version_info[:2])
        )
    print("Setting up Hearts Tutor. The first time takes a minute or two.", flush=True)
    if not is_usable:
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    pins = ["--constraint=constraints.txt"] if environments_version() <= NEWEST_PINNED else []
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--only-binary=:all:", *pins, "--editable=."], cwd=PROJECT):
        stop(
            "Hearts Tutor could not be set up. Check the connection, and start it again. "
            "If your Python is only just out, delete the folder .venv and use the one before."
        )
    INSTALLED.touch()


if __name__ == "__main__":
    set_up()
    # The install names the folder as it was then, and people move or copy it.
    here = {**os.environ, "PYTHONPATH": str(PROJECT)}
    tutor = subprocess.Popen([PYTHON, "-P", "-m", "hearts_tutor", *sys.argv[1:]], env=here)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the tutor, which ends this too
    signal.signal(signal.SIGTERM, lambda *_: tutor.terminate())
    sys.exit(tutor.wait())
