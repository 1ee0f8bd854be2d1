"""What is stored. The bounds are checked whenever a record is read."""

import hashlib
import secrets
import time
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct, convert, field, json

type Kind = Literal["exercise", "drill", "counting", "mistake", "teacher"]
type Name = Annotated[str, Meta(min_length=1, max_length=80)]
type Text = Annotated[str, Meta(min_length=1, max_length=1000)]
type Time = Annotated[float, Meta(ge=0, le=2**33)]  # Unix seconds, up to the year 2242
type Count = Annotated[int, Meta(ge=0, le=10_000)]
type Score = Annotated[int, Meta(ge=-100_000, le=100_000)]
type Scores = Annotated[tuple[Score, ...], Meta(min_length=4, max_length=4)]
type Seats = Annotated[tuple[Annotated[int, Meta(ge=0, le=3)], ...], Meta(max_length=4)]


def new_id() -> str:
    return secrets.token_hex(8)


def id_from(*parts: object) -> str:
    """The same id for the same parts, so that storing a thing twice keeps one of it."""
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:16]


class Decision(Struct, frozen=True, array_like=True):
    """One real choice by the learner. `mistake` is the position's text, if it should come back."""

    regret: Annotated[float, Meta(ge=0, le=1000)]
    theme: Name
    technique: Name | None = None
    hinted: bool = False
    mistake: Text | None = None


class Hand(Struct, frozen=True):
    """A finished hand. `totals` and `winners` are those of its game, after it."""

    game: Name
    number: Count
    text: Text
    level: Name
    scores: Scores
    totals: Scores
    winners: Seats = ()
    decisions: Annotated[tuple[Decision, ...], Meta(max_length=14)] = ()
    hinted: Annotated[tuple[Count, ...], Meta(max_length=56)] = ()  # places in `Deal.moves`
    at: Time = field(default_factory=time.time)

    @property
    def id(self) -> str:
        return id_from(self.game, self.number, self.text)

    @property
    def unaided(self) -> tuple[Decision, ...]:
        return tuple(decision for decision in self.decisions if not decision.hinted)

    @property
    def lost(self) -> float:
        """The points given up by the choices made without a hint."""
        return sum(decision.regret for decision in self.unaided)


class Answer(Struct, frozen=True):
    """One attempt at an exercise or a drill.

    `first_try`: it was the first at this sitting. `helped`: a nudge or the answer came first.
    """

    kind: Kind
    item: Text
    theme: Name
    correct: bool
    first_try: bool = True
    helped: bool = False
    at: Time = field(default_factory=time.time)


class Due(NamedTuple):
    """An item on the practice schedule, and when it comes back."""

    kind: Kind
    item: str
    theme: str
    at: float


class Saved(NamedTuple):
    """What is kept under a key. Its revision rises with each save, so a stale tab can be told."""

    id: str
    state: dict[str, Any]
    revision: int
    at: Time


read_hand = json.Decoder(Hand).decode


def read_answer(*row: object) -> Answer:
    return convert(dict(zip(Answer.__struct_fields__, row, strict=True)), Answer, strict=False)


def read_saved(id: str, state: str, revision: int, at: float) -> Saved:
    return convert((id, json.decode(state), revision, at), Saved)
