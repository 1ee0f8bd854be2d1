"""State kept under a key of the form "kind:id": games, score pads, pages and first results."""

import time
from collections.abc import Mapping
from typing import Any

import msgspec

from .database import Database, StoreError
from .records import Saved, read_saved

type State = Mapping[str, Any] | msgspec.Struct

# These kinds stay on this device, and only the latest so many are kept.
LOCAL_KINDS = {"page": 500, "tab": 20, "bin": 50, "notice": 1}
_SELECT = "SELECT id, state, revision, at FROM saved WHERE kind = ?"


class Conflict(StoreError):
    """Another tab saved first. Nothing was written, and `latest` is what that tab saved."""

    def __init__(self, latest: Saved) -> None:
        super().__init__("This game has moved on in another tab.")
        self.latest = latest


class KeyedStore(Database):
    def load(self, key: str) -> Saved | None:
        return next(iter(self.records(read_saved, f"{_SELECT} AND id = ?", *_parts(key))), None)

    def latest(self, kind: str, limit: int = -1) -> list[Saved]:
        """What is kept of one kind, the last written first."""
        query = f"{_SELECT} ORDER BY at DESC LIMIT ?"
        return self.records(read_saved, query, kind, limit)

    def revision(self, key: str) -> int:
        """A number that rises whenever any tab changes this key; 0 if it holds nothing."""
        query = "SELECT total(revision) FROM saved WHERE kind = ? AND id = ?"
        return int(self.rows(query, *_parts(key))[0][0])

    def save(self, key: str, state: State, revision: int | None = None) -> int:
        """Save over `revision`, or over anything if that is None. Returns the new revision."""
        plain = msgspec.json.decode(msgspec.json.encode(state))
        with self.transaction():
            old = self.load(key)
            if old and old.state == plain:
                return old.revision
            if old and revision not in (None, old.revision):
                raise Conflict(old)
            # Later than all the others, even if the clock has been put back.
            [(last,)] = self.rows("SELECT max(at) FROM saved WHERE kind = ?", _parts(key)[0])
            return self.put(key, plain, max(time.time(), (last or 0) + 0.001), old)

    def save_first(self, key: str, state: State) -> Saved:
        """Save unless something is there already. Returns whichever came first."""
        with self.transaction():
            if not self.revision(key):
                self.save(key, state)
            first = self.load(key)
        assert first
        return first

    def put(self, key: str, state: Mapping[str, Any], at: float, old: Saved | None) -> int:
        """Write in place of `old`. Replayed late, it spares what another tab has put there."""
        kind, id = _parts(key)
        revision = old.revision + 1 if old else 1
        self.execute(
            """INSERT INTO saved VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (kind, id)
               DO UPDATE SET state = ?3, revision = ?4, at = ?5 WHERE at = ?6""",
            *(kind, id, msgspec.json.encode(state).decode(), revision, at, old and old.at),
        )
        if not old and kind in LOCAL_KINDS:
            oldest = "SELECT rowid FROM saved WHERE kind = ? ORDER BY at DESC LIMIT -1 OFFSET ?"
            self.execute(f"DELETE FROM saved WHERE rowid IN ({oldest})", kind, LOCAL_KINDS[kind])
        return revision

    def forget(self, key: str) -> None:
        with self.transaction():
            self.execute("DELETE FROM saved WHERE kind = ? AND id = ?", *_parts(key))

    def delete(self, key: str) -> None:
        """Move it to the bin, from which `restore` brings it back."""
        self._move(key, f"bin:{key}")

    def restore(self, key: str) -> None:
        with self.transaction():
            if not self.revision(key):
                self._move(f"bin:{key}", key)

    def _move(self, source: str, target: str) -> None:
        with self.transaction():
            if saved := self.load(source):
                self.save(target, saved.state)
                self.forget(source)


def _parts(key: str) -> tuple[str, str]:
    """The kind and the id. A key with no colon, such as "practice", is both."""
    kind, _, id = key.partition(":")
    return kind, id or kind
