"""One thing that counts against a choice."""

from typing import NamedTuple

from ...game import Card
from ..phrases import sentences


class Fault(NamedTuple):
    """`what` follows any subject ("It", "The 5♦"), so it starts with "would" or "could"."""

    what: str
    how: str = ""  # more, where there is room: a sentence, or a clause that starts with a comma
    culprit: Card | None = None

    def said_of(self, subject: str) -> str:
        if self.how.startswith(","):
            return f"{subject} {self.what}{self.how}"
        return sentences(f"{subject} {self.what}.", self.how)
