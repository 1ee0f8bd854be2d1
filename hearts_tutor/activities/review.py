"""Stepping through a finished hand, as the learner played it or as Sharp would have."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..coach.review import Decision, HandReview, played_by_sharp, review_hand
from ..game import Cards, Deal, HeartsError


@dataclass(frozen=True)
class Step:
    """One of seat 0's turns: the pass, or a trick."""

    before: Deal
    played: Cards
    decision: Decision | None  # None where there was no real choice


def steps_of(review: HandReview) -> tuple[Step, ...]:
    decisions = {decision.at: decision for decision in review.decisions}
    return tuple(
        Step(before, Cards(move), decisions.get(at))
        for at, (before, move) in enumerate(review.deal.history())
        if before.turn == 0
    )


class Walkthrough:
    """Opens at the costliest moment, with the other hands hidden as they were."""

    def __init__(
        self,
        deal: Deal,
        hinted: Collection[int] = (),
        levels: str | Sequence[str] = "steady",
        moon: str | None = None,
    ) -> None:
        given = levels.split() if isinstance(levels, str) else levels
        if len(given) not in (1, 3):
            raise HeartsError(f"Give one level for all the friends, or three, not {len(given)}.")
        self.levels = tuple(given) * (3 // len(given))
        self.review = review_hand(deal, hinted, moon)
        self.sharps_deal = played_by_sharp(deal, self.levels)
        self.own_steps = steps_of(self.review)
        self.place = next(map(self.place_of, self.review.costliest), 0)
        self.face_up = False
        self.watching_sharp = False

    @cached_property
    def _sharps_steps(self) -> tuple[Step, ...]:
        return steps_of(review_hand(self.sharps_deal))

    @property
    def deal(self) -> Deal:
        return self.sharps_deal if self.watching_sharp else self.review.deal

    @property
    def steps(self) -> tuple[Step, ...]:
        return self._sharps_steps if self.watching_sharp else self.own_steps

    @property
    def step(self) -> Step:
        return self.steps[self.place]

    def place_of(self, decision: Decision) -> int:
        return [step.decision for step in self.own_steps].index(decision)

    def go(self, place: int) -> None:
        self.place = min(max(int(place), 0), len(self.own_steps) - 1)
