"""How far a run of questions has got, and how each went."""

from collections.abc import Sequence
from typing import Literal

from ..page import Snapshot

type Result = Literal["right", "nudged", "missed", "skipped"]


class Trail(Snapshot, frozen=True):
    title: str
    results: list[Result | None]  # one for each question
    number: int  # the place of the one on show
    spoken: str


def result_of(correct: bool, helped: bool) -> Result:
    return "missed" if not correct else "nudged" if helped else "right"


def count_right(results: Sequence[Result]) -> int:
    return results.count("right") + results.count("nudged")


def show_trail(results: Sequence[Result], number: int, length: int, done: str) -> Trail:
    return Trail(
        title=f"Question {number + 1} of {length}" if number < length else done,
        results=[*results, *[None] * (length - len(results))],
        number=number,
        spoken=f"{count_right(results)} of {len(results)} right so far",
    )
