"""Where the course's notebooks are, and giving a learner copies of them."""

import hashlib
import os
import shutil
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_IN_A_WHEEL = _PACKAGE / "notebooks"
NOTEBOOKS = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _PACKAGE.parent / "notebooks"
HOME_PAGE = "index.ipynb"
COPIES_FOLDER = "hearts-notebooks"
_COPIED = ".hearts-tutor-copies"  # the checksum of every notebook ever copied to this folder


def notebooks_in(folder: Path) -> dict[str, Path]:
    """Each by a name that can go in an address, which a name in an old encoding cannot."""
    return {
        os.fsencode(file.name).decode(errors="replace"): file
        for file in sorted(folder.glob("*.[iI][pP][yY][nN][bB]"))
        if file.is_file() and not file.name.startswith(".")
    }


def copy_notebooks(folder: Path) -> list[str]:
    """Add what is missing and update what is untouched. Return the names of the edited ones."""
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / _COPIED
    untouched = set(record.read_text("utf-8").split()) if record.exists() else set()
    edited = []
    for name, original in notebooks_in(NOTEBOOKS).items():
        copy = folder / name
        untouched.add(_checksum(original))
        if copy.exists() and _checksum(copy) not in untouched:
            edited.append(name)
        elif not copy.exists() or _checksum(copy) != _checksum(original):
            shutil.copyfile(original, copy)
    record.write_text("\n".join(sorted(untouched)), "utf-8")
    return edited


def _checksum(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
