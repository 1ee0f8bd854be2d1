"""Everything that is kept about one learner."""

import json
import os
import time
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from typing import Any

import msgspec
from platformdirs import user_data_path

from .database import Database, StoreError
from .records import Answer, Due, Hand, Kind, Saved
from .schedule import next_due

_read_hand = msgspec.json.Decoder(Hand).decode


class Conflict(StoreError):
    """Another tab saved first. Nothing was written, and `latest` is what that tab saved."""

    def __init__(self, latest: Saved) -> None:
        super().__init__("This game has moved on in another tab.")
        self.latest = latest


class Store(Database):
    """One learner's progress, in `folder`, or in memory if that is None."""

    def is_new(self) -> bool:
        """Whether no hand has been finished and no question answered."""
        return not self.rows("SELECT 1 FROM hands UNION ALL SELECT 1 FROM answers LIMIT 1")

    def settings(self) -> dict[str, Any]:
        return {name: json.loads(value) for name, value in self.rows("SELECT * FROM settings")}

    def save_settings(self, changes: Mapping[str, object]) -> None:
        rows = [(name, json.dumps(value)) for name, value in changes.items()]
        self.write(lambda db: db.executemany("REPLACE INTO settings VALUES (?, ?)", rows))

    def practice(self) -> Saved | None:
        return self.read(lambda db: find_saved(db, "practice", "practice"))

    def save_practice(
        self, state: Mapping[str, Any], revision: int, finished: Hand | None = None
    ) -> int:
        """Save over `revision`, with the hand that this move ends. Returns the new revision."""

        def work(db: Connection) -> int:
            insert_hands(db, [finished] if finished else [])
            return _save(db, "practice", "practice", state, revision)

        return self.write(work)

    def pad(self, id: str) -> Saved | None:
        return self.read(lambda db: find_saved(db, "pad", id))

    def pads(self, limit: int = 20, offset: int = 0) -> list[Saved]:
        """The score pads, the latest first."""
        query = "SELECT * FROM saved WHERE kind = 'pad' ORDER BY at DESC LIMIT ? OFFSET ?"
        return [_saved(*row) for row in self.rows(query, limit, offset)]

    def save_pad(self, id: str, state: Mapping[str, Any], revision: int) -> int:
        return self.write(lambda db: _save(db, "pad", id, state, revision))

    def remove_pad(self, id: str) -> None:
        self.write(lambda db: db.execute("DELETE FROM saved WHERE kind = 'pad' AND id = ?", [id]))

    def add_hand(self, hand: Hand) -> None:
        self.write(lambda db: insert_hands(db, [hand]))

    def hand(self, id: str) -> Hand | None:
        return next(iter(self._hands("WHERE id = ?", 1, 0, id)), None)

    def hands(self, limit: int = 20, offset: int = 0, game: str | None = None) -> list[Hand]:
        """Finished hands, the latest first."""
        if game is None:
            return self._hands("", limit, offset)
        return self._hands("WHERE game = ?", limit, offset, game)

    def games(self, limit: int = 20, offset: int = 0) -> list[Hand]:
        """The last finished hand of each game, the latest first."""
        last = """WHERE rowid = (SELECT rowid FROM hands AS later WHERE later.game = hands.game
                  ORDER BY number DESC, rowid DESC LIMIT 1)"""
        return self._hands(last, limit, offset)

    def count_hands(self) -> int:
        return int(self.rows("SELECT count(*) FROM hands")[0][0])

    def count_games(self) -> int:
        return int(self.rows("SELECT count(DISTINCT game) FROM hands")[0][0])

    def _hands(self, where: str, limit: int, offset: int, *values: str) -> list[Hand]:
        order = "ORDER BY at DESC, game DESC, number DESC LIMIT ? OFFSET ?"
        rows = self.rows(f"SELECT record FROM hands {where} {order}", *values, limit, offset)
        return [_read_hand(record) for (record,) in rows]

    def add_answer(self, answer: Answer) -> None:
        self.write(lambda db: insert_answers(db, [answer]))

    def solved(self, kind: Kind = "exercise") -> set[str]:
        """The items that have been answered right, at any try."""
        query = "SELECT DISTINCT item FROM answers WHERE kind = ? AND correct"
        return {item for (item,) in self.rows(query, kind)}

    def last_tried(self, kind: Kind) -> dict[str, float]:
        return dict(
            self.rows("SELECT item, max(at) FROM answers WHERE kind = ? GROUP BY item", kind)
        )

    def due(self, now: float | None = None, limit: int = -1) -> list[Due]:
        """What the schedule has brought back, the most recent first."""
        query = "SELECT * FROM schedule WHERE due <= ? ORDER BY due DESC LIMIT ?"
        return [Due(*row) for row in self.rows(query, now or time.time(), limit)]

    def due_exercises(self) -> set[str]:
        query = "SELECT item FROM schedule WHERE kind = 'exercise' AND due <= ?"
        return {item for (item,) in self.rows(query, time.time())}

    def unschedule(self, due: Due) -> None:
        query = "DELETE FROM schedule WHERE kind = ? AND item = ?"
        self.write(lambda db: db.execute(query, [due.kind, due.item]))


def data_folder() -> Path:
    """The user's data folder, or the one that HEARTS_TUTOR_HOME names."""
    home = os.environ.get("HEARTS_TUTOR_HOME") or user_data_path("hearts-tutor", appauthor=False)
    return Path(home).expanduser().absolute()


def open_store() -> Store:
    return _store_in(data_folder())


_store_in = cache(Store)


def find_saved(db: Connection, kind: str, id: str) -> Saved | None:
    row = db.execute("SELECT * FROM saved WHERE kind = ? AND id = ?", [kind, id]).fetchone()
    return _saved(*row) if row else None


def _saved(kind: str, id: str, state: str, revision: int, at: float) -> Saved:
    return Saved(id, json.loads(state), revision, at)


def _save(db: Connection, kind: str, id: str, state: Mapping[str, Any], revision: int) -> int:
    text = msgspec.json.encode(state).decode()
    if latest := find_saved(db, kind, id):
        if latest.state == json.loads(text):
            return latest.revision
        if latest.revision != revision:
            raise Conflict(latest)
    row = [kind, id, text, revision + 1, time.time()]
    db.execute("REPLACE INTO saved VALUES (?, ?, ?, ?, ?)", row)
    return revision + 1


def insert_hands(db: Connection, hands: Iterable[Hand]) -> int:
    """Add the hands that are new, and schedule their mistakes. Returns how many were new."""
    added = 0
    for hand in hands:
        lost = hand.lost if hand.unaided else None
        row = [hand.id, hand.game, hand.number, hand.at, lost, msgspec.json.encode(hand).decode()]
        added += db.execute("INSERT OR IGNORE INTO hands VALUES (?, ?, ?, ?, ?, ?)", row).rowcount
        db.executemany(
            "INSERT OR IGNORE INTO schedule VALUES ('mistake', ?, ?, ?)",
            [(choice.mistake, choice.theme, hand.at) for choice in hand.unaided if choice.mistake],
        )
    return added


def insert_answers(db: Connection, answers: Iterable[Answer]) -> int:
    """Add the answers that are new, and reschedule their items. Returns how many were new."""
    insert = "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)"
    added = [each for each in answers if db.execute(insert, msgspec.structs.astuple(each)).rowcount]
    for kind, item in {(answer.kind, answer.item) for answer in added if answer.first_try}:
        query = "SELECT * FROM answers WHERE kind = ? AND item = ? AND first_try ORDER BY at"
        tries = [Answer(*row) for row in db.execute(query, [kind, item])]
        if due := next_due(tries):
            row = [kind, item, tries[-1].theme, due]
            db.execute("REPLACE INTO schedule VALUES (?, ?, ?, ?)", row)
    return len(added)
