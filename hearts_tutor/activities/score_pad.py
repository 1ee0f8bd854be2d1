"""Keeping score at a real table: one open sheet, stored at every change."""

from ..game import HeartsError
from ..game.sheet import ScoreSheet
from ..progress import Conflict, Saved, Store, new_id
from ..progress.pads import pad_state, read_pad


class Scorer:
    """Opens on `sheet`, or else on the game last written to. `sheet` is None between games."""

    sheet: ScoreSheet | None
    _revision: int

    def __init__(self, store: Store, sheet: ScoreSheet | None = None) -> None:
        self.store = store
        self._begin(sheet)
        if sheet is None and (latest := store.pads(limit=1)):
            self._adopt(latest[0])

    def start(self, sheet: ScoreSheet) -> None:
        self._begin(sheet)
        self.write(sheet)

    def open(self, id: str) -> None:
        if (saved := self.store.pad(id)) is None:
            raise HeartsError("That game is no longer stored here.")
        self._adopt(saved)

    def delete(self) -> None:
        self.store.remove_pad(self.id)
        self._begin(None)

    def write(self, sheet: ScoreSheet) -> None:
        try:
            self._revision = self.store.save_pad(self.id, pad_state(sheet), self._revision)
        except Conflict as conflict:
            self._adopt(conflict.latest)
            raise HeartsError(
                "This game was changed in another tab, so nothing was saved. The scores here are "
                "now up to date: check them, then try again."
            ) from None
        self.sheet = sheet

    def _begin(self, sheet: ScoreSheet | None) -> None:
        self.id, self._revision = new_id(), 0
        self.sheet = sheet

    def _adopt(self, saved: Saved) -> None:
        self.sheet = read_pad(saved.state)
        self.id, self._revision = saved.id, saved.revision
