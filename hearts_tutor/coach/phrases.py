"""Small pieces of English that the coach and the pages share."""

from collections.abc import Iterable

from ..game import NAMES, OTHERS, QUEEN, SEATS, Trick, View

NUMBERS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()


def listed(things: Iterable[object], joiner: str = "and") -> str:
    *most, last = map(str, things)
    return f"{', '.join(most)} {joiner} {last}" if most else last


def names(seats: Iterable[int], joiner: str = "and") -> str:
    return listed((NAMES[seat] for seat in seats), joiner)


def sentences(*parts: object) -> str:
    """The parts that are there, each starting with a capital."""
    return " ".join(part[0].upper() + part[1:] for part in parts if part and isinstance(part, str))


def some(count: int, noun: str) -> str:
    return f"{NUMBERS[count]} {noun}{'' if count == 1 else 's'}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def points(count: int) -> str:
    return f"{count or 'no'} point{'' if count == 1 else 's'}".replace("-", "−")


def about(cost: float) -> str:
    """A price, no more exactly than the judge knows it."""
    if cost < 0.75:
        return "about half a point" if cost >= 0.35 else "a fraction of a point"
    return f"about {points(round(cost))}" if cost >= 2.75 else f"about {_halves(cost)}"


def _halves(cost: float) -> str:
    return ("1 point", "1½ points", "2 points", "2½ points")[round(2 * cost) - 2]


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def does(seat: int, verb: str) -> str:
    return f"{verb}s" if seat else verb


def queen_whereabouts(view: View) -> str:
    """What is certain about the Q♠, as a sentence."""
    if QUEEN in view.hand:
        return "You hold the Q♠."
    if QUEEN in view.trick.cards:
        return "The Q♠ is on the table."
    for seat in SEATS:
        if QUEEN in view.taken[seat]:
            return f"{NAMES[seat]} took the Q♠."
    return f"{names(view.holders(QUEEN) or OTHERS, 'or')} has the Q♠."


def tell_trick(trick: Trick) -> str:
    leader, winner = trick.leader, trick.winner
    led = f"{NAMES[leader]} {does(leader, 'lead')} the {trick.cards[0]}"
    won = f"{does(winner, 'take')} {points(trick.points)}" if trick.points else does(winner, "win")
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
