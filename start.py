"""Set Hearts Tutor up in .venv, and start it. Arguments go to `hearts-tutor`."""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 14):  # noqa: UP036 (any Python may be asked to run this)
    sys.exit("Hearts Tutor needs Python 3.14 or later, from https://www.python.org")

PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
NEWEST_PINNED = (3, 15)  # a later Python may have no wheels of the pinned versions
PINS = ["--constraint=constraints.txt"] if sys.version_info[:2] <= NEWEST_PINNED else []
INSTALLED = ENVIRONMENT / "has-tutor"


def is_set_up() -> bool:
    changed = max(
        (PROJECT / name).stat().st_mtime for name in ("pyproject.toml", "constraints.txt")
    )
    return PYTHON.exists() and INSTALLED.exists() and INSTALLED.stat().st_mtime >= changed


def set_up() -> None:
    print("Setting up Hearts Tutor. The first time takes a minute or two.", flush=True)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=sys.platform != "win32")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--only-binary=:all:", *PINS, "--editable=."], cwd=PROJECT):
        sys.exit(
            "Hearts Tutor could not be set up. Check the connection, and start it again. "
            "If your Python is only just out, delete the folder .venv and use the one before."
        )
    INSTALLED.touch()


if __name__ == "__main__":
    if not is_set_up():
        set_up()
    # The install names the folder as it was then, and people move or copy it.
    here = os.environ | {"PYTHONPATH": str(PROJECT)}
    tutor = subprocess.Popen([PYTHON, "-P", "-m", "hearts_tutor", *sys.argv[1:]], env=here)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the tutor, which ends this too
    signal.signal(signal.SIGTERM, lambda *_: tutor.terminate())
    sys.exit(tutor.wait())
