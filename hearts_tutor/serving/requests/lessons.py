"""The notebooks that may be served: a teacher's own, if any, and then the course."""

import html
import logging
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import nbformat
from jupyter_server.services.contents.filemanager import FileContentsManager
from nbconvert.filters.markdown_mistune import InvalidNotebook
from nbformat import NotebookNode
from tornado.web import HTTPError
from voila.exporter import VoilaMarkdownRenderer

from ..notebooks import HOME_PAGE, NOTEBOOKS, notebooks_in
from ..titles import title_of
from .class_pages import class_notebook, member_cell

log = logging.getLogger("hearts_tutor")


class Lessons(FileContentsManager):
    """Voilà asks this for a notebook by name, and for the pictures that its prose shows."""

    is_class = False

    def get(self, path: str, *args: Any, **kwargs: Any) -> Any:
        if kwargs.get("format") == "base64":
            return super().get(path, *args, **kwargs)  # type: ignore[no-untyped-call]
        own = notebooks_in(Path(self.root_dir))
        notebook = (class_notebook(path) if self.is_class else None) or _find(path, own)
        if path == HOME_PAGE and path not in own:
            notebook.cells.insert(1, _contents(titles_in(Path(self.root_dir))))
        if path == HOME_PAGE and self.is_class:
            notebook.cells.insert(1, member_cell())
        # Whatever kernel it was written with, it runs on ours.
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "", "language": "python"}
        return {"type": "notebook", "path": path, "content": notebook}


class Prose(VoilaMarkdownRenderer):  # type: ignore[misc]
    def image(self, text: str, url: str, title: str | None = None) -> str:
        """Markdown has quoted the name. A picture that cannot be had leaves its description."""
        name = unquote(url)
        with suppress(HTTPError, InvalidNotebook, OSError, ValueError):
            is_ours = name.startswith("attachment:") or self.contents_manager.file_exists(name)
            return str(super().image(text, name if is_ours else url, title))
        return text


def titles_in(folder: Path) -> dict[str, str]:
    """The title of each notebook that can be read, by its name."""
    titles = {
        name: _title(name, file, file.stat().st_mtime_ns)
        for name, file in notebooks_in(folder).items()
    }
    return {name: title for name, title in titles.items() if title}


@lru_cache(maxsize=1024)
def _title(name: str, file: Path, _changed_at: int) -> str | None:
    notebook = _read(name, file)
    return None if notebook is None else title_of(notebook) or Path(name).stem


def _find(name: str, own: dict[str, Path]) -> NotebookNode:
    file = own.get(name) or notebooks_in(NOTEBOOKS).get(name)
    if file is None:
        raise HTTPError(404)
    if (notebook := _read(name, file)) is None:
        raise HTTPError(500)
    return notebook


def _read(name: str, file: Path) -> NotebookNode | None:
    """Voilà would never finish a page whose notebook is not valid."""
    flaws: dict[str, object] = {}
    try:
        text = file.read_text("utf-8-sig")
        notebook: NotebookNode = nbformat.reads(text, 4, capture_validation_error=flaws)
        if flaws:  # other editors add fields of their own, which do no harm
            nbformat.validate(notebook, relax_add_props=True)
        "".join(cell.source for cell in notebook.cells).encode()
    except Exception as error:  # nbformat raises whatever it happens to meet
        cause = f"{type(error).__name__}: {getattr(error, 'message', error)}"
        log.error("%s is not a notebook that can be read (%.120s).", name, cause)
        return None
    return notebook


def _contents(titles: dict[str, str]) -> NotebookNode:
    links = "".join(
        f'<li><a href="{quote(name)}">{html.escape(title)}</a></li>'
        for name, title in titles.items()
    )
    cell: NotebookNode = nbformat.v4.new_markdown_cell(f"## From your teacher\n\n<ul>{links}</ul>")
    return cell
