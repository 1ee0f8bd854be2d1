"""The notebooks that may be served: a teacher's own, if any, and then the course."""

import html
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat
from jupyter_server.services.contents.filemanager import FileContentsManager
from nbformat import NotebookNode
from tornado.web import HTTPError

from .notebooks import HOME_PAGE, NOTEBOOKS, notebooks_in


class Lessons(FileContentsManager):
    """Voilà asks this for a notebook by name, and for the pictures that its prose shows."""

    def get(self, path: str, *args: Any, **kwargs: Any) -> Any:
        if not path.endswith(".ipynb"):
            return super().get(path, *args, **kwargs)  # type: ignore[no-untyped-call]
        own = notebooks_in(Path(self.root_dir))
        file = own.get(path) or notebooks_in(NOTEBOOKS).get(path)
        if file is None:
            raise HTTPError(404)
        notebook = _read(file)
        if path == HOME_PAGE and path not in own:
            notebook.cells.insert(1, _contents(own))
        # Whatever kernel it was written with, it runs on ours.
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "", "language": "python"}
        return {"type": "notebook", "path": path, "content": notebook}


def _read(file: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.reads(file.read_text("utf-8-sig"), as_version=4)
    return notebook


def _contents(notebooks: dict[str, Path]) -> NotebookNode:
    links = "".join(
        f'<li><a href="{quote(name)}">{html.escape(_title(file))}</a></li>'
        for name, file in notebooks.items()
    )
    cell: NotebookNode = nbformat.v4.new_markdown_cell(f"## From your teacher\n\n<ul>{links}</ul>")
    return cell


def _title(file: Path) -> str:
    try:
        prose = "\n".join(cell.source for cell in _read(file).cells if cell.cell_type == "markdown")
    except (ValueError, nbformat.ValidationError):  # its own page will say that it is damaged
        prose = ""
    heading = re.search("^# +(.+)", prose, re.MULTILINE)
    return heading[1] if heading else file.stem
