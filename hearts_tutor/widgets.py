"""The one adapter from a page to an ipywidget."""

import inspect
import os
from functools import cache
from pathlib import Path, PurePath
from typing import Any, ClassVar, Self

import anywidget
import msgspec
import traitlets

from .classroom import open_classroom
from .judge import shipped_judge
from .pages import page_class
from .pages.page import AnyPage, Context, Event
from .pages.protocol import Frame
from .pages.runner import Runner
from .progress import Store, open_store

STATIC = Path(__file__).with_name("static")


class _Widget(anywidget.AnyWidget):
    def set_state(self, sync_data: object) -> None:
        """The browser speaks through events alone: it may not set a trait."""


class _Bundle(_Widget):
    """Carries the front end once for each kernel, however many pages a notebook has."""

    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _open: ClassVar[Self | None] = None

    @classmethod
    def reference(cls) -> str:
        """The files are read each time, so a fresh build shows with no restart."""
        script, styles = (_read(name) for name in ("widget.js", "widget.css"))
        if not (cls._open and cls._open.comm):
            cls._open = cls(_esm=script, _css=styles)
        cls._open._esm, cls._open._css = script, styles
        return f"anywidget:{cls._open.model_id}"


class PageWidget(_Widget):
    """Shows `page`. Each property that the page lists as `observed` is a trait here."""

    page_class: ClassVar[type[AnyPage]]
    _esm = traitlets.Unicode().tag(sync=True)
    _bundle = traitlets.Unicode().tag(sync=True)
    _frame = traitlets.Dict().tag(sync=True)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self.page = self.page_class(_context(open_store()), *arguments, **options)
        self.runner = Runner(self.page)
        frame = msgspec.to_builtins(self.runner.frame)
        super().__init__(_esm=_read("stub.js"), _bundle=_Bundle.reference(), _frame=frame)
        self._show(self.runner.frame)
        self.on_msg(lambda _widget, message, _buffers: self._show(self.runner.receive(message)))
        for name in self.page.observed:
            self.observe(self._steer, name)

    def dispatch(self, event: Event, *path: str) -> None:
        """Do what a tap in the browser would."""
        self._show(self.runner.send(event, *path))

    def _show(self, frame: Frame) -> None:
        self._frame = msgspec.to_builtins(frame)
        for name in self.page.observed:
            self.set_trait(name, getattr(self.page, name))

    def _steer(self, change: Any) -> None:
        if change.new != getattr(self.page, change.name):
            try:
                self.runner.change(lambda: setattr(self.page, change.name, change.new))
            finally:
                self._show(self.runner.frame)

    def close(self) -> None:
        if self.comm:
            self.layout.close()  # ipywidgets leaves it open, and it keeps the whole view in memory
        super().close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.page.describe()})"


def carry(name: str, page: type[AnyPage]) -> type[PageWidget]:
    """A widget class that takes the page's own arguments."""
    traits = {
        trait: traitlets.Any(read_only=getattr(page, trait).fset is None) for trait in page.observed
    }
    _, *parameters = inspect.signature(page).parameters.values()
    about = {"__doc__": page.__doc__, "__signature__": inspect.Signature(parameters)}
    return type(
        name, (PageWidget,), {"page_class": page, "__module__": __name__, **about, **traits}
    )


@cache
def widget_class(name: str) -> type[PageWidget]:
    return carry(name, page_class(name))


@cache
def _context(store: Store) -> Context:
    # Voilà and JupyterLab each name the notebook in their own way.
    notebook = os.environ.get("SCRIPT_NAME") or os.environ.get("JPY_SESSION_NAME", "")
    return Context(store, shipped_judge(), PurePath(notebook).name, open_classroom())


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")
