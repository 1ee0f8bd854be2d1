"""The register of ideas: each technique's title, theme, nudge and explanation."""

from collections.abc import Callable
from dataclasses import dataclass

from ..game import Card, Cards
from .scene import Scene

THEMES = ("ducking", "passing", "voiding", "leading", "queen", "stopping", "shooting", "score")


@dataclass(frozen=True)
class Idea:
    title: str
    theme: str
    nudge: str  # points at the idea, and never names the card
    words: Callable[..., str]
    habit: str  # completes "Usually you would ..."
    singles_out: bool  # its words can be true of one card only, or its equals


IDEAS: dict[str, Idea] = {}


def explains[Words: (Callable[[Scene, Card], str], Callable[[Scene, Card, Cards], str])](
    technique: str,
    title: str,
    theme: str,
    nudge: str,
    habit: str = "{verb} the {card}",
    singles_out: bool = False,
) -> Callable[[Words], Words]:
    def register(words: Words) -> Words:
        IDEAS[technique] = Idea(title, theme, nudge, words, habit, singles_out)
        return words

    return register


def title_of(technique: str) -> str:
    """The title for a stored id, even one that this version does not know."""
    return IDEAS[technique].title if technique in IDEAS else technique.capitalize()
