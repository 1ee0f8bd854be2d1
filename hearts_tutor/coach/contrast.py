"""Answers "Why not this card?": what is wrong with a choice, set against the hint."""

from dataclasses import dataclass
from html import escape

from ..bots.players import require_choice
from ..bots.sharp import decide_with_judge
from ..game import Card, Cards, CardsLike, IllegalMove, View
from ..judge import Judge, Price, shipped_judge
from .drawbacks import pass_drawback, play_drawback
from .expectations import cost_in_words, main_difference
from .options import JUDGE_ERROR
from .phrases import listed, sentences


@dataclass(frozen=True)
class Contrast:
    cards: tuple[Card, ...]
    regret: float
    reason: str  # against the hint, with the cost
    drawback: str  # of these cards alone: it does not name the hint

    def __str__(self) -> str:
        return self.reason

    def _repr_html_(self) -> str:
        return f"{Cards(self.cards)._repr_html_()}<p>{escape(self.reason)}</p>"


def why_not(view: View, cards: CardsLike, judge: Judge | None = None) -> Contrast:
    """How one legal card, or three for the pass, compares with the hint."""
    require_choice(view)
    judge = judge or shipped_judge()
    chosen, priced = Cards(cards), judge.prices(view)
    if chosen.mask not in priced:
        raise IllegalMove(_objection(view, chosen))
    hinted, _, s = decide_with_judge(view, judge)
    best = min(priced.values(), key=lambda price: price.shortfall)  # as the bars measure it
    better, worse = priced[hinted.mask], priced[chosen.mask]
    if chosen == hinted:
        return Contrast(tuple(chosen), 0.0, "That is just what Sharp would choose.", "")
    if worse.shortfall <= better.shortfall:
        reason = f"Nothing is wrong with it: Sharp rates it as highly as the {listed(hinted)}."
        return Contrast(tuple(chosen), 0.0, reason, "")
    fault = (
        play_drawback(s, chosen[0], hinted[0]) if view.play else pass_drawback(s, chosen, hinted)
    )
    drawback = sentences(fault, _forecast(better, worse))
    verdict = f"Against the {listed(hinted)}, Sharp expects it to {cost_in_words(best, worse)}."
    if worse.shortfall < JUDGE_ERROR:
        reason = f"It is a fair choice, and the difference is small. {verdict}"
    else:
        reason = sentences(drawback, verdict)
    plain = "Sharp expects it to leave you with more points by the end of the hand."
    return Contrast(tuple(chosen), worse.shortfall, reason, drawback or plain)


def _forecast(better: Price, worse: Price) -> str:
    difference = main_difference(better, worse)
    return difference and f"By Sharp's estimate, {difference}."


def _objection(view: View, chosen: Cards) -> str:
    if missing := chosen - view.hand:
        return f"The {missing[0]} is not in this hand."
    if view.play is None:
        return f"A pass is exactly three cards, not {len(chosen)}."
    return (
        len(chosen) == 1 and view.objection(chosen[0])
    ) or f"A play is one card, not {len(chosen)}."
