"""The table's words for a hand in play. They all come from the learner's view."""

from collections.abc import Sequence

from ...coach import hint, latest_plan, why_not
from ...coach.phrases import points, sentences
from ...course.themed import DEAL_THEMES
from ...game import NAMES, Cards, Suit, Trick, View
from ..shared.bars import cost_bars, danger_bars
from ..shared.coaching import named, show_example, show_hint, show_nudge, show_plan, show_why_not
from ..shared.felt import show_trick
from .contract import Help, LastTrick, PassTo
from .round import Round
from .sitting import Sitting

_GOAL = "Take as few points as you can: each heart is 1, and the Q♠ is 13."
_WAYS = {1: ("←", "on your left"), 2: ("↑", "across the table"), 3: ("→", "on your right")}


def friends(levels: Sequence[str]) -> str:
    titles = [level.title() for level in levels]
    return f"{titles[0]} friends" if len(set(titles)) == 1 else ", ".join(titles)


def heading(round: Round) -> str:
    if round.replay:
        return "The same deal again"
    if round.theme:
        return "A close game" if round.number > 1 else DEAL_THEMES.get(round.theme, "One hand")
    return f"Hand {round.number}"


def pass_to(view: View) -> PassTo | None:
    if view.play or not view.receiver:
        return None
    arrow, where = _WAYS[view.receiver]
    return PassTo(arrow, f"Three cards to {NAMES[view.receiver]}", where)


def last_trick(view: View) -> LastTrick | None:
    if not view.tricks:
        return None
    return LastTrick(show_trick(view.tricks[-1]), _outcome(view.tricks[-1]))


def prompt(view: View) -> str:
    """What the learner is to do now."""
    if view.phase == "over":
        return "The hand is over."
    if view.phase == "passing":
        return f"Pick three cards to pass to {NAMES[view.receiver or 0]}."
    if not view.my_turn:
        return f"{NAMES[view.trick.turn]} is to play."
    if not view.played:
        return "Your lead: open with the 2♣."
    if not view.trick:
        barred = view.hand.of(Suit.HEARTS) - view.legal_cards
        return "Your lead: anything but a heart." if barred else "Your lead: any card you like."
    suit = view.trick.suit
    if view.hand.of(suit):
        return f"Your turn: play a {suit.singular}."
    choice = "any card" if view.legal_cards == view.hand else "one with no points"
    return f"Your turn. No {suit}: play {choice}."


def aside(sitting: Sitting) -> str:
    """What is worth saying under the prompt: at the start of a hand, any house rules too."""
    view, is_first = sitting.view, sitting.round.number == 1
    taps = "Tap a card" if sitting.settings.one_tap else "Tap a card twice"
    is_first_play = is_first and view.play and view.my_turn and len(view.hand) == 13
    return sentences(
        _recap(view),
        is_first and not view.play and _GOAL,
        len(view.hand) == 13 and " ".join(view.rules.unusual),
        is_first_play and f"{taps} to play it, or drag it up.",
        sitting.can_finish and "Every point has fallen, so the rest cannot change the score.",
    )


def _recap(view: View) -> str:
    """What has just happened, where the felt alone may not show it."""
    if view.phase != "playing":
        return ""
    if len(view.hand) == 13:
        if view.giver:
            return f"{NAMES[view.giver]} passed you {view.received}."
        return "" if view.rules.passes == "hold" else "Nobody passes in this hand."
    return _outcome(view.tricks[-1]) if view.tricks else ""


def news(view: View) -> str:
    """The latest play."""
    if not view.played:
        return ""
    trick = view.trick or view.tricks[-1]
    seat, card = list(trick)[-1]
    played = f"{NAMES[seat]} played the {card.name}."
    return f"{played} {_outcome(trick)}" if len(trick) == 4 else played


def _outcome(trick: Trick) -> str:
    return f"{NAMES[trick.winner]} took the last trick, with {points(trick.points)}."


def show_help(sitting: Sitting, with_example: bool) -> Help:
    view, turn, judge, settings = sitting.view, sitting.turn, sitting.judge, sitting.settings
    advice = hint(view, judge) if turn.help else None
    asked = Cards(turn.asked)
    has_plan = view.phase != "over" and (settings.plan or settings.dangers) and sitting.was_helped
    outlook = latest_plan(view, judge) if has_plan and settings.plan else None
    bars = None
    if settings.costs and view.my_turn:
        bars = cost_bars(view, judge)
    elif settings.dangers and has_plan:
        bars = danger_bars(view, judge)
    return Help(
        nudge=show_nudge(advice) if advice and turn.help == "nudge" else None,
        hint=show_hint(advice) if advice and turn.help == "hint" else None,
        why_not=show_why_not(why_not(view, asked, judge)) if asked else None,
        warning=_warning(sitting) if turn.stopped else None,
        example=show_example(view, asked, judge) if asked and with_example else None,
        plan=show_plan(outlook) if outlook else None,
        bars=bars,
    )


def _warning(sitting: Sitting) -> str:
    contrast = why_not(sitting.view, sitting.turn.stopped, sitting.judge)
    doing = "Playing" if sitting.view.play else "Passing"
    return f"{doing} {named(contrast.cards)} gives up {contrast.loss}. {contrast.drawback}"
