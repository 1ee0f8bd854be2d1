"""Reading the table: what is certain about the hidden cards, what is likely, and the evidence."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from ..game import NAMES, OTHERS, QUEEN, Suit, View
from ..judge import Judge
from .clauses import the
from .odds import PROBABLE, Odds
from .phrases import queen_whereabouts
from .tells import Turn, queen_tells, shortness_tells, turns

LIKELIEST = 0.45
MOST_GUESSES = 4


@dataclass(frozen=True)
class TableReading:
    text: str
    evidence: str = ""
    chance: float = 1  # among good players

    @property
    def certain(self) -> bool:
        return self.chance == 1

    def __str__(self) -> str:
        return f"{self.text} {self.evidence}".strip()

    def _repr_html_(self) -> str:
        return f"<p>{escape(self.text)} <small>{escape(self.evidence)}</small></p>"


class Readings(tuple[TableReading, ...]):
    __slots__ = ()

    def _repr_html_(self) -> str:
        return "".join(reading._repr_html_() for reading in self)


def readings(view: View, judge: Judge | None = None) -> Readings:
    """What is certain, then what is likely."""
    likely = guesses(view, judge)
    return Readings((*certainties(view), *likely))


def certainties(view: View) -> tuple[TableReading, ...]:
    return TableReading(queen_whereabouts(view), _queen_proof(view)), *_voids(view), *_passed(view)


def guesses(view: View, judge: Judge | None = None) -> tuple[TableReading, ...]:
    """The likeliest things about the hidden cards. A guess is given only with evidence for it."""
    odds = Odds(view, judge)
    if view.phase != "playing":
        return ()
    likely = (*_queen_guess(odds), *sorted(_suit_guesses(odds), key=lambda each: -each.chance))
    return likely[:MOST_GUESSES]


def _queen_proof(view: View) -> str:
    return "You passed her." if QUEEN in view.passed & view.out and view.play else ""


def _voids(view: View) -> Iterator[TableReading]:
    for seat in OTHERS:
        throws = {turn.led: turn for turn in reversed(turns(view, seat)) if turn.threw}
        for suit, turn in sorted(throws.items()):
            if view.out.of(suit) and view.hand_sizes[seat]:
                yield TableReading(
                    f"{NAMES[seat]} has no {suit}.",
                    f"{NAMES[seat]} threw the {turn.card} on {suit} in trick {turn.number}.",
                )


def _passed(view: View) -> Iterator[TableReading]:
    if view.play and view.receiver and (held := (view.passed & view.out) - QUEEN):
        them = "it" if len(held) == 1 else "them"
        yield TableReading(
            f"{NAMES[view.receiver]} still holds {the(held)}.", f"You passed {them}."
        )


def _queen_guess(odds: Odds) -> Iterator[TableReading]:
    suspect = odds.queen_suspect
    chance = odds.holds(suspect, QUEEN)
    even = 1 / max(len(odds.view.holders(QUEEN)), 1)
    if max(LIKELIEST, even + 0.08) <= chance < 1 and (tell := next(queen_tells(odds, suspect), "")):
        has = "probably has" if chance >= PROBABLE else "is the likeliest to have"
        yield TableReading(f"{NAMES[suspect]} {has} the Q♠.", tell, chance)


def _suit_guesses(odds: Odds) -> Iterator[TableReading]:
    view = odds.view
    for seat in OTHERS:
        played = turns(view, seat)
        for suit in Suit:
            if view.possible[seat].of(suit) and (guess := _suit_guess(odds, seat, played, suit)):
                yield guess


def _suit_guess(odds: Odds, seat: int, played: list[Turn], suit: Suit) -> TableReading | None:
    view, name = odds.view, NAMES[seat]
    tell = next(shortness_tells(view, seat, played, suit), "")
    if tell and len(view.out.of(suit)) >= 2 and PROBABLE <= (void := odds.void(seat, suit)) < 1:
        return TableReading(f"{name} is probably out of {suit}.", tell, void)
    if (
        tell
        and len(view.out.of(suit)) >= 5
        and PROBABLE <= (short := odds.one_at_most(seat, suit)) < 1
    ):
        return TableReading(f"{name} probably has one {suit.singular} at most.", tell, short)
    for turn in reversed(played):
        if turn.led is not suit or turn.threw or not turn.best:
            continue
        if turn.card < turn.best:
            gap = view.out.above(turn.card).below(turn.best) - QUEEN
            guess = (
                f"{name} probably has no {suit.singular} between the {turn.card} and the "
                f"{turn.best}."
            )
            tell = (
                f"{name} ducked with the {turn.card} in trick {turn.number}, and good players "
                "duck as high as they can."
            )
        elif turn.points:
            gap = view.out.below(turn.best)
            guess = f"{name} probably has no {suit.singular} under the {turn.best}."
            tell = f"{name} went over it in trick {turn.number}, with points at stake."
        else:
            continue
        if len(gap) >= 2 and PROBABLE + 0.1 <= (none := odds.holds_none(seat, gap)) < 1:
            return TableReading(guess, tell, none)
    return None
