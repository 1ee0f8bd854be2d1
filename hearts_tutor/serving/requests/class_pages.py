"""The notebooks that only a class has. They are made here, so no other edition can show them."""

import re

from nbformat import NotebookNode, v4

from ...classroom.names import CLASS_PAGE, WORK_PAGE

_WORK_PAGE = re.compile(re.escape(WORK_PAGE).replace(re.escape("{}"), "([0-9a-f]{16})"))


def class_notebook(name: str) -> NotebookNode | None:
    if name == CLASS_PAGE:
        return _notebook("# Your class", _cell("Class"))
    if work := _WORK_PAGE.fullmatch(name):
        # The work has a title of its own, and a phone needs the room.
        return _notebook("<h1 hidden>Class work</h1>", _cell("ClassWork", repr(work[1])))
    return None


def member_cell() -> NotebookNode:
    return _cell("Member")


def _notebook(heading: str, cell: NotebookNode) -> NotebookNode:
    cell.outputs = [v4.new_output("display_data")]  # so that the page keeps a place for it
    notebook: NotebookNode = v4.new_notebook(cells=[v4.new_markdown_cell(heading), cell])
    return notebook


def _cell(page: str, argument: str = "") -> NotebookNode:
    cell: NotebookNode = v4.new_code_cell(f"import hearts_tutor\nhearts_tutor.{page}({argument})")
    return cell
