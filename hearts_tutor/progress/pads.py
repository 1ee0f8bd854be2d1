"""A score sheet as it is stored."""

from typing import Any

import msgspec

from ..game import HeartsError, Rules
from ..game.sheet import ScoreSheet


class _Hand(msgspec.Struct):
    hearts: list[int]
    queen: int
    bonus: int | None
    moon: str | None


class _Pad(msgspec.Struct):
    names: list[str]
    rules: dict[str, Any]
    hands: list[_Hand]


def pad_state(sheet: ScoreSheet) -> dict[str, Any]:
    hands = [_Hand(list(took.hearts), took.queen, took.bonus, moon) for took, moon in sheet.entries]
    return dict(
        msgspec.to_builtins(_Pad(list(sheet.names), msgspec.to_builtins(sheet.rules), hands))
    )


def read_pad(state: dict[str, Any]) -> ScoreSheet:
    """Every hand is checked again, as it may have come from a progress file."""
    try:
        pad = msgspec.convert(state, _Pad)
        blank = ScoreSheet(pad.names, Rules(**pad.rules))
    except (msgspec.ValidationError, TypeError) as fault:
        raise HeartsError(f"A score pad cannot be read ({fault!s:.100}).") from None
    return blank.with_entries(blank.entry(*msgspec.structs.astuple(hand)) for hand in pad.hands)
