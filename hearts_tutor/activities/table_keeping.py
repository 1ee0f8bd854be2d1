"""What a table puts in the store: finished hands, settings and, for Practice, the game itself."""

from collections.abc import Collection

import msgspec

from ..game import STANDARD, HeartsError
from ..progress import Conflict, Hand, Saved, Store
from .records import hand_record
from .table import Sitting
from .table_round import first_round, read_rounds, write_rounds
from .table_settings import COMFORTS, Settings, read_settings


class Keeper:
    """Keeps a table's finished hands and the learner's comforts, and leaves Practice alone."""

    kept_settings: Collection[str] = COMFORTS

    def __init__(self, store: Store, sitting: Sitting, record: bool = True) -> None:
        self.store, self.sitting, self.record = store, sitting, record
        self.notice = ""
        self._settings = sitting.settings
        self._recorded = self._scored_hand()

    def keep(self) -> None:
        """Store whatever has changed."""
        before, now = map(msgspec.structs.asdict, (self._settings, self.sitting.settings))
        if changes := {name: now[name] for name in self.kept_settings if now[name] != before[name]}:
            self.store.save_settings(changes)
        self._settings = self.sitting.settings
        self._save(self._newly_finished())
        self._recorded = self._scored_hand()

    def _save(self, finished: Hand | None) -> None:
        if finished:
            self.store.add_hand(finished)

    def _scored_hand(self) -> tuple[str, int] | None:
        round = self.sitting.round
        return (round.game, round.number) if round.scored and not round.replay else None

    def _newly_finished(self) -> Hand | None:
        if not self.record or self._scored_hand() in (None, self._recorded):
            return None
        round = self.sitting.round
        return hand_record(
            round.deal,
            game=round.game,
            number=round.number,
            levels=self.sitting.levels,
            hinted=round.helped,
            moon=round.moon,
            winners=round.standings().winners,
        )


class PracticeKeeper(Keeper):
    """Resumes the stored game, and stores it again after every move."""

    kept_settings = Settings.__struct_fields__

    def __init__(self, store: Store) -> None:
        sitting, notice = self._resume(store.practice(), read_settings(store.settings()))
        super().__init__(store, sitting)
        self._save(None)
        self.notice = notice

    def _resume(self, saved: Saved | None, settings: Settings) -> tuple[Sitting, str]:
        self._revision, self._state = (saved.revision, saved.state) if saved else (0, {})
        notice = ""
        if saved:
            try:
                round, *shelved = read_rounds(saved.state)
                return Sitting(round, settings, *shelved), notice
            except HeartsError as fault:
                notice = str(fault)
        return Sitting(first_round(STANDARD, None, None, settings.open_hands), settings), notice

    def _save(self, finished: Hand | None) -> None:
        state = write_rounds([*filter(None, (self.sitting.round, self.sitting.shelved))])
        if state == self._state:
            return
        try:
            self._revision = self.store.save_practice(state, self._revision, finished)
            self._state, self.notice = state, ""
        except Conflict as conflict:
            self.sitting, notice = self._resume(conflict.latest, self.sitting.settings)
            self.notice = (
                notice or "This game had moved on in another tab. Here it is as it stands."
            )
