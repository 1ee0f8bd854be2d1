"""Sharp's answer: the hint and the plan, any other choice compared, and every option's price."""

from collections.abc import Iterable

from msgspec import Struct

from ...coach import JUDGE_ERROR, Option, analyse, cost_legend, hint, plan, why_not
from ...coach.phrases import percent
from ...game import NAMES, STANDARD, Card, Cards, View
from ...game.codes import to_code
from ...judge import Judge
from ..shared.bars import cost_bars, danger_bars
from ..shared.coaching import show_example, show_hint, show_plan, show_why_not
from ..shared.felt import codes, show_felt
from ..shared.knowledge import show_knowledge, show_tricks
from .contract import Advice, Answer, BarKind, Price

_BARS = {"cost": cost_bars, "danger": danger_bars}


class Asked(Struct):
    """The position that is answered, and what the learner has open."""

    code: str
    picked: list[str] = []
    bars: BarKind | None = None
    shows_example: bool = False

    @classmethod
    def about(cls, view: View, picked: Iterable[Card] = ()) -> Asked:
        # At the pass, a bar on each of thirteen cards would hide the three that matter.
        return cls(to_code(view), codes(picked), "cost" if view.play else None)


def show_answer(view: View, asked: Asked, judge: Judge) -> Answer:
    return Answer(
        code=asked.code,
        felt=show_felt(view),
        about=_about(view),
        advice=_advice(view, asked, judge) if view.my_turn else None,
        knowledge=show_knowledge(view, judge, view) if view.play else None,
        tricks=show_tricks(view),
    )


def _about(view: View) -> str:
    passing = f"You pass to {NAMES[view.receiver]}." if view.receiver and not view.play else ""
    return f"{passing} {'' if view.rules == STANDARD else view.rules}".strip()


def _advice(view: View, asked: Asked, judge: Judge) -> Advice:
    advice, picked = hint(view, judge), asked.picked
    options = sorted(
        analyse(view, judge), key=lambda each: (set(each.cards) != set(advice.cards), each.regret)
    )
    compares = len(picked) == len(advice.cards) and Cards(picked) != Cards(advice.cards)
    what = "another card" if view.play else "any three cards"
    headings = ["You take the Q♠", "A friend’s moon", "You win the game"]
    return Advice(
        hint=show_hint(advice),
        plan=show_plan(plan(view, judge)),
        bars=_BARS[asked.bars](view, judge) if asked.bars else None,
        picked=picked,
        why_not=show_why_not(why_not(view, picked, judge)) if compares else None,
        invitation=f"Tap {what} to compare with the hint." if options[1:] else "",
        example=show_example(view, picked, judge) if compares and asked.shows_example else None,
        headings=headings[: len(_price(options[0]).chances)],
        prices=[_price(option) for option in options],
        legend=cost_legend(view),
    )


def _price(option: Option) -> Price:
    chances = option.queen_risk, option.moon_risk, option.win_chance
    shown = [percent(chance) for chance in chances if chance is not None]
    return Price(codes(option.cards), option.label or "0", option.regret < JUDGE_ERROR, shown)
