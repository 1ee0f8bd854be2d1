"""Run notebooks in place, ready to commit: python -m tools.execute notebooks/practice.ipynb"""

import argparse
import os
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

_KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
_LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"


def execute(path: Path) -> None:
    """Run it as a new learner, and keep only what is the same on every run and machine."""
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as home:
        client = NotebookClient(
            notebook,
            kernel_name="python3",
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
        )
        client.execute(cwd=path.parent, env={**os.environ, "HEARTS_TUTOR_HOME": home})
    notebook.metadata.update(kernelspec=_KERNEL, language_info={"name": "python"})
    notebook.metadata.pop("widgets", None)
    notebook.nbformat_minor = 5
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_LIVE_WIDGET, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="+", type=Path)
    for notebook_path in parser.parse_args().notebooks:
        execute(notebook_path)
