from typing import Annotated, Literal

from msgspec import Meta

from ..page import Event, Snapshot


class Pip(Snapshot, frozen=True):
    """One of the lesson's exercises."""

    step: int
    standing: Literal["star", "solved", "open", "due"]
    spoken: str


class StepsSnapshot(Snapshot, frozen=True):
    place: int | None  # None until the learner has moved
    headline: str
    detail: str
    pips: list[Pip]


class Go(Event, frozen=True):
    step: Annotated[int, Meta(ge=0)]
