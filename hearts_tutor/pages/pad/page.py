"""Keeping score at a real table. The sheet is always read from the store, so it is never stale."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import msgspec

from ...game import STANDARD, HeartsError, Rules
from ...game.rules import read_rules
from ...game.sheet import ScoreSheet
from ...progress import Saved, new_id
from ...progress.pads import pad_state, read_pad
from ...progress.records import id_from
from ..page import Context, Download, Page
from ..shared.forms import Fill
from . import contract as do
from .contract import EntryEvents, EntryForm, Events, PadSnapshot
from .draft import Draft
from .presenter import show_entry, show_game, show_listing
from .setup import players_in, read_setup, show_setup, typed_setup

LISTED = 10
MOST_DRAFTS = 20
UNDONE = "That is undone."
CHANGED = (
    "This game was changed in another tab, so that was not done. The scores here are now up to "
    "date: check them, then try again."
)


class Correction(msgspec.Struct):
    at: int
    revision: int  # of the sheet in which `at` is the hand that was meant
    draft: Draft


class Change(msgspec.Struct):
    """The last change to a game, which can be undone while the game is still at `revision`."""

    words: str
    revision: int
    before: dict[str, Any] | None  # None: the game was deleted


class State(msgspec.Struct):
    game: str = ""  # the open game's id; until one is chosen, the last written to is open
    drafts: dict[str, Draft] = {}  # each game's next hand
    correction: Correction | None = None
    setup: dict[str, str] | None = None
    change: Change | None = None
    listed: int = LISTED


class ScorePadPage(Page[Events]):
    """Carries on with the last game, or starts one with these players or from this sheet."""

    observed = ("sheet",)

    def __init__(
        self,
        context: Context,
        players: Iterable[str] | ScoreSheet | None = None,
        rules: Rules = STANDARD,
    ) -> None:
        super().__init__(context)
        self._rules = read_rules(rules)
        if not (players is None or isinstance(players, ScoreSheet)):
            players = ScoreSheet(players, rules)
        self._given = players  # it is stored with its first change
        self.key = context.key_for("pad", pad_state(players)) if players else "pad"
        self._blank = State(id_from(self.key) if players else "")
        self._state = State(self._blank.game)

    def state(self) -> State | None:
        return None if self._state == self._blank else self._state

    def restore(self, state: State | None) -> None:
        self._state = state or State(self._blank.game)

    @property
    def sheet(self) -> ScoreSheet | None:
        """The open game, if there is one."""
        return self._open()[1]

    def describe(self) -> str:
        sheet = self.sheet
        return f"{len(sheet.names)} players, totals {sheet.totals}" if sheet else "no game yet"

    def _open(self) -> tuple[str, ScoreSheet | None, int]:
        """The open game's id, sheet and revision."""
        id = self._state.game or next((last.id for last in self.store.pads(limit=1)), "")
        if saved := id and self.store.pad(id):
            return id, _readable(saved), saved.revision
        is_given = id == self._blank.game and not self.store.revision(f"bin:pad:{id}")
        return id, self._given if is_given else None, 0

    def _correction(self, revision: int) -> Correction | None:
        correction = self._state.correction
        return correction if correction and correction.revision == revision else None

    def _undoable(self, revision: int) -> Change | None:
        change = self._state.change
        return change if change and change.revision == revision else None

    def _typed_setup(self, sheet: ScoreSheet | None) -> dict[str, str]:
        return typed_setup(sheet, self._rules) | (self._state.setup or {})

    def snapshot(self) -> PadSnapshot:
        (id, sheet, revision), state = self._open(), self._state
        shown = None if state.setup is not None else sheet
        stored, change = self.store.pads(state.listed + 1), self._undoable(revision)
        return PadSnapshot(
            setup=None if shown else show_setup(self._typed_setup(sheet), bool(sheet)),
            entry=self._entry(id, shown, revision) if shown else None,
            game=show_game(shown) if shown else None,
            done=change.words if change else "",
            undo_label="Redo" if change and change.words == UNDONE else "Undo",
            games=[
                show_listing(each, _readable(each), bool(shown) and each.id == id)
                for each in stored[: state.listed]
            ],
            has_older=len(stored) > state.listed,
            deleted=[
                show_listing(each._replace(id=each.id.removeprefix("pad:")), _readable(each))
                for each in self.store.latest("bin", LISTED)
                if each.id.startswith("pad:")
            ],
        )

    def _entry(self, id: str, sheet: ScoreSheet, revision: int) -> EntryForm | None:
        form = self._form(id, revision)
        if correction := self._correction(revision):
            return show_entry(form, sheet.before(correction.at), correction.draft, True)
        draft = self._state.drafts.get(id, Draft())
        return None if sheet.winners else show_entry(form, sheet, draft, False)

    def _form(self, id: str, revision: int) -> str:
        correction = self._correction(revision)
        return f"{id} {revision} {correction.at if correction else 'next'}"

    def handle(self, event: Events) -> Download | None:
        (id, sheet, revision), state = self._open(), self._state
        match event:
            case Fill(name, value) if name in (typed := self._typed_setup(sheet)):
                players_in(typed | {name: value})
                state.setup = typed | {name: value}
            case do.NewGame():
                state.setup = self._typed_setup(sheet)
            case do.Cancel():
                state.setup = state.correction = None
            case do.Start():
                self._start(read_setup(self._typed_setup(sheet)))
            case do.OpenGame(other):
                self._switch_to(other)
            case do.Undo() if change := self._undoable(revision):
                self._switch_to(id)
                if change.before and sheet:
                    words = "That is back." if change.words == UNDONE else UNDONE
                    self._write(id, sheet, read_pad(change.before), revision, words)
            case do.ListOlder():
                state.listed += LISTED
            case _ if sheet is None:
                raise HeartsError("No game is open.")
            case do.Rematch() if sheet:
                self._start(sheet.with_entries(()))
            case do.DeleteGame() if sheet:
                self.store.save_pad(id, pad_state(sheet), revision)
                self.store.remove_pad(id)
                state.game, state.setup = id, self._typed_setup(sheet)
                state.correction, state.change = None, Change("The game is deleted.", 0, None)
            case do.Correct(at) if sheet:
                sheet.before(at)  # refuses a hand that is not there
                if not (open_now := self._correction(revision)) or open_now.at != at:
                    state.game = id
                    state.correction = Correction(at, revision, Draft.of(sheet.entries[at]))
            case do.DownloadCsv() if sheet:  # without the byte-order mark, Excel garbles accents
                return Download("hearts-scores.csv", sheet.to_csv().encode("utf-8-sig"))
            case do.Count() | do.Take() | do.ChooseMoon() | do.SaveHand() | do.RemoveHand() if (
                sheet
            ):
                self._enter(event, id, sheet, revision)
        return None

    def _start(self, sheet: ScoreSheet) -> None:
        self.store.save_pad(id := new_id(), pad_state(sheet), 0)
        self._switch_to(id)

    def _switch_to(self, id: str) -> None:
        self.store.restore(f"pad:{id}")
        if (saved := self.store.pad(id)) is None:
            raise HeartsError("That game is no longer stored here.")
        read_pad(saved.state)
        self._state = State(id, self._state.drafts, listed=self._state.listed)

    def _enter(self, event: EntryEvents, id: str, sheet: ScoreSheet, revision: int) -> None:
        if event.form != self._form(id, revision):
            raise HeartsError(CHANGED)
        if isinstance(event, do.Count | do.Take) and event.player >= len(sheet.names):
            raise HeartsError(f"This game has {len(sheet.names)} players.")
        state, correction = self._state, self._correction(revision)
        draft = correction.draft if correction else state.drafts.get(id, Draft())
        match event:
            case do.Count(_, player, hearts):
                draft.typed[player] = hearts
            case do.Take(_, prize, player):
                draft.takers[prize] = player
            case do.ChooseMoon(_, moon) if sheet.rules.moon == "choice":
                draft.moon = moon
            case do.RemoveHand() if correction:
                words = f"Hand {correction.at + 1} is removed."
                return self._write(id, sheet, sheet.remove_hand(correction.at), revision, words)
            case do.SaveHand() if draft != Draft() or not self._undoable(revision):
                # An empty form just after a save is the second half of a double tap.
                at = correction.at if correction else len(sheet.entries)
                entry = draft.entry(sheet.before(at) if correction else sheet, draft.moon)
                after = sheet.with_entries([*sheet.entries[:at], entry, *sheet.entries[at + 1 :]])
                self._write(id, sheet, after, revision, f"Hand {at + 1} is saved.")
                if not correction:
                    state.drafts.pop(id, None)
                return None
        state.game = id
        if not correction and draft != Draft():
            state.drafts = dict([*(state.drafts | {id: draft}).items()][-MOST_DRAFTS:])
        return None

    def _write(self, id: str, before: ScoreSheet, after: ScoreSheet, at: int, words: str) -> None:
        revision, state = self.store.save_pad(id, pad_state(after), at), self._state
        state.game, state.correction = id, None
        state.change = Change(words, revision, pad_state(before))


def _readable(saved: Saved) -> ScoreSheet | None:
    with suppress(HeartsError):
        return read_pad(saved.state)
    return None
