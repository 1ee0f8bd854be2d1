"""The progress file: gzip around one JSON record a line. One that arrives is not trusted."""

import gzip
import io
import sqlite3
import zipfile
import zlib
from codecs import BOM_UTF8
from contextlib import closing, suppress
from typing import IO, Annotated, Any

import msgspec

from ..game import HeartsError
from .database import SCHEMA_VERSION, StoreError, is_sound
from .keyed import LOCAL_KINDS
from .pads import pad_state, read_pad
from .records import Answer, Hand, Name, Saved, Text, Time
from .salvage import Contents, salvage

FORMAT, VERSION = "hearts-tutor-progress", 2
MAX_BYTES = 5_000_000
MAX_UNPACKED_BYTES = 60_000_000
MAX_LINE_BYTES = 50_000
MAX_RECORDS = 400_000
MAX_SETTINGS = 50

FOREIGN = "That file holds no Hearts Tutor progress. Choose one that Export progress made."
NEWER = "That file is from a newer Hearts Tutor. Update this one, then try again."
TOO_BIG = f"That file is too big: the limit is {MAX_BYTES // 1_000_000} MB."
_OVERFULL = "That file is too big: it unpacks to more than can be imported."
_SQLITE = b"SQLite format 3\0"


class Header(msgspec.Struct):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


class Kept(msgspec.Struct):
    id: Text
    state: dict[str, Any]
    at: Time


class Line(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    settings: Annotated[dict[Name, Any], msgspec.Meta(max_length=MAX_SETTINGS)] | None = None
    practice: Kept | None = None
    pad: Kept | None = None
    kept: Kept | None = None  # of any other kind; its id is its whole key
    hand: Hand | None = None
    answer: Answer | None = None


def saved_line(kind: str, saved: Saved) -> dict[str, Kept]:
    if kind in ("practice", "pad"):
        return {kind: Kept(saved.id, saved.state, saved.at)}
    return {"kept": Kept(f"{kind}:{saved.id}", saved.state, saved.at)}


def read_line(text: bytes) -> Line:
    try:
        line = msgspec.json.decode(text.strip() or b"{}", type=Line)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
        raise HeartsError(str(fault)) from None
    if line.pad:
        line.pad.state = pad_state(read_pad(line.pad.state))
    elif text.count(b"[") + text.count(b"{") > 200:  # only a pad needs so many
        raise HeartsError("It has too many parts")
    if line.kept and line.kept.id.partition(":")[0] in ("practice", "pad", *LOCAL_KINDS):
        raise HeartsError("It is of the wrong kind")
    return line


def read_file(data: bytes) -> tuple[Contents, bool]:
    """What an export or a store holds, zipped, unzipped or as it was made, and if that is all."""
    if len(data) > MAX_BYTES:
        raise StoreError(TOO_BIG)
    if not data:
        raise StoreError("That file is empty.")
    try:
        data = _unzipped(data) if data.startswith(b"PK") else data
        if data.startswith(_SQLITE):
            return _read_store(data)
        file: Any = io.BytesIO(data)
        return _read_export(gzip.open(file) if data.startswith(b"\x1f\x8b") else file), True
    except gzip.BadGzipFile, zipfile.BadZipFile, EOFError, zlib.error:
        raise StoreError("That file is damaged: part of it is missing or changed.") from None


def _unzipped(data: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # A Mac adds hidden files of its own.
        files = [
            each
            for each in archive.infolist()
            if not each.is_dir() and not each.filename.rpartition("/")[2].startswith(".")
        ]
        if len(files) != 1:
            raise StoreError(f"That zip holds {len(files)} files. Unzip it, and choose one.")
        if files[0].file_size > MAX_UNPACKED_BYTES:
            raise StoreError(_OVERFULL)
        try:
            with archive.open(files[0]) as file:
                return file.read(MAX_UNPACKED_BYTES)
        except RuntimeError, OSError:  # it has a password, or is packed in a rare way
            raise StoreError("That zip cannot be opened here. Unzip it first.") from None


def _read_export(file: IO[bytes] | gzip.GzipFile) -> Contents:
    try:
        header = msgspec.json.decode(file.readline(200).removeprefix(BOM_UTF8), type=Header)
    except msgspec.DecodeError, UnicodeError:
        raise StoreError(FOREIGN) from None
    if header.format != FORMAT:
        raise StoreError(FOREIGN)
    if header.version > VERSION:
        raise StoreError(NEWER)
    found = Contents()
    for number, text in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES), b""), 1):
        if number > MAX_RECORDS or file.tell() > MAX_UNPACKED_BYTES or len(text) == MAX_LINE_BYTES:
            raise StoreError(_OVERFULL)
        try:
            _add(found, read_line(text))
        except HeartsError as fault:
            raise StoreError(f"That file is damaged at record {number}: {fault!s:.150}") from None
    return found


def _read_store(data: bytes) -> tuple[Contents, bool]:
    found, whole = salvage(data), False
    version = int.from_bytes(data[60:64])
    if version > SCHEMA_VERSION:
        raise StoreError(NEWER)
    if version == 0:
        raise StoreError(FOREIGN)
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(data)
        (hands,) = db.execute("SELECT count(*) FROM hands").fetchone()
        whole = is_sound(db) and hands <= len(found.hands)
    unchecked, found.saved = found.saved, {}
    for (kind, _), saved in unchecked.items():
        try:
            if kind not in LOCAL_KINDS:
                _add(found, read_line(msgspec.json.encode(saved_line(kind, saved))))
        except HeartsError:
            whole = False
    return found, whole


def _add(found: Contents, line: Line) -> None:
    found.settings = found.settings or line.settings or {}
    if line.hand:
        found.hands.append(line.hand)
    if line.answer:
        found.answers.append(line.answer)
    if kept := line.practice or line.pad or line.kept:
        key = "practice:practice" if line.practice else f"pad:{kept.id}" if line.pad else kept.id
        kind, _, id = key.partition(":")
        found.saved[kind, id] = Saved(id, kept.state, 0, kept.at)
