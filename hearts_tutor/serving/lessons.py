"""Where the notebooks are."""

import shutil
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_IN_A_WHEEL = _PACKAGE / "notebooks"
NOTEBOOKS = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _PACKAGE.parent / "notebooks"


def copy_notebooks(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in NOTEBOOKS.glob("*.ipynb"):
        if not (folder / notebook.name).exists():
            shutil.copyfile(notebook, folder / notebook.name)
