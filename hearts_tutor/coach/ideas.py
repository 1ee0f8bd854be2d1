"""The register of ideas: for each technique, its theme, its nudge and its explanation."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from ..bots.techniques import Situation, name_of
from ..game import Card, Cards

THEMES = ("ducking", "passing", "voiding", "leading", "queen", "stopping", "shooting", "score")


@dataclass(frozen=True)
class Idea:
    theme: str
    nudge: str  # points at the idea, and never names the card
    words: Callable[..., str]


IDEAS: dict[str, Idea] = {}
Words = TypeVar("Words", Callable[[Situation, Card], str], Callable[[Situation, Card, Cards], str])


def explains(technique: Callable[..., object], theme: str, nudge: str) -> Callable[[Words], Words]:
    def register(words: Words) -> Words:
        IDEAS[name_of(technique)] = Idea(theme, nudge, words)
        return words

    return register
