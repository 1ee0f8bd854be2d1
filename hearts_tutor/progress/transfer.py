"""The progress file: gzip around one JSON record a line. An imported one is not trusted."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Annotated, Any, NamedTuple

import msgspec

from ..game import HeartsError
from .database import StoreError
from .pads import pad_state, read_pad
from .records import Answer, Hand, Name, Time, id_from
from .store import Store, find_saved, insert_answers, insert_hands

FORMAT, VERSION = "hearts-tutor-progress", 1
MAX_BYTES = 5_000_000
MAX_UNPACKED_BYTES = 40_000_000
MAX_LINE_BYTES = 50_000
MAX_RECORDS = 150_000
MAX_SETTINGS = 50
MAX_STORE_BYTES = 250_000_000  # importing again and again must not fill a class server's disk

FOREIGN = "That is not a Hearts Tutor progress file. Choose one whose name ends in .hearts."
TOO_BIG = f"That file is too big: the limit is {MAX_BYTES // 1_000_000} MB."


class _Header(msgspec.Struct):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


class _Game(msgspec.Struct):
    id: Name
    state: dict[str, Any]
    at: Time


class _Line(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    settings: Annotated[dict[Name, Any], msgspec.Meta(max_length=MAX_SETTINGS)] | None = None
    practice: _Game | None = None
    pad: _Game | None = None
    hand: Hand | None = None
    answer: Answer | None = None


class Imported(NamedTuple):
    """How much was new. `kept_practice`: the game in play here was kept, not the file's."""

    hands: int
    answers: int
    pads: int
    took_practice: bool
    kept_practice: bool


def export_progress(store: Store) -> bytes:
    def pack(db: Connection) -> bytes:
        packed = io.BytesIO()
        with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
            file.writelines(msgspec.json.encode(line) + b"\n" for line in _lines_of(db))
        return packed.getvalue()

    return store.read(pack)


def _lines_of(db: Connection) -> Iterator[object]:
    yield _Header(FORMAT, VERSION)
    settings = db.execute("SELECT * FROM settings")
    yield _Line(settings={name: json.loads(value) for name, value in settings})
    for kind, id, state, at in db.execute("SELECT kind, id, state, at FROM saved"):
        yield {kind: _Game(id, json.loads(state), at)}
    for (record,) in db.execute("SELECT record FROM hands"):
        yield {"hand": msgspec.Raw(record)}
    for kind, item, theme, correct, first_try, helped, at in db.execute("SELECT * FROM answers"):
        yield _Line(answer=Answer(kind, item, theme, correct > 0, first_try > 0, helped > 0, at))


def import_progress(store: Store, data: bytes) -> Imported:
    """Add a file's progress to what is here: all of it, or none and an error that says why."""
    lines = _read(data)

    def merge(db: Connection) -> Imported:
        settings = next((line.settings for line in lines if line.settings), {})
        rows = [(name, json.dumps(value)) for name, value in settings.items()]
        db.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", rows)
        theirs = next((line.practice for line in lines if line.practice), None)
        ours = find_saved(db, "practice", "practice")
        if ours and ours.revision == 1:
            ours = None  # its only save was the deal, so nothing has been played
        if theirs and not ours:
            _put(db, "practice", "practice", theirs, revision=2)
        imported = Imported(
            hands=insert_hands(db, (line.hand for line in lines if line.hand)),
            answers=insert_answers(db, (line.answer for line in lines if line.answer)),
            pads=sum(_merge_pad(db, line.pad) for line in lines if line.pad),
            took_practice=bool(theirs and not ours),
            kept_practice=bool(theirs and ours and theirs.state != ours.state),
        )
        size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        if db.execute(size).fetchone()[0] > MAX_STORE_BYTES:
            raise StoreError("There is no room for that file beside the progress already here.")
        return imported

    return store.write(merge)


def _read(data: bytes) -> list[_Line]:
    if len(data) > MAX_BYTES:
        raise StoreError(TOO_BIG)
    if not data:
        raise StoreError("That file is empty.")
    file = gzip.GzipFile(fileobj=io.BytesIO(data))
    try:
        header = msgspec.json.decode(file.readline(200), type=_Header)
    except (gzip.BadGzipFile, ValueError):
        raise StoreError(FOREIGN) from None
    except (EOFError, zlib.error):
        raise StoreError("That file is damaged: it cannot be unpacked.") from None
    if header.format != FORMAT:
        raise StoreError(FOREIGN)
    if header.version > VERSION:
        raise StoreError("That file is from a newer Hearts Tutor. Update this one, then try again.")
    try:
        return list(_records(file))
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise StoreError("That file is damaged: part of it is missing or changed.") from None


def _records(file: gzip.GzipFile) -> Iterator[_Line]:
    for number, text in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES), b""), 1):
        if number > MAX_RECORDS or file.tell() > MAX_UNPACKED_BYTES or len(text) == MAX_LINE_BYTES:
            raise StoreError("That file is too big: it unpacks to more than can be imported.")
        try:
            line = msgspec.json.decode(text.strip() or b"{}", type=_Line)
            if line.pad:
                line.pad.state = pad_state(read_pad(line.pad.state))
            elif text.count(b"[") + text.count(b"{") > 200:  # only a pad needs so many
                raise HeartsError("It has too many parts")
        except (ValueError, RecursionError) as fault:
            raise StoreError(f"That file is damaged at record {number}: {fault!s:.150}") from None
        yield line


def _merge_pad(db: Connection, theirs: _Game) -> bool:
    """A game that went on further replaces ours. One that went another way is kept beside it."""
    ours = find_saved(db, "pad", theirs.id)
    if ours and _continues(ours.state, theirs.state):
        return False
    if ours and not _continues(theirs.state, ours.state):
        twin = id_from(theirs.id, theirs.state)
        return not find_saved(db, "pad", twin) and _put(db, "pad", twin, theirs, revision=1)
    return _put(db, "pad", theirs.id, theirs, revision=ours.revision + 1 if ours else 1)


def _continues(later: dict[str, Any], earlier: dict[str, Any]) -> bool:
    return later | {"hands": later["hands"][: len(earlier["hands"])]} == earlier


def _put(db: Connection, kind: str, id: str, game: _Game, revision: int) -> bool:
    row = [kind, id, json.dumps(game.state), revision, game.at]
    return db.execute("REPLACE INTO saved VALUES (?, ?, ?, ?, ?)", row).rowcount > 0
