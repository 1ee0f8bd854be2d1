"""Export and import. An export is whole or says what it lacks, and can always be imported."""

import gzip
import io
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from ..game import HeartsError
from ..game.codes import deal_from_code
from . import progress_file
from .database import StoreError
from .keyed import LOCAL_KINDS
from .pads import pad_state, read_pad
from .progress_file import MAX_BYTES, TOO_BIG, Header, Line, read_file, read_line, saved_line
from .records import Answer, Hand, Saved, id_from, read_answer, read_saved
from .store import DAMAGE, Store

__all__ = ["MAX_BYTES", "TOO_BIG", "Exported", "Imported", "export_progress", "import_progress"]

MAX_STORE_BYTES = 250_000_000  # importing again and again must not fill a class server's disk
DAMAGE_RECALLED_FOR = 30 * 86400  # seconds
_UNFLUSHED = 200_000  # more bytes than gzip ever holds back


class Exported(NamedTuple):
    """The file, and sentences on what it lacks: none, if it is whole."""

    data: bytes
    lacks: str


class Imported(NamedTuple):
    """How much was new. `kept_practice`: the game in play here was kept, not the file's."""

    hands: int
    answers: int
    pads: int
    took_practice: bool
    kept_practice: bool
    damaged: bool = False  # the file was a damaged store, and this is what could be read


def export_progress(store: Store) -> Exported:
    with store.transaction(writes=False):
        store.check()
        lines = list(_lines_of(store))
        damage = store.load(DAMAGE)
    sound = [line for line in lines if line]
    data, written = _packed(sound)
    lacks = [
        not store.complete and f"It lacks your earlier progress, because {store.not_saving}.",
        damage
        and time.time() < damage.at + DAMAGE_RECALLED_FOR
        and "It lacks anything that was lost when your stored progress was damaged.",
        len(sound) < len(lines)
        and f"It lacks {len(lines) - len(sound)} of your saved games, which cannot be read.",
        written < len(sound)
        and f"It lacks your oldest {len(sound) - written:,} hands and answers, which do not fit.",
    ]
    return Exported(data, " ".join(each for each in lacks if isinstance(each, str)))


def _lines_of(store: Store) -> Iterator[bytes | None]:
    """Each record, the most needed first, or None for one that an import would refuse."""
    yield _checked(Line(settings=store.settings()))
    query = "SELECT * FROM saved ORDER BY kind, id"
    for kind, saved in store.records(lambda kind, *row: (kind, read_saved(*row)), query):
        if kind not in LOCAL_KINDS:
            yield _checked(saved_line(kind, saved))
    answers = store.records(read_answer, "SELECT * FROM answers ORDER BY at DESC")
    by_age: list[Hand | Answer] = [*store.hands(limit=-1), *answers]
    for each in sorted(by_age, key=lambda each: -each.at):
        yield msgspec.json.encode(Line(hand=each) if isinstance(each, Hand) else Line(answer=each))


def _checked(line: object) -> bytes | None:
    text = msgspec.json.encode(line)
    try:
        read_line(text)
    except HeartsError:
        return None
    return text if len(text) + 1 < progress_file.MAX_LINE_BYTES else None


def _packed(lines: list[bytes]) -> tuple[bytes, int]:
    """A file of as many lines as may be imported, and their number."""
    packed, written = io.BytesIO(), 0
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        size = file.write(
            msgspec.json.encode(Header(progress_file.FORMAT, progress_file.VERSION)) + b"\n"
        )
        for line in lines[: progress_file.MAX_RECORDS]:
            size += len(line) + 1
            if size > progress_file.MAX_UNPACKED_BYTES or packed.tell() > MAX_BYTES - _UNFLUSHED:
                break
            file.write(line + b"\n")
            written += 1
    return packed.getvalue(), written


def import_progress(store: Store, data: bytes) -> Imported:
    """Add a file's progress to what is here: all of it, or none and an error that says why."""
    found, whole = read_file(data)
    with store.transaction():
        store.save_settings(found.settings | store.settings())
        taken = [kind for (kind, _), saved in found.saved.items() if _merge(store, kind, saved)]
        theirs, ours = found.saved.get(("practice", "practice")), store.practice()
        imported = Imported(
            hands=store.add_hands(found.hands),
            answers=store.add_answers(found.answers),
            pads=taken.count("pad"),
            took_practice="practice" in taken,
            kept_practice=bool(theirs and ours and theirs.state != ours.state),
            damaged=not whole,
        )
        if store.size() > MAX_STORE_BYTES:
            raise StoreError("There is no room for that file beside the progress already here.")
    return imported


def _merge(store: Store, kind: str, theirs: Saved) -> bool:
    """Take what the file has under one key, unless what is here should stay."""
    key = f"{kind}:{theirs.id}"
    if ours := store.load(key):
        if kind == "pad" and not _continues(theirs.state, ours.state):
            # A game that went another way is kept beside ours.
            twin = theirs._replace(id=id_from(theirs.id, theirs.state))
            return not _continues(ours.state, theirs.state) and _merge(store, kind, twin)
        gives_way = (
            kind == "pad"
            or (kind == "practice" and _unplayed(ours.state))
            or (kind == "first" and theirs.at < ours.at)
        )
        if not gives_way or ours.state == theirs.state:
            return False
    store.put(key, theirs.state, theirs.at, ours)
    return True


def _continues(later: dict[str, Any], earlier: dict[str, Any]) -> bool:
    try:
        was, now = pad_state(read_pad(earlier)), pad_state(read_pad(later))
    except HeartsError:
        return False
    return now | {"hands": now["hands"][: len(was["hands"])]} == was


def _unplayed(practice: dict[str, Any]) -> bool:
    """Whether the learner has made no move in this game. One that cannot be read gives way too."""
    try:
        deals = [deal_from_code(each["deal"]) for each in practice["rounds"]]
    except HeartsError, LookupError, TypeError:
        return True
    return not any(
        any(deal.totals) or any(before.turn == 0 for before, _ in deal.history()) for deal in deals
    )
