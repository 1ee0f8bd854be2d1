"""Rules of thumb. Each looks at a situation and proposes the cards that it would play.

A technique's key in its table is its id. Learners' records hold these ids, so they never change.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...game import Card, Cards
from ...judge import end_is_near
from . import discarding, following, leading, moons, passing, scoring
from .situation import Plan, Situation

type Technique = Callable[[Situation], Iterator[Card]]

__all__ = ["Plan", "Proposal", "Situation", "pass_proposal", "proposals", "techniques"]


class Proposal(NamedTuple):
    cards: Cards
    technique: str | None


def proposals(s: Situation) -> Iterator[Proposal]:
    """What the techniques suggest, the most trusted first."""
    if s.view.play is None:
        yield pass_proposal(s, passing.pass_by_rule_of_thumb(s))
        return
    for id, technique in techniques(s).items():
        for card in technique(s):
            yield Proposal(Cards(card), id)


def pass_proposal(s: Situation, cards: Cards) -> Proposal:
    """A pass is named for its leading idea, but only if a technique accounts for every card."""
    found = [passing.technique_for(s, card, cards) for card in cards]
    leading_idea = next((each for each in passing.TECHNIQUES if each in found), None)
    return Proposal(cards, leading_idea if all(found) else None)


def techniques(s: Situation) -> dict[str, Technique]:
    """Those that bear on this play, by id, the most trusted first."""
    usual = leading if s.leading else following if s.following else discarding
    return {
        **(moons.SHOOTING if s.plan.shooting else {}),
        **(moons.STOPPING if s.plan.wary else {}),
        **(scoring.NEAR_THE_END if end_is_near(s.view.totals, s.view.rules) else {}),
        **scoring.BONUS,
        **usual.TECHNIQUES,
    }
