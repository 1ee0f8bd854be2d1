"""What a notebook is called."""

import re

import mistune
from markupsafe import Markup
from nbformat import NotebookNode


def title_of(notebook: NotebookNode) -> str:
    """Its first main heading as plain text, or nothing."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and (
            heading := re.search("<h1[^>]*>(.*?)</h1>", str(mistune.html(cell.source)), re.DOTALL)
        ):
            return Markup(heading[1]).striptags()
    return ""
