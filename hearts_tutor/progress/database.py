"""The SQLite file: transactions that outlive a full disk or a damaged page.

Every write of a transaction is noted. If the file fails, the notes are replayed on a repaired file
or on a copy in memory, so the caller never knows. What was done in memory is replayed on the file
as soon as it can be written again.
"""

import logging
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

import msgspec

from ..game import HeartsError
from .records import new_id

FILE_NAME = "progress.sqlite3"
SCHEMA_VERSION = 2
PATIENCE = 10.0  # seconds to wait for another tab to finish writing
RETRY_AFTER = 2.0  # seconds between tries at a file that has failed
CHECKED_ON_OPENING = 4_000_000  # bytes; in a larger file, damage is found when it is read

type Statement = tuple[str, tuple[object, ...]]

# SQLite's complaint about a damaged schema may quote bytes that are not text.
_FAILURES = (OSError, sqlite3.DatabaseError, UnicodeDecodeError)

log = logging.getLogger("hearts_tutor")


class StoreError(HeartsError):
    """Progress that cannot be stored or read."""


class _Newer(sqlite3.DatabaseError):
    """The file is from a later release."""


class _Damaged(sqlite3.DatabaseError):
    """Damage that SQLite itself raised no error for."""


class Database:
    """The file in `folder`, open only during a transaction. With no folder it is in memory."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.not_saving: str | None = None  # the cause, while a copy in memory stands in
        self.complete = True  # false while that copy lacks what the file holds
        self._memory = None if folder else _blank()
        self._db: sqlite3.Connection | None = None
        self._mode = ""  # that of the open transaction
        self._pending: list[Statement] = []  # its writes
        self._unsaved: list[Statement] = []  # committed in memory, and owed to the file
        self._lock = threading.RLock()
        self._opening = True
        if folder:
            self.check(up_to=CHECKED_ON_OPENING)
        self._opening = False

    @contextmanager
    def transaction(self, writes: bool = True) -> Iterator[None]:
        """Do all of the block or none of it. An inner block that fails undoes only itself."""
        with self._lock:
            if self._mode:
                yield from self._inner()
                return
            if self.not_saving and writes:
                self._resume()
            self._mode = "IMMEDIATE" if writes else "DEFERRED"
            try:
                yield
                if self._pending:
                    self._surviving(lambda db: db.execute("COMMIT"))
                if self.not_saving:
                    self._unsaved += self._pending
            finally:
                self._let_go()
                self._mode, self._pending = "", []

    def _inner(self) -> Iterator[None]:
        self.execute("SAVEPOINT inner")
        try:
            yield
        except BaseException:
            self.execute("ROLLBACK TO inner")
            raise
        finally:
            self.execute("RELEASE inner")

    def execute(self, statement: str, *values: object) -> int:
        """Write, inside a transaction. Returns how many rows changed."""
        assert self._mode == "IMMEDIATE", "a write needs a transaction"
        changed = self._surviving(lambda db: db.execute(statement, values).rowcount)
        self._pending.append((statement, values))
        return changed

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.records(lambda *row: row, query, *values)

    def records[T](self, read: Callable[..., T], query: str, *values: object) -> list[T]:
        """`read(*row)` for each row. A row that it cannot decode means that the file is damaged."""

        def work(db: sqlite3.Connection) -> list[T]:
            rows = db.execute(query, values).fetchall()
            try:
                return [read(*row) for row in rows]
            except (msgspec.DecodeError, TypeError, UnicodeError) as fault:
                raise _Damaged(str(fault)) from fault

        return self._read(work)

    def check(self, up_to: float = float("inf")) -> None:
        """Look through a file of up to so many bytes, and repair it if it is damaged."""

        def work(db: sqlite3.Connection) -> None:
            if size_of(db) <= up_to and not is_sound(db):
                raise _Damaged("it fails the integrity check")

        self._read(work)

    def size(self) -> int:
        return self._read(size_of)

    def refill(self, damaged: bytes, kept_as: str) -> None:
        """Fill this empty database with all that can be read from a damaged file."""
        raise NotImplementedError

    def _read[T](self, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock, nullcontext() if self._mode else self.transaction(writes=False):
            return self._surviving(work)

    def _surviving[T](self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do `work` in the open transaction, moving that elsewhere if the file fails."""
        repaired = False
        while True:
            try:
                if self._db is None:
                    self._db = self._memory or self._open(PATIENCE)
                    _replay(self._db, self._mode, self._pending)
                return work(self._db)
            except sqlite3.ProgrammingError:
                raise
            except _FAILURES as error:
                self._let_go()
                if _code(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
                    with closing(_blank()) as sound:
                        _replay(sound, self._mode, self._pending)
                        work(sound)  # raises if the fault is in the statement, not the file
                if self._memory:
                    raise StoreError(f"Your progress cannot be read ({error}).") from error
                if _code(error) == sqlite3.SQLITE_BUSY and not self._opening:
                    raise StoreError("Another tab is busy saving. Try again.") from None
                # A damaged header can forbid writing, to a copy as well.
                sealed = _code(error) == sqlite3.SQLITE_READONLY and not self._copy()
                if (sealed or _is_damage(error)) and not repaired:
                    repaired = True
                    self._repair(error)
                else:
                    self._stand_in(error, self._copy())

    def _let_go(self) -> None:
        db, self._db = self._db, None
        if db and db is self._memory:
            db.rollback()
        elif db:
            db.close()

    @property
    def _file(self) -> Path:
        assert self.folder
        return self.folder / FILE_NAME

    def _open(self, patience: float) -> sqlite3.Connection:
        if self._mode == "DEFERRED" and _yet_to_be_made(self._file):
            return _blank()  # a visit that only looks leaves nothing behind
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        db = _connect(self._file, patience)
        try:
            return _prepared(db)
        except BaseException:
            db.close()
            raise

    def _copy(self) -> sqlite3.Connection | None:
        """The file in memory, if it can be read and that copy written to."""
        with suppress(*_FAILURES):
            if not self._file.exists():
                return _blank()
            copy = _connect(":memory:")
            with closing(_connect(self._file, 0)) as disk:
                disk.execute("BEGIN")
                _version(disk)  # takes the lock that `backup` would wait for without end
                disk.backup(copy)
            _prepared(copy).execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
            return copy
        return None

    def _stand_in(self, error: Exception, copy: sqlite3.Connection | None) -> None:
        if isinstance(error, _Newer):
            cause = f"the progress in {self.folder} is from a newer Hearts Tutor"
        elif _code(error) == sqlite3.SQLITE_BUSY:
            cause = f"another tab or program has locked {self._file}"
        elif _code(error) == sqlite3.SQLITE_FULL:
            cause = "the disk is full"
        else:
            reason = getattr(error, "strerror", None) or error
            cause = f"the folder {self.folder} cannot be written to ({reason})"
        log.warning("Progress is not being saved, because %s.", cause)
        self._memory, self.complete, self.not_saving = copy or _blank(), bool(copy), cause
        if not isinstance(error, _Newer):
            with suppress(RuntimeError):  # a browser has no threads: there the next write tries
                threading.Thread(target=self._keep_trying, daemon=True).start()

    def _keep_trying(self) -> None:
        while self.not_saving:
            time.sleep(RETRY_AFTER)
            with self._lock:
                if self.not_saving:
                    self._resume()

    def _resume(self) -> None:
        """Give the file what it has missed, if it will take it now."""
        try:
            with closing(self._open(0.05)) as disk:
                _replay(disk, "IMMEDIATE", self._unsaved)
                disk.execute("COMMIT")
        except _FAILURES as error:
            if _is_damage(error):
                self._repair(error)
            return
        log.warning("Progress is being saved again, in %s.", self.folder)
        self._memory, self.complete, self.not_saving, self._unsaved = None, True, None, []

    def _repair(self, damage: Exception) -> None:
        """Set the file aside, and put what can be read of it in its place."""
        name = f"progress-damaged-{time.strftime('%Y-%m-%d')}-{new_id()[:4]}.sqlite3"
        aside = self._file.with_name(name)
        draft, fresh = aside.with_suffix(".new"), type(self)(None)
        assert fresh._memory
        try:
            fresh.refill(self._file.read_bytes(), name)
            with closing(_connect(draft)) as disk:
                fresh._memory.backup(disk)
            self._file.replace(aside)
            draft.replace(self._file)
            log.warning("%s was damaged (%s), and is kept as %s.", self._file, damage, name)
        except _FAILURES as error:
            with suppress(OSError):
                draft.unlink()
            if not self._memory:
                self._stand_in(error, fresh._memory)


def is_sound(db: sqlite3.Connection) -> bool:
    # SQLite 3.40 finds NULLs that are not there in a table whose key is not its first columns.
    findings = db.execute("PRAGMA integrity_check(1000000000)").fetchall()
    return all(text.startswith(("ok", "NULL value in answers")) for (text,) in findings)


def size_of(db: sqlite3.Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    return int(db.execute(query).fetchone()[0])


def _yet_to_be_made(file: Path) -> bool:
    nearest = next(path for path in (file, *file.parents) if path.exists())
    return nearest != file and nearest.is_dir() and os.access(nearest, os.W_OK)


def _connect(file: Path | str, patience: float = 0) -> sqlite3.Connection:
    # The default journal, not WAL: class servers often keep home folders on a network disk.
    return sqlite3.connect(file, timeout=patience, isolation_level=None, check_same_thread=False)


def _blank() -> sqlite3.Connection:
    return _prepared(_connect(":memory:"))


def _replay(db: sqlite3.Connection, mode: str, statements: list[Statement]) -> None:
    db.execute(f"BEGIN {mode}")
    for statement in statements:
        db.execute(*statement)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    # Text that is not UTF-8 raises an error with no code.
    codes = 0, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
    return not isinstance(error, OSError | _Newer) and _code(error) in codes


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _prepared(db: sqlite3.Connection) -> sqlite3.Connection:
    """Make the tables, or bring them up to date. Version 2 only adds kinds of row to version 1."""
    if _version(db) > SCHEMA_VERSION:
        raise _Newer
    if _version(db) < SCHEMA_VERSION:
        with db:
            db.execute("BEGIN IMMEDIATE")
            if _version(db) == 0:  # asked again, since another tab may have been first
                # One by one, because `executescript` would end the transaction.
                for table in Path(__file__).with_name("schema.sql").read_text("utf-8").split(";"):
                    db.execute(table)
            db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
    return db
