"""Sharp with one bad habit. The arena's processes must be able to import it, cache and all."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from hearts_tutor import Card, Cards, View
from hearts_tutor.bots.sharp import Decision, decide_with_judge
from hearts_tutor.bots.techniques import Plan, Situation
from hearts_tutor.judge import shipped_judge

type Lapse = Callable[
    [Situation], Cards | Card | None
]  # what it does instead, where the rule applies


@lru_cache(maxsize=2000)  # the seatings of a deal share most of their positions
def decide(view: View) -> Decision:
    return decide_with_judge(view, shipped_judge())


@dataclass
class Breaker:
    lapse: Lapse = lambda _: None

    def choose_pass(self, view: View) -> Cards:
        return Cards(self.lapse(Situation(view, Plan())) or decide(view).cards)

    def choose_card(self, view: View) -> Card:
        return self.choose_pass(view)[0]
