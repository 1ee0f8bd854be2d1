"""The levels of player, by name."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..game import Card, Cards, View
from ..game.cards import BY_INDEX
from ..game.rules import one_of
from ..judge import Judge, judge_for
from . import habits
from .players import Level, Player, require_choice
from .sharp import Thoughtful, decide_by_technique, decide_with_judge

LEVELS = ("gentle", "steady", "canny", "sharp")


@dataclass(frozen=True)
class Habitual(Level):
    """A player with no memory, who does the same thing in every trick."""

    habit: Callable[[int, int, int], int]
    passes_by_risk: bool = False
    whims: float = 0
    seed: int = 0

    def choose_pass(self, view: View) -> tuple[Card, ...]:
        require_choice(view, "passing")
        return tuple(Cards.from_mask(habits.simple_pass(view.hand.mask, self.passes_by_risk)))

    def choose_card(self, view: View) -> Card:
        require_choice(view, "playing")
        legal, played = view.legal_cards, view.played.mask
        if self.whims:
            # Seeded by the position, so that a resumed or undone hand goes the same way.
            # A text's seed and `random()` are the same on every platform; `hash` is not.
            rng = random.Random(f"{self.seed} {view.hand.mask} {played}")
            if rng.random() < self.whims:
                return legal[int(rng.random() * len(legal))]
        return BY_INDEX[self.habit(legal.mask, played, view.trick.best_index)]


def bot(level: str = "sharp", seed: int = 0, judge: Judge | None = None) -> Player:
    """A player of the named level. The same level, seed and view always give the same move."""
    match name := one_of("The level", level, (*LEVELS, "beginner")):
        case "beginner":
            return Habitual(name, habits.beginner_card)
        case "gentle":
            return Habitual(name, habits.gentle_card, whims=habits.GENTLE_WHIMS, seed=seed)
        case "steady":
            return Habitual(name, habits.steady_card, passes_by_risk=True)
        case "canny":
            return Thoughtful(name, decide_by_technique)
        case _:
            return Thoughtful(name, partial(decide_with_judge, judge=judge_for(judge)))
