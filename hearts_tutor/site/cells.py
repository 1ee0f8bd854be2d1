"""Runs a notebook's code with no Jupyter, so that `Table(...)` and the like give pages."""

import ast
import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import Any

from ..pages import FOLDERS, page_class
from ..pages.page import AnyPage, Context, Page


class Printed(str):
    """What a cell wrote to standard output."""


@dataclass
class Outcome:
    shown: list[object] = field(default_factory=list)
    failure: Exception | None = None

    @property
    def pages(self) -> list[AnyPage]:
        return [each for each in self.shown if isinstance(each, Page)]


class Cells:
    """One visit to a notebook. As under Voilà, a cell that fails spoils only its own place."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._names: dict[str, Any] = {"__name__": "__main__", "display": self._display}
        self._outcome, self._printed = Outcome(), io.StringIO()

    def run(self, source: str) -> Outcome:
        self._outcome = Outcome()
        with _giving_pages(self._context), redirect_stdout(self._printed):
            try:
                self._execute(source)
            except Exception as failure:
                self._outcome.failure = failure
        self._display()
        return self._outcome

    def _execute(self, source: str) -> None:
        statements = ast.parse(source).body
        for statement in statements:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                self._import(statement)
            elif isinstance(statement, ast.Expr) and statement is statements[-1]:
                value = self._evaluate(ast.Expression(statement.value))
                if value is not None and not source.rstrip().endswith(";"):
                    self._display(value)
            else:
                self._evaluate(ast.Module([statement], []))

    def _import(self, statement: ast.Import | ast.ImportFrom) -> None:
        """A name that the browser lacks fails only where it is used."""
        for statement.names in [[name] for name in statement.names]:  # noqa: B020
            with suppress(ImportError):
                self._evaluate(ast.Module([statement], []))
        if getattr(self._names.get("display"), "__module__", "").startswith("IPython."):
            self._names["display"] = self._display

    def _evaluate(self, tree: ast.Module | ast.Expression) -> object:
        mode = "eval" if isinstance(tree, ast.Expression) else "exec"
        return eval(compile(tree, "<cell>", mode, optimize=0), self._names)

    def _display(self, *values: object) -> None:
        if text := self._printed.getvalue():
            self._outcome.shown.append(Printed(text))
            self._printed.seek(0)
            self._printed.truncate()
        self._outcome.shown += values


@contextmanager
def _giving_pages(context: Context) -> Iterator[None]:
    package = vars(import_module("..", __package__))
    package.update({name: partial(_make, name, context) for name in FOLDERS})
    try:
        yield
    finally:
        for name in FOLDERS:
            del package[name]


def _make(name: str, context: Context, /, *arguments: Any, **options: Any) -> AnyPage:
    return page_class(name)(context, *arguments, **options)
