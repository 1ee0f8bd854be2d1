"""Answers "Why not this card?": what is wrong with a choice, set against the hint."""

from dataclasses import dataclass
from functools import partial
from html import escape

from ..game import QUEEN, Card, Cards, CardsLike, IllegalMove, View
from ..judge import Judge
from .causes import Cause, Kind, cause_of
from .clauses import the
from .drawbacks import Fault, faults
from .options import JUDGE_ERROR, option_for
from .phrases import percent, sentences
from .scene import Scene, scene

NOTICEABLE = 0.1  # a change in a chance
_LATER = Fault("would leave you worse placed for the rest of the hand")


@dataclass(frozen=True)
class Contrast:
    cards: tuple[Card, ...]
    regret: float
    label: str  # the cost, for a chip
    loss: str  # and in words
    reason: str  # against the hint, with the cost
    drawback: str = ""  # of these cards alone: it does not name the hint
    cause: Kind | None = None  # None if the cost is too small to matter
    culprit: Card | None = None  # the card that goes on to win the points or lose the moon

    def __str__(self) -> str:
        return self.reason

    def _repr_html_(self) -> str:
        return f"{Cards(self.cards)._repr_html_()}<p>{escape(self.reason)}</p>"


def why_not(view: View, cards: CardsLike, judge: Judge | None = None) -> Contrast:
    """How one legal card, or three for the pass, compares with the hint."""
    s = scene(view, judge)
    chosen = legal_choice(s, cards)
    option = option_for(s, chosen)
    answer = partial(Contrast, option.cards, option.regret, option.label, option.loss)
    if chosen == s.hinted:
        return answer("That is just what Sharp would choose.")
    if not option.label:
        return answer(f"Nothing is wrong with it: Sharp rates it as highly as {the(s.hinted)}.")
    cause = cause_of(s, chosen)
    found = list(faults(s, chosen, cause))
    subject = f"The {chosen[0]}" if view.play else "That pass"
    drawback = (_veiled(found, s.hinted[0]) if view.play else found[0]).said_of(subject)
    verdict = f"Against {the(s.hinted)}, it gives up {option.loss}."
    if option.regret < JUDGE_ERROR:
        return answer(f"It is a fair choice, and the difference is small. {verdict}", drawback)
    reason = sentences(found[0].said_of(subject), _forecast(s, chosen, cause), verdict)
    return answer(reason, drawback, cause.kind, found[0].culprit)


def _veiled(found: list[Fault], hinted: Card) -> Fault:
    """The first fault that can be told without naming the hint."""
    fault = next((each for each in found if str(hinted) not in each.what), _LATER)
    return fault._replace(how="") if str(hinted) in fault.how else fault


def _forecast(s: Scene, cards: Cards, cause: Cause) -> str:
    """The chance that the cause moves, where the fault has not made it certain."""
    worse, better = s.price(cards), s.price(s.hinted)
    # A sure queen costs well under 13 if she was likely anyway, and that needs saying.
    open_question = worse.queen_risk < 1 or better.queen_risk >= 0.25
    if cause.kind == "your moon" and worse.own_moon > 0:
        what, now, then = "your chance of a moon", better.own_moon, worse.own_moon
    elif cause.kind == "their moon":
        what, now, then = "the chance of that moon", better.moon_risk, worse.moon_risk
    elif cause.by_the_queen and QUEEN not in s.trick.cards and open_question:
        what, now, then = "your chance of taking the queen", better.queen_risk, worse.queen_risk
    else:
        return ""
    if abs(then - now) < NOTICEABLE / (1 if cause.kind == "card" else 2):
        return ""
    moves = "rises" if then > now else "falls"
    return f"Among good players, {what} {moves} from {percent(now)} to {percent(then)}."


def legal_choice(s: Scene, cards: CardsLike) -> Cards:
    chosen = Cards(cards)
    if chosen.mask in s.prices:
        return chosen
    if missing := chosen - s.hand:
        raise IllegalMove(f"The {missing[0]} is not in this hand.")
    if s.view.play is None:
        raise IllegalMove(f"A pass is exactly three cards, not {len(chosen)}.")
    objection = len(chosen) == 1 and s.view.objection(chosen[0])
    raise IllegalMove(objection or f"A play is one card, not {len(chosen)}.")
