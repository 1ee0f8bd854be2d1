"""Rules of thumb. Each looks at a situation and proposes the cards that it would play."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...game import Card, Cards
from ...judge import end_is_near
from . import discarding, following, leading, moons, passing, scoring
from .situation import Plan, Situation

Technique = Callable[[Situation], Iterator[Card]]

__all__ = ["Plan", "Proposal", "Situation", "name_of", "pass_proposal", "proposals"]


class Proposal(NamedTuple):
    cards: Cards
    technique: str | None


def name_of(technique: Callable[..., object]) -> str:
    return technique.__name__.replace("_", " ")


def proposals(s: Situation) -> Iterator[Proposal]:
    """What the techniques suggest, the most trusted first."""
    if s.view.play is None:
        yield pass_proposal(s, passing.pass_by_rule_of_thumb(s))
        return
    for technique in _techniques(s):
        for card in technique(s):
            yield Proposal(Cards(card), name_of(technique))


def pass_proposal(s: Situation, cards: Cards) -> Proposal:
    """A pass is named for its leading idea, but only if a technique accounts for every card."""
    found = [passing.technique_for(s, card, cards) for card in cards]
    leading_idea = next((each for each in passing.TECHNIQUES if each in found), None)
    return Proposal(cards, name_of(leading_idea) if leading_idea and all(found) else None)


def _techniques(s: Situation) -> Iterator[Technique]:
    if s.plan.shooting:
        yield from moons.SHOOTING
    if s.plan.wary:
        yield from moons.STOPPING
    if end_is_near(s.view.totals, s.view.rules):
        yield from scoring.NEAR_THE_END
    yield from scoring.BONUS
    if s.leading:
        yield from leading.TECHNIQUES
    else:
        yield from following.TECHNIQUES if s.following else discarding.TECHNIQUES
