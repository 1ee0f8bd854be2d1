"""One thing that counts against a choice."""

from typing import NamedTuple

from ...game import Card


class Fault(NamedTuple):
    """`what` follows any subject ("It", "The 5♦"), so it starts with "would" or "could"."""

    what: str
    how: str = ""  # a sentence more, where there is room
    culprit: Card | None = None
