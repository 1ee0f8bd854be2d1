"""How the learner likes the table."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec

from ...bots import LEVELS
from ...game import HeartsError
from ...game.rules import one_of

type Level = Literal["beginner", "gentle", "steady", "canny", "sharp"]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    levels: tuple[Level, Level, Level] = ("steady", "steady", "steady")
    pace: Literal["quick", "normal", "relaxed"] = "normal"
    hints: Literal["request", "nudge", "always"] = "request"
    tutor: Annotated[float, msgspec.Meta(ge=0, le=26)] = 0  # the cost that stops a card; 0 is off
    one_tap: bool = False
    four_colour: bool = False
    open_hands: bool = False  # from the next deal on
    sounds: bool = False
    costs: bool = False
    dangers: bool = False
    plan: bool = False

    def changed(self, **changes: object) -> Settings:
        try:
            return msgspec.convert({**msgspec.structs.asdict(self), **changes}, Settings)
        except msgspec.ValidationError as fault:
            raise HeartsError(f"The table has no such setting: {fault!s:.120}.") from None


# These follow the learner to every table. The rest belong to one game.
COMFORTS = ("pace", "one_tap", "four_colour", "sounds")


def read_settings(stored: Mapping[str, Any]) -> Settings:
    """The stored settings, with the default in place of any that make no sense."""
    settings = Settings()
    for name, value in stored.items():
        with suppress(HeartsError):
            settings = settings.changed(**{name: value})
    return settings


def read_levels(level: str | Sequence[str]) -> tuple[str, ...]:
    """Hazel's, Bertie's and Mabel's levels, from one name or three."""
    given = level.split() if isinstance(level, str) else level
    names = list(given) if isinstance(given, list | tuple) and given else [level]
    if len(names) not in (1, 3):
        raise HeartsError(f"Give one level, or one for each of three friends, not {len(names)}.")
    levels = tuple(one_of("The level", name, (*LEVELS, "beginner")) for name in names)
    return levels * (3 // len(levels))
