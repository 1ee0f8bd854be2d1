"""What a learner is measured against. `python -m tools.ladder` writes the figures."""

from functools import cache
from importlib.resources import files

import msgspec

FILE_NAME = "ladder.json"


class Level(msgspec.Struct, frozen=True):
    """Points lost a hand, in all and by theme, and the level's rating at the drills."""

    lost: float
    themes: dict[str, float]
    rating: int | None  # Sharp marks the drills, so it has none


class Ladder(msgspec.Struct, frozen=True):
    levels: dict[str, Level]  # the weakest first
    dispersion: float  # the variance of a hand's points lost, over their mean
    difficulties: dict[int, int]  # the mean rating of each step
    drills: dict[str, int]


@cache
def ladder() -> Ladder:
    return msgspec.json.decode((files(__package__) / FILE_NAME).read_bytes(), type=Ladder)
