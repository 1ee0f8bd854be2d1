"""How a notebook is laid out on the web: whole, or a step at a time. It needs no Jupyter."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

BRIEF = 190  # the most characters that share a phone's screen with the cards
_STATIC = Path(__file__).parents[1] / "static"
_TASK = re.compile(r"\b(?:Exercise|Table|TinyDeal)\(")
_HEADING_OR_FENCE = re.compile(r"^(```|~~~).*?^\1|^(?P<heading>#{1,3} )", re.MULTILINE | re.DOTALL)
_NEXT = re.compile(r"Next: \[(?P<title>[^\]]+)\]\((?P<href>[\w%. -]+\.ipynb)\)")
_LESSON_EXERCISE = re.compile(r'^Exercise\("([\w-]+)"\)$', re.MULTILINE)


@dataclass(frozen=True)
class Part:
    """A cell, or one section of a Markdown cell."""

    kind: Literal["words", "task", "picture", "silent"]
    number: int  # of its cell, from 1
    cell: dict[str, Any]

    @property
    def source(self) -> str:
        return str(self.cell["source"])


@dataclass(frozen=True)
class Layout:
    name: str
    steps: list[list[Part]]  # just one, if the page is shown whole
    shows_code: bool
    one_widget: bool
    onward: tuple[str, str]  # the words and the address of the last button

    @property
    def script(self) -> str:
        return (_STATIC / "lesson.js").read_text("utf-8")

    @property
    def styles(self) -> str:
        return (_STATIC / "lesson.css").read_text("utf-8")


def lay_out(name: str, notebook: dict[str, Any]) -> Layout:
    """A notebook that goes in steps gains a last cell, for the page that keeps the place."""
    wishes = notebook["metadata"].get("hearts_tutor")
    wishes = wishes if isinstance(wishes, dict) else {}
    shows_code, cells = bool(wishes.get("show_code")), notebook["cells"]
    parts = list(_parts(cells))
    has_task = any(part.kind == "task" for part in parts)
    steps = _steps(parts) if wishes.get("steps", has_task and not shows_code) else []
    if len(steps) < 2:
        one_widget = sum(bool(cell.get("outputs")) for cell in cells) == 1
        return Layout(name, [parts], shows_code, one_widget, ("", ""))
    if any(part.kind == "task" for part in steps[-1]):
        steps.append([])
    link = _NEXT.search(" ".join(part.source for part in steps[-1]))
    onward = (f"Next: {link['title']}", link["href"]) if link else ("Finish", "index.ipynb")
    cells.append(_keeper(name, steps))
    steps[-1].insert(0, Part("picture", len(cells), cells[-1]))
    return Layout(name, steps, shows_code, False, onward)


def _parts(cells: list[dict[str, Any]]) -> Iterator[Part]:
    for number, cell in enumerate(cells, 1):
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            yield Part(_kind(source, cell), number, {**cell, "source": source})
        elif cell["cell_type"] == "markdown":
            cuts = [one.start() for one in _HEADING_OR_FENCE.finditer(source) if one["heading"]]
            for start, end in zip([0, *cuts], [*cuts, None], strict=True):
                if source[start:end].strip():
                    yield Part("words", number, {**cell, "source": source[start:end]})


def _kind(source: str, cell: dict[str, Any]) -> Literal["task", "picture", "silent"]:
    """By the source too, since a teacher may save a notebook that has not been run."""
    outputs = cell.get("outputs", [])
    try:
        shows = outputs or any(isinstance(last, ast.Expr) for last in ast.parse(source).body[-1:])
    except SyntaxError, ValueError, RecursionError:  # IPython allows more than Python does
        shows = True
    shown = ("".join(output.get("data", {}).get("text/plain", "")) for output in outputs)
    if shows and (_TASK.search(source) or any(map(_TASK.match, shown))):
        return "task"
    return "picture" if shows else "silent"


def _steps(parts: list[Part]) -> list[list[Part]]:
    steps: list[list[Part]] = [[]]
    for part in parts:
        if _begins_a_step(part, [one for one in steps[-1] if one.kind != "silent"]):
            steps.append([])
        steps[-1].append(part)
    return steps


def _begins_a_step(part: Part, shown: list[Part]) -> bool:
    is_bare = all(one.kind == "words" and re.fullmatch(r"#+ .*\s*", one.source) for one in shown)
    if part.kind == "silent" or is_bare:
        return False
    if shown[-1].kind == "task":
        return True
    if part.kind == "task":
        has_picture = any(one.kind == "picture" or "![" in one.source for one in shown)
        return (
            has_picture or "Table(" in part.source or sum(len(one.source) for one in shown) > BRIEF
        )
    return part.kind == "words" and (shown[-1].kind == "words" or part.source.startswith("#"))


def _keeper(name: str, steps: list[list[Part]]) -> dict[str, Any]:
    exercises = {
        id: place
        for place, step in enumerate(steps)
        for part in step
        if part.kind == "task"
        for id in _LESSON_EXERCISE.findall(part.source)
    }
    source = f"from hearts_tutor import Steps\nSteps({name!a}, {len(steps)}, {exercises!a})"
    cell = {"cell_type": "code", "id": "hearts-steps", "source": source}
    return {**cell, "metadata": {}, "execution_count": None, "outputs": []}
