"""The state of a game near its end, as clauses. They count the points taken in this hand."""

from ..game import NAMES, SEATS, Card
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


def loses_the_game(s: Scene, card: Card) -> bool:
    """Whether this card, unlike the hint, takes the trick's winner out while you are behind."""
    return (
        _ends_it(s, card) and not _ends_it(s, s.hinted[0]) and s.standing[0] > min(_after(s, card))
    )


def misses_the_win(s: Scene, card: Card) -> bool:
    hinted = s.hinted[0]
    return (
        _ends_it(s, hinted) and not _ends_it(s, card) and s.standing[0] < min(_after(s, hinted)[1:])
    )


def _after(s: Scene, card: Card) -> list[int]:
    stake = s.trick.points + card.points
    return [total + stake * (seat == s.trick.winner) for seat, total in enumerate(s.standing)]


def _ends_it(s: Scene, card: Card) -> bool:
    if not s.trick or card in s.takers:
        return False
    return max(s.standing) < s.view.rules.target <= max(_after(s, card))
