"""One browser tab's Python. It lasts from page to page, and the worker speaks to it in JSON."""

from pathlib import Path

import msgspec

from ..judge import shipped_judge
from ..pages.page import Context
from ..pages.protocol import Frame
from ..pages.runner import Runner
from .cells import Cells, Outcome
from .storage import BrowserStore, Trouble


class Notebook(msgspec.Struct):
    name: str
    cells: list[str]
    # What was stored with a frame that has been shown already, such as its deal.
    seeds: dict[str, dict[str, object]] = {}


class Tab:
    def __init__(self, folder: str) -> None:
        self.store = BrowserStore(Path(folder))

    def open(self, notebook: str) -> None:
        """Leave the last notebook for this one. A cell is run when its page is first spoken to."""
        self._notebook = msgspec.json.decode(notebook, type=Notebook)
        self._cells = Cells(Context(self.store, shipped_judge(), self._notebook.name))
        self._outcomes: list[Outcome] = []
        self._runners: dict[tuple[int, int], Runner] = {}
        if not any(map(self.store.revision, self._notebook.seeds)):
            for key, state in self._notebook.seeds.items():
                self.store.save(key, state)

    def receive(self, cell: int, place: int, message: str) -> None:
        """Pass a message to the page at this place among those that the cell shows."""
        if (cell, place) not in self._runners:
            self._runners[cell, place] = Runner(self._outcome(cell, place).pages[place])
        self._frame: Frame = self._runners[cell, place].receive(msgspec.json.decode(message))

    def frame(self, trouble: Trouble | None = None) -> str:
        """The answer to the last message, once the browser has kept the store or has failed to."""
        self.store.trouble = trouble
        self._frame.problem = self.store.problem
        self._frame.is_saving &= not trouble
        return msgspec.json.encode(self._frame).decode()

    def _outcome(self, cell: int, place: int) -> Outcome:
        for source in self._notebook.cells[len(self._outcomes) : cell + 1]:
            self._outcomes.append(self._cells.run(source))
        if place >= len(self._outcomes[cell].pages):
            failures = [each.failure for each in self._outcomes if each.failure]
            raise LookupError(f"Cell {cell + 1} showed no page: {failures!r}")
        return self._outcomes[cell]
