"""A finished hand as a row of seat 0's turns, as the learner played it or as Sharp would have."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...coach.review import Decision, HandReview, played_by_sharp, review_hand
from ...game import Cards, Deal
from ...judge import Judge
from ..table.settings import read_levels


@dataclass(frozen=True)
class Step:
    """One of seat 0's turns: the pass, or a trick."""

    at: int  # its place in `deal.moves`
    before: Deal
    played: Cards
    decision: Decision | None  # None where there was no real choice

    @property
    def title(self) -> str:
        play = self.before.record
        return f"Trick {len(play.tricks) + 1}" if play else "The pass"


class Walk:
    """One playing of the cards, graded."""

    def __init__(self, review: HandReview) -> None:
        self.review = review
        decisions = {decision.at: decision for decision in review.decisions}
        self.steps = tuple(
            Step(at, before, Cards(move), decisions.get(at))
            for at, (before, move) in enumerate(review.deal.history())
            if before.turn == 0
        )

    def place_of(self, at: int) -> int:
        return [step.at for step in self.steps].index(at)


class Walkthrough:
    def __init__(
        self,
        deal: Deal,
        hinted: Collection[int],
        levels: str | Sequence[str],
        moon: str | None,
        judge: Judge,
    ) -> None:
        self.levels = read_levels(levels)
        self.hinted, self.moon, self.judge = hinted, moon, judge
        self.own = Walk(review_hand(deal, hinted, moon, judge))
        self.sharps_deal = played_by_sharp(deal, self.levels, judge)

    @cached_property
    def sharps(self) -> Walk:
        return Walk(review_hand(self.sharps_deal, judge=self.judge))
