"""One notebook, made ready to be a page: its layout, its prose and its outputs."""

import base64
import html
import logging
import re
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from IPython.core.formatters import DisplayFormatter
from nbconvert.filters.markdown_mistune import MarkdownWithMath
from tornado.web import HTTPError

from hearts_tutor.game import HeartsError
from hearts_tutor.pages.page import Page
from hearts_tutor.serving.layout import lay_out
from hearts_tutor.serving.requests.lessons import Lessons, Prose
from hearts_tutor.serving.titles import title_of
from hearts_tutor.site.cells import Printed

from .drawn import draw

_EMPTY_OUTPUT = re.compile(r'(<div class="output[^>]* id="output-(\d+)")[^>]*></div>')
_NEEDS_JUPYTER = '<p class="notice">This part works only in the installed tutor.</p>'
_USES_TRAITS = re.compile(r"ipywidgets|traitlets|\.observe\(")  # which a page has only as a widget
log = logging.getLogger("hearts_tutor")


class _LeftOut(str):
    """Why a cell did not run to its end."""


@dataclass
class Notebook:
    name: str
    lessons: Lessons

    def __post_init__(self) -> None:
        try:
            notebook = self.lessons.get(self.name)["content"]
        except HTTPError:
            raise HeartsError(f"{self.name} cannot be read.") from None
        self.page = f"{PurePath(self.name).stem}.html"
        self.title = title_of(notebook)
        self.layout = lay_out(self.name, notebook)
        cells = [cell["source"] if cell["cell_type"] == "code" else "" for cell in notebook.cells]
        self.drawn = draw(self.name, cells)
        for number, outcome in enumerate(self.drawn.outcomes, 1):
            failure = outcome.failure
            if failure and _USES_TRAITS.search("\n".join(cells[:number])):
                outcome.shown.append(_LeftOut(f"{type(failure).__name__}: {failure}"))
            elif failure:
                cause = f"{type(failure).__name__}: {failure}"
                raise HeartsError(f"{self.name}, cell {number} failed with {cause}")

    def prose(self, cell: dict[str, Any]) -> str:
        renderer = Prose(self.lessons, escape=False, attachments=cell.get("attachments", {}))
        return MarkdownWithMath(renderer=renderer).render(cell["source"])

    def with_outputs(self, page: str) -> str:
        def fill(place: re.Match[str]) -> str:
            outcome = self.drawn.outcomes[int(place[2]) - 1]
            busy = ' aria-busy="true"' if outcome.pages else ""
            return f"{place[1]}{busy}>{''.join(map(self._output, outcome.shown))}</div>"

        return _EMPTY_OUTPUT.sub(fill, page)

    def _output(self, value: object) -> str:
        if isinstance(value, Page):
            return "<div><div data-page></div></div>"  # nested as under Voilà, whose styles it has
        forms = {"text/plain": value} if isinstance(value, Printed) else _forms(value)
        if isinstance(value, _LeftOut) or "application/vnd.jupyter.widget-view+json" in forms:
            log.warning("In %s, a note replaces what needs Jupyter (%.80s).", self.name, value)
            return _NEEDS_JUPYTER
        if markup := forms.get("text/html") or forms.get("image/svg+xml"):
            return f"<div>{markup}</div>"
        if text := forms.get("text/markdown"):
            return f'<div class="prose">{self.prose({"source": text})}</div>'
        described = html.escape(forms["text/plain"])
        for kind in ("image/png", "image/jpeg"):
            if picture := forms.get(kind):
                data = picture if isinstance(picture, str) else base64.b64encode(picture).decode()
                return f'<div><img alt="{described}" src="data:{kind};base64,{data}"></div>'
        return f"<pre>{described}</pre>"


def _forms(value: object) -> dict[str, Any]:
    forms: dict[str, Any] = DisplayFormatter().format(value)[0]
    return forms
