"""Reads a store's records straight from its bytes, so that a damaged page costs only its own rows.

SQLite reads nothing beyond a broken page, and its own recovery tool is not in Python. The layout
is that of https://sqlite.org/fileformat2.html, and a row's table is told from its shape.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec

from .records import Answer, Hand, Name, Saved, read_answer, read_hand, read_saved

PAGE = 4096  # SQLite's default, which no store changes
_INDEX_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 10, 13
_INTEGER_BYTES = (0, 1, 2, 3, 4, 6, 8)


@dataclass
class Contents:
    """A learner's records, from a file of any kind. `saved` is by kind and id."""

    settings: dict[str, Any] = field(default_factory=dict)
    saved: dict[tuple[str, str], Saved] = field(default_factory=dict)
    hands: list[Hand] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)


def salvage(data: bytes) -> Contents:
    found = Contents()
    for row in _rows(data):
        with suppress(msgspec.DecodeError, RecursionError):
            _sort_into(found, row)
    return found


def _sort_into(found: Contents, row: list[Any]) -> None:
    match row:
        case [str(name), str(value)]:
            found.settings[msgspec.convert(name, Name)] = msgspec.json.decode(value)
        case [str(kind), str(id), str(state), int(revision), at]:
            saved, rival = read_saved(id, state, revision, at), found.saved.get((kind, id))
            if not rival or rival.at < saved.at:  # a freed page may hold an older save
                found.saved[kind, id] = saved
        case [str(), str(), int(), _, _, str(record)]:
            found.hands.append(read_hand(record))
        case [str(kind), str(item), at, first_try, str(theme), correct, helped] | [
            str(theme), at, correct, helped, first_try, str(kind), str(item)  # from its index
        ]:  # fmt: skip
            found.answers.append(read_answer(kind, item, theme, correct, first_try, helped, at))


def _rows(data: bytes) -> Iterator[list[Any]]:
    unread = 2 * len(data)  # cells cannot share bytes, so this bounds the work on a false file
    for start in range(PAGE, len(data) - PAGE + 1, PAGE):
        page = data[start : start + PAGE]
        if page[0] not in (_INDEX_BRANCH, _INDEX_LEAF, _TABLE_LEAF):
            continue
        first = 12 if page[0] == _INDEX_BRANCH else 8
        for place in range(first, min(first + 2 * int.from_bytes(page[3:5]), PAGE), 2):
            with suppress(IndexError, ValueError, struct.error):
                payload = _payload(data, page, int.from_bytes(page[place : place + 2]))
                if (unread := unread - len(payload)) < 0:
                    return
                yield _values(payload)


def _payload(data: bytes, page: bytes, at: int) -> bytes:
    size, at = _varint(page, at + 4 * (page[0] == _INDEX_BRANCH))
    most, least = (PAGE - 12) * 64 // 255 - 23, (PAGE - 12) * 32 // 255 - 23
    if page[0] == _TABLE_LEAF:
        most, at = PAGE - 35, _varint(page, at)[1]
    if size <= most:
        return page[at : at + size]
    here = least + (size - least) % (PAGE - 4)
    here = here if here <= most else least
    parts, link = [page[at : at + here]], page[at + here : at + here + 4]
    for _ in range(-(-(min(size, len(data)) - here) // (PAGE - 4))):
        start = (int.from_bytes(link) - 1) * PAGE
        link = data[start : start + 4]
        parts.append(data[start + 4 : start + PAGE])
    return b"".join(parts)[:size]


def _values(payload: bytes) -> list[Any]:
    values: list[Any] = []
    body, at = _varint(payload, 0)
    end = body
    while at < end:
        kind, at = _varint(payload, at)
        size = _INTEGER_BYTES[kind] if kind < 7 else 8 if kind == 7 else max(kind - 12, 0) // 2
        raw, body = payload[body : body + size], body + size
        if kind >= 12:
            values.append(raw.decode())
        elif kind == 7:
            values.append(struct.unpack(">d", raw)[0])
        else:
            values.append(kind - 8 if kind > 7 else int.from_bytes(raw, signed=True))
    if body != len(payload):
        raise ValueError("The row is cut short.")
    return values


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 127
        if data[end] < 128:
            return value, end + 1
    raise ValueError("No store holds so large a number.")
