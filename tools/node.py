"""Runs Node.js. As a command, it only checks the version, of which npm would merely warn."""

import json
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[1]


@cache
def _require() -> None:
    needed = json.loads((ROOT / "package.json").read_bytes())["engines"]["node"].removeprefix(">=")
    found = shutil.which("node") and subprocess.check_output(["node", "-v"], text=True).strip()
    if not found or int(found[1:].partition(".")[0]) < int(needed):
        sys.exit(
            f"This needs Node.js {needed}, from https://nodejs.org. PATH has {found or 'none'}."
        )


def node(script: str, *arguments: object) -> None:
    _require()
    if subprocess.call(["node", script, *map(str, arguments)], cwd=ROOT):
        sys.exit(f"{script} failed.")


if __name__ == "__main__":
    _require()
