"""Everything that is kept about one learner."""

import os
import time
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from platformdirs import user_data_path

from .keyed import KeyedStore, State
from .records import Answer, Due, Hand, Kind, Saved, read_answer, read_hand
from .salvage import salvage
from .schedule import next_due

# An answer with none before it. Only these measure what the learner knew.
EARLIEST = """NOT EXISTS (SELECT 1 FROM answers AS other
              WHERE (other.kind, other.item) = (answers.kind, answers.item)
              AND other.at < answers.at)"""
DAMAGE = "notice:damage"
DAMAGE_SHOWN_FOR = 3600  # seconds


class Store(KeyedStore):
    """One learner's progress, in `folder`, or in memory if that is None."""

    @property
    def problem(self) -> str | None:
        """What every page must tell the learner about their progress, if anything."""
        damage = self.load(DAMAGE)
        if self.not_saving:
            return (
                f"Your progress is not being saved, because {self.not_saving}. You can carry on: "
                "this page keeps your work while it stays open, and saves it as soon as it can."
            )
        if damage and "seen" not in damage.state and time.time() < damage.at + DAMAGE_SHOWN_FOR:
            return str(damage.state.get("text"))
        return None

    def dismiss_problem(self) -> None:
        if damage := self.load(DAMAGE):
            self.save(DAMAGE, damage.state | {"seen": True})

    def refill(self, damaged: bytes, kept_as: str) -> None:
        found = salvage(damaged)
        with self.transaction():
            self.save_settings(found.settings)
            for (kind, id), saved in found.saved.items():
                state = msgspec.json.encode(saved.state).decode()
                self.execute(
                    "INSERT INTO saved VALUES (?, ?, ?, ?, ?)", kind, id, state, *saved[2:]
                )
            counts = {
                "hand": self.add_hands(found.hands),
                "answer": self.add_answers(found.answers),
                "score pad": len(self.pads(limit=-1)),
            }
            hands, answers, pads = (f"{n:,} {what}{'s' * (n != 1)}" for what, n in counts.items())
            text = (
                "Your stored progress was damaged, and some of it may be lost. All that could be "
                f"read is back: {hands}, {answers} and {pads}. "
                f"The damaged file is kept as {kept_as}."
            )
            self.save(DAMAGE, {"text": text})

    def is_new(self) -> bool:
        """Whether no hand has been finished and no question answered."""
        return not self.rows("SELECT 1 FROM hands UNION ALL SELECT 1 FROM answers LIMIT 1")

    def settings(self) -> dict[str, Any]:
        def read(name: str, value: str) -> tuple[str, Any]:
            return name, msgspec.json.decode(value)

        return dict(self.records(read, "SELECT * FROM settings"))

    def save_settings(self, changes: Mapping[str, object]) -> None:
        with self.transaction():
            for name, value in changes.items():
                text = msgspec.json.encode(value).decode()
                self.execute("REPLACE INTO settings VALUES (?, ?)", name, text)

    def practice(self) -> Saved | None:
        return self.load("practice")

    def save_practice(self, state: State, revision: int) -> int:
        return self.save("practice", state, revision)

    def pad(self, id: str) -> Saved | None:
        return self.load(f"pad:{id}")

    def pads(self, limit: int = 20) -> list[Saved]:
        return self.latest("pad", limit)

    def save_pad(self, id: str, state: State, revision: int) -> int:
        return self.save(f"pad:{id}", state, revision)

    def remove_pad(self, id: str) -> None:
        self.delete(f"pad:{id}")

    def add_hand(self, hand: Hand) -> None:
        self.add_hands([hand])

    def add_hands(self, hands: Iterable[Hand]) -> int:
        """Add the hands that are new, and schedule their mistakes. Returns how many were new."""
        added = 0
        with self.transaction():
            for hand in hands:
                lost = hand.lost if hand.unaided else None
                added += self.execute(
                    "INSERT OR IGNORE INTO hands VALUES (?, ?, ?, ?, ?, ?)",
                    *(hand.id, hand.game, hand.number, hand.at, lost),
                    msgspec.json.encode(hand).decode(),
                )
                for choice in hand.unaided:
                    if choice.mistake:
                        self.execute(
                            "INSERT OR IGNORE INTO schedule VALUES ('mistake', ?, ?, ?)",
                            *(choice.mistake, choice.theme, min(hand.at, time.time())),
                        )
        return added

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
        query = f"SELECT record FROM hands {where} ORDER BY at DESC, game DESC, number DESC"
        return self.records(read_hand, f"{query} LIMIT ? OFFSET ?", *values, limit, offset)

    def add_answer(self, answer: Answer) -> None:
        """It comes after the item's other answers, even if the clock has been put back."""
        with self.transaction():
            query = "SELECT max(at) FROM answers WHERE kind = ? AND item = ?"
            [(last,)] = self.rows(query, answer.kind, answer.item)
            if last and answer.at < last:
                answer = msgspec.structs.replace(answer, at=last + 0.001)
            self.add_answers([answer])

    def add_answers(self, answers: Iterable[Answer]) -> int:
        """Add the answers that are new, and reschedule their items. Returns how many were new."""
        insert = "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)"
        query = "SELECT * FROM answers WHERE kind = ? AND item = ? AND first_try ORDER BY at"
        with self.transaction():
            new = [each for each in answers if self.execute(insert, *msgspec.structs.astuple(each))]
            for kind, item in {(answer.kind, answer.item) for answer in new if answer.first_try}:
                tries = self.records(read_answer, query, kind, item)
                if (due := next_due(tries)) is not None:
                    row = kind, item, tries[-1].theme, due
                    self.execute("REPLACE INTO schedule VALUES (?, ?, ?, ?)", *row)
        return len(new)

    def first_answers(self, kind: Kind = "exercise") -> dict[str, Answer]:
        """The earliest answer to each item."""
        query = f"SELECT * FROM answers WHERE kind = ? AND {EARLIEST}"
        return {answer.item: answer for answer in self.records(read_answer, query, kind)}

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
        return self.records(
            lambda *row: msgspec.convert(row, Due), query, now or time.time(), limit
        )

    def due_exercises(self) -> set[str]:
        query = "SELECT item FROM schedule WHERE kind = 'exercise' AND due <= ?"
        return {item for (item,) in self.rows(query, time.time())}

    def unschedule(self, due: Due) -> None:
        with self.transaction():
            self.execute("DELETE FROM schedule WHERE kind = ? AND item = ?", due.kind, due.item)


def data_folder() -> Path:
    """The user's data folder, or the one that HEARTS_TUTOR_HOME names."""
    home = os.environ.get("HEARTS_TUTOR_HOME") or user_data_path("hearts-tutor", appauthor=False)
    return Path(home).expanduser().absolute()


def open_store() -> Store:
    return _store_in(data_folder())


_store_in = cache(Store)
