"""The SQLite file, and carrying on in memory when it cannot be used."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ..game import HeartsError

FILE_NAME = "progress.sqlite3"
SCHEMA_VERSION = 1
PATIENCE = 30  # seconds to wait for another tab to finish writing

T = TypeVar("T")


class StoreError(HeartsError):
    """Progress that cannot be stored or read."""


class Database:
    """One connection. With no folder it is in memory; `problem` says why, if it was forced."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.problem: str | None = None
        self._lock = threading.RLock()
        self._db = _connect(":memory:")
        try:
            if folder:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._db = _connect(folder / FILE_NAME)
            self._transact(_prepare, "IMMEDIATE")
        except (OSError, sqlite3.Error, StoreError) as error:
            self._move_to_memory(error)

    def rows(self, query: str, *values: object) -> list[Any]:
        return self._run(lambda db: db.execute(query, values).fetchall(), "DEFERRED")

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run several queries on one unchanging state."""
        return self._run(work, "DEFERRED")

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do all of `work` or none of it."""
        return self._run(work, "IMMEDIATE")

    def _run(self, work: Callable[[sqlite3.Connection], T], mode: str) -> T:
        with self._lock:
            try:
                return self._transact(work, mode)
            except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
                raise  # a bug here, not a fault of the file
            except sqlite3.DatabaseError as error:
                if _code(error) == sqlite3.SQLITE_BUSY:
                    raise StoreError("Another tab is busy saving. Try again.") from None
                self._move_to_memory(error)
                return self._transact(work, mode)

    def _transact(self, work: Callable[[sqlite3.Connection], T], mode: str) -> T:
        with self._db:
            self._db.execute(f"BEGIN {mode}")
            return work(self._db)

    def _move_to_memory(self, error: Exception) -> None:
        """Leave the file as it is, and keep a copy of it if it is sound."""
        disk, self._db = self._db, _connect(":memory:")
        if isinstance(error, StoreError):
            cause = f"the progress in {self.folder} is from a newer Hearts Tutor"
        elif _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            cause = f"the file {FILE_NAME} in {self.folder} is damaged"
        else:
            reason = getattr(error, "strerror", error)
            cause = f"the folder {self.folder} cannot be written to ({reason})"
            with suppress(sqlite3.Error):
                if _version(disk) == SCHEMA_VERSION:
                    disk.backup(self._db)
        disk.close()
        self._transact(_prepare, "IMMEDIATE")
        self.problem = (
            f"Your progress is not being saved, because {cause}. "
            "Everything else works, but what you do now is forgotten when you leave this page."
        )


def _connect(file: Path | str) -> sqlite3.Connection:
    # The default journal, not WAL: class servers often keep home folders on a network disk.
    return sqlite3.connect(file, PATIENCE, isolation_level=None, check_same_thread=False)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _prepare(db: sqlite3.Connection) -> None:
    version = _version(db)
    if version > SCHEMA_VERSION:
        raise StoreError("The store is from a newer release.")
    if version == 0:
        # One by one, because `executescript` would end the transaction.
        for statement in Path(__file__).with_name("schema.sql").read_text("utf-8").split(";"):
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")  # a write, so it also proves we can
