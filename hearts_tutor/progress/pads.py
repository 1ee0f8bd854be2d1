"""A score sheet as it is stored."""

from typing import Any

import msgspec

from ..game import HeartsError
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
    halve_on_target: bool = False
    spare_cards: str = "last trick"


def pad_state(sheet: ScoreSheet) -> dict[str, Any]:
    hands = [_Hand(list(took.hearts), took.queen, took.bonus, moon) for took, moon in sheet.entries]
    rules = msgspec.to_builtins(sheet.rules)
    pad = _Pad(list(sheet.names), rules, hands, sheet.halve_on_target, sheet.spare_cards)
    return dict(msgspec.to_builtins(pad))


def read_pad(state: dict[str, Any]) -> ScoreSheet:
    """Every hand is checked again, as it may have come from a progress file."""
    try:
        pad = msgspec.convert(state, _Pad)
    except msgspec.ValidationError as fault:
        raise HeartsError(f"A score pad cannot be read ({fault!s:.100}).") from None
    blank = ScoreSheet(pad.names, pad.rules, pad.halve_on_target, pad.spare_cards)
    return blank.with_entries(blank.entry(*msgspec.structs.astuple(hand)) for hand in pad.hands)
