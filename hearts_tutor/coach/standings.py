"""The state of a game near its end, as clauses. They count the points taken in this hand."""

from ..game import NAMES, SEATS
from .scene import Scene


def race(s: Scene) -> str:
    lead, rival = s.standing[s.rival] - s.standing[0], NAMES[s.rival]
    if not lead:
        return f"you are level with {rival}"
    return f"you lead {rival} by {lead}" if lead > 0 else f"you are {-lead} behind {rival}"


def nearest_the_end(s: Scene) -> int:
    return max(SEATS, key=s.standing.__getitem__)


def on_the_brink(s: Scene) -> str:
    seat = nearest_the_end(s)
    who = f"{NAMES[seat]} is" if seat else "you are"
    return f"{who} on {s.standing[seat]} in a game to {s.view.rules.target}"
