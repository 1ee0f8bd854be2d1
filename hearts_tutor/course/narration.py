"""Tells the learner what happened in a play-out."""

from ..coach.phrases import does, points
from ..game import NAMES, Deal
from .punishing import Punishment, scores, standings


def tell_punishment(punishment: Punishment, move: str) -> str:
    """`move` is "card" or "pass"."""
    wrong, right = punishment.wrong, punishment.right
    return (
        f"Suppose the hidden cards lie like this, and everyone plays well from here. "
        f"By the end of the hand, {_outcome(wrong)}. After a better {move}, {_outcome(right)}."
    )


def _outcome(deal: Deal) -> str:
    shooter, mine = deal.tally().shooter, scores(deal)[0]
    told = f"you score {points(mine)}" if mine else "you score nothing"
    if shooter == 0:
        told = "you shoot the moon"
    elif shooter is not None:
        told = f"{NAMES[shooter]} takes every point, a moon, so {told}"
    if not any(deal.totals):
        return told
    after = standings(deal)
    if after.winners:
        winner = min(after.winners)
        return f"{told}, and {NAMES[winner] if winner else 'you'} {does(winner, 'win')} the game"
    own, *others = after.totals
    return f"{told}, which leaves you on {own} and your lowest rival on {min(others)}"
