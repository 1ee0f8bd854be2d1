"""One thing that counts against a choice."""

from typing import Literal, NamedTuple

from ...game import Card
from ..phrases import sentences

# The sorts of fault that a hint words in a way of its own.
type Sort = Literal[
    "leaves the hint",
    "low cards",
    "a stopper",
    "an exit",
    "no void",
    "no hunt",
    "on lead",
    "wins now",
    "vague",
]


class Fault(NamedTuple):
    """`what` follows any subject ("It", "The 5♦"), so it starts with "would" or "could"."""

    what: str
    how: str = ""  # more, where there is room: a sentence, or a clause that starts with a comma
    culprit: Card | None = None
    sort: Sort | None = None

    @property
    def in_brief(self) -> str:
        """Without `how`, but still with the card that suffers."""
        if self.sort == "on lead":
            return f"{self.what}, and that puts your {self.culprit} at risk"
        return self.what

    def said_of(self, subject: str) -> str:
        if self.how.startswith(","):
            return f"{subject} {self.what}{self.how}"
        return sentences(f"{subject} {self.what}.", self.how)
