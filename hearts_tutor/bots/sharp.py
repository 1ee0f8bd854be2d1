"""How Canny and Sharp decide: the techniques propose, and Sharp's judge has the last word."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ..game import Card, Cards, View
from ..judge import Judge, Price
from ..judge.stakes import swing
from .players import Level, require_choice
from .techniques import Plan, Proposal, Situation, pass_proposal, proposals
from .techniques.aims import plan_with_judge
from .techniques.moons import plan_by_rule_of_thumb

MARGIN = 0.03  # a proposal may fall this many points short of the best choice
FORCED, NOTHING_LEFT = "forced", "nothing left"


class Decision(NamedTuple):
    cards: Cards
    technique: str | None
    situation: Situation


def decide_by_technique(view: View) -> Decision:
    s = Situation(view, plan_by_rule_of_thumb(view))
    any_card = Proposal(Cards(s.legal.lowest), None)
    return Decision(*(_no_choice(s) or next(proposals(s), any_card)), s)


@lru_cache(maxsize=32)
def decide_with_judge(view: View, judge: Judge) -> Decision:
    if no_choice := _no_choice(s := Situation(view, Plan())):
        return Decision(*no_choice, s)
    priced = judge.prices(view)
    close = [mask for mask, price in priced.items() if _is_close(price)]
    close.sort(key=lambda mask: priced[mask].shortfall)
    s = Situation(view, plan_with_judge(s, judge))
    offers = proposals(s) if view.play else (pass_proposal(s, Cards.from_mask(m)) for m in close)
    accepted = (offer for offer in offers if offer.technique and offer.cards.mask in close)
    return Decision(*next(accepted, Proposal(Cards.from_mask(close[0]), None)), s)


def _is_close(price: Price) -> bool:
    """Where little of the game is still at stake, a small shortfall may be all of it."""
    stake = 1 if price.win_chance is None else swing(price.win_chance)
    return price.shortfall <= MARGIN * stake and not price.outclassed


def _no_choice(s: Situation) -> Proposal | None:
    if s.view.play is None:
        return None
    if s.equals(s.legal[0]) == s.legal:
        return Proposal(Cards(s.legal[-1]), FORCED)
    if s.view.play.settled(s.view.rules):
        return Proposal(Cards(s.legal.highest), NOTHING_LEFT)
    return None


@dataclass(frozen=True)
class Thoughtful(Level):
    """A player who remembers the hand."""

    decide: Callable[[View], Decision]

    def choose_pass(self, view: View) -> tuple[Card, ...]:
        require_choice(view, "passing")
        return tuple(self.decide(view).cards)

    def choose_card(self, view: View) -> Card:
        require_choice(view, "playing")
        return self.decide(view).cards[0]
