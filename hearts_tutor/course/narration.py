"""Tells the learner what happened in a trick, and in a play-out."""

from ..game import NAMES, Deal, Trick, View
from .punishing import Punishment, scores, standings


def tell_trick(trick: Trick) -> str:
    leader, winner = trick.leader, trick.winner
    led = f"{NAMES[leader]} {_does(leader, 'lead')} the {trick.cards[0]}"
    won = (
        f"{_does(winner, 'take')} {_points(trick.points)}" if trick.points else _does(winner, "win")
    )
    if winner == leader:
        return f"{led} and {won}."
    return f"{led}. {NAMES[winner]} {won} with the {trick.best}."


def tell_passes(view: View) -> str:
    """What the learner knows of the pass: where it goes, or what went and what came."""
    if view.passing == "hold":
        return "Nobody passed cards in this hand."
    if not view.receiver or not view.giver:
        return ""
    if view.play is None:
        side = "across from you" if view.passing == "across" else f"on your {view.passing}"
        return f"Your three cards go to {NAMES[view.receiver]}, {side}."
    gave = f"You passed {view.passed} to {NAMES[view.receiver]}. " if view.passed else ""
    got = f"{NAMES[view.giver]} passed you {view.received}." if view.received else ""
    return (gave + got).strip()


def tell_punishment(punishment: Punishment, move: str) -> str:
    """`move` is "card" or "pass"."""
    wrong, right = punishment.wrong, punishment.right
    return (
        f"Suppose the hidden cards lie like this, and everyone plays well from here. "
        f"By the end of the hand, {_outcome(wrong)}. After a better {move}, {_outcome(right)}."
    )


def _outcome(deal: Deal) -> str:
    shooter, mine = deal.tally().shooter, scores(deal)[0]
    told = f"you score {_points(mine)}" if mine else "you score nothing"
    if shooter == 0:
        told = "you shoot the moon"
    elif shooter is not None:
        told = f"{NAMES[shooter]} takes every point, a moon, so {told}"
    if not any(deal.totals):
        return told
    after = standings(deal)
    if after.winners:
        winner = min(after.winners)
        return f"{told}, and {NAMES[winner] if winner else 'you'} {_does(winner, 'win')} the game"
    own, *others = after.totals
    return f"{told}, which leaves you on {own} and your lowest rival on {min(others)}"


def _does(seat: int, verb: str) -> str:
    return f"{verb}s" if seat else verb


def _points(count: int) -> str:
    return f"{count} point{'s' * (count != 1)}".replace("-", "−")
