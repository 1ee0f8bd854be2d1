"""Things that the others have done which give their cards away, as sentences of evidence."""

from collections.abc import Iterator
from typing import NamedTuple

from ..game import NAMES, OTHERS, QUEEN, Card, Suit, Trick, View
from .clauses import the
from .odds import Odds


class Turn(NamedTuple):
    number: int  # of the trick, from 1
    card: Card
    before: Trick

    @property
    def led(self) -> Suit:
        return self.before.suit if self.before else self.card.suit

    @property
    def threw(self) -> bool:
        return self.card.suit is not self.led

    @property
    def best(self) -> Card | None:
        return self.before.best if self.before else None

    @property
    def points(self) -> int:
        return self.before.points


def turns(view: View, seat: int) -> list[Turn]:
    return [
        Turn(number, trick.cards[place], Trick(trick.leader, trick.cards[:place]))
        for number, trick in enumerate((*view.tricks, view.trick), 1)
        if (place := (seat - trick.leader) % 4) < len(trick)
    ]


def queen_tells(odds: Odds, suspect: int) -> Iterator[str]:
    """Evidence for the suspect, or against another seat that could hold her. Strongest first."""
    view = odds.view
    cleared = [seat for seat in OTHERS if seat != suspect and 0 < odds.holds(seat, QUEEN) < 0.3]
    for turn in turns(view, suspect):
        if turn.card > QUEEN and turn.card.suit is turn.led is Suit.SPADES and len(turn.before) < 3:
            yield (
                f"{NAMES[suspect]} played the {turn.card} in trick {turn.number}, with no fear of "
                "her falling on it."
            )
    for seat in cleared:
        for turn in turns(view, seat):
            if turn.threw and turn.number > 1:
                yield (
                    f"{NAMES[seat]} could have thrown her in trick {turn.number}, and threw the "
                    f"{turn.card}."
                )
            elif turn.best and turn.led is Suit.SPADES and turn.card < QUEEN < turn.best:
                yield (
                    f"{NAMES[seat]} did not drop her under the {turn.best} in trick {turn.number}."
                )
    for seat in cleared:
        for turn in turns(view, seat):
            if not turn.before and turn.led is Suit.SPADES and turn.card < QUEEN:
                yield (
                    f"{NAMES[seat]} led spades in trick {turn.number}, which the queen's holder "
                    "seldom does."
                )
    leads = [turn for turn in turns(view, suspect) if not turn.before and turn.number > 1]
    if leads and all(turn.led is not Suit.SPADES for turn in leads):
        yield (
            f"{NAMES[suspect]} led {leads[0].led} in trick {leads[0].number}, and has never led "
            "spades."
        )
    if view.passed and view.receiver in cleared:
        yield (
            f"You did not pass her to {NAMES[view.receiver or 0]}, and a player who is dealt her "
            "often passes her on."
        )


def shortness_tells(view: View, seat: int, played: list[Turn], suit: Suit) -> Iterator[str]:
    name = NAMES[seat]
    given = view.received.of(suit) if seat == view.giver and suit is not Suit.SPADES else ()
    if given and (len(given) > 1 or given[0].rank < 10):
        yield f"{name} passed you {the(given)}, perhaps to run out of them."
    for turn in (turn for turn in reversed(played) if turn.card.suit is suit):
        if turn.card == QUEEN and not turn.threw and turn.best and turn.best < QUEEN:
            yield (
                f"{name} played the Q♠ over the {turn.best} in trick {turn.number}, which nobody "
                "does by choice."
            )
        elif turn.threw and turn.card.rank < 10 and not turn.card.points:
            yield (
                f"{name} threw the {turn.card} in trick {turn.number}, and a low throw often "
                "empties a suit."
            )
        elif turn.best and not turn.threw and turn.card < turn.best:
            if len(view.out.above(turn.card).below(turn.best)) >= 2:
                yield (
                    f"{name} ducked the {turn.best} with only the {turn.card} in trick "
                    f"{turn.number}."
                )
        elif turn.best and not turn.threw and turn.points:
            yield f"{name} went over the {turn.best} in trick {turn.number}, with points at stake."
