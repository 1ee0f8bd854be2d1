"""What happened in the arena, with 95% intervals that count each duplicate deal once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from math import inf, sqrt
from statistics import fmean
from typing import NamedTuple

from ..game import Tally


class HandRecord(NamedTuple):
    scores: tuple[int, ...]
    tally: Tally


class Sitting(NamedTuple):
    """One hand, or one game, with the sides in one order."""

    sides: tuple[int, ...]
    hands: tuple[HandRecord, ...]
    winners: tuple[int, ...]

    def seats(self, side: int) -> list[int]:
        return [seat for seat, sitter in enumerate(self.sides) if sitter == side]


class Estimate(NamedTuple):
    mean: float
    margin: float  # half the width of the 95% interval

    def __format__(self, spec: str) -> str:
        return f"{self.mean:{spec or '.2f'}} ± {self.margin:{spec or '.2f'}}"

    def __repr__(self) -> str:
        return format(self)


@dataclass(frozen=True, repr=False)
class Results:
    """Sides are numbered in the order of `names`."""

    names: tuple[str, ...]
    rounds: tuple[tuple[Sitting, ...], ...]

    @property
    def hands(self) -> int:
        return sum(len(sitting.hands) for sittings in self.rounds for sitting in sittings)

    def points(self, side: int) -> Estimate:
        """A seat's mean score for a hand."""
        return self._per_hand(side, lambda hand, seat: hand.scores[seat])

    def queens(self, side: int) -> Estimate:
        return self._per_hand(side, lambda hand, seat: hand.tally.queen == seat)

    def moons(self, side: int) -> Estimate:
        return self._per_hand(side, lambda hand, seat: hand.tally.shooter == seat)

    def wins(self, side: int) -> Estimate:
        """The share of whole games that a seat wins: a quarter is an even match."""
        return self._estimate(
            lambda game: ((s in game.winners) / len(game.winners) for s in game.seats(side))
        )

    def lead(self, side: int = 0, over: int = 1, moons: bool = True) -> Estimate:
        """How many points a hand fewer `side` takes, with or without the hands that were moons."""
        return self._estimate(
            lambda sitting: (
                fmean(hand.scores[seat] for seat in sitting.seats(over))
                - fmean(hand.scores[seat] for seat in sitting.seats(side))
                for hand in sitting.hands
                if moons or hand.tally.shooter is None
            )
        )

    def _per_hand(self, side: int, measure: Callable[[HandRecord, int], float]) -> Estimate:
        return self._estimate(
            lambda sitting: (
                measure(h, seat) for h in sitting.hands for seat in sitting.seats(side)
            )
        )

    def _estimate(self, measure: Callable[[Sitting], Iterable[float]]) -> Estimate:
        rounds = [[x for sitting in sittings for x in measure(sitting)] for sittings in self.rounds]
        size = sum(map(len, rounds))
        mean = sum(map(sum, rounds)) / max(size, 1)
        if len(rounds) < 2 or not size:
            return Estimate(mean, inf)
        spread = sum((sum(values) - mean * len(values)) ** 2 for values in rounds)
        return Estimate(mean, 1.96 * sqrt(spread * len(rounds) / (len(rounds) - 1)) / size)

    def __repr__(self) -> str:
        sides, whole_games = range(len(self.names)), bool(self.rounds[0][0].winners)
        columns = [
            ["player", *self.names],
            ["points a hand", *(f"{self.points(side)}" for side in sides)],
            ["takes the Q♠", *(f"{self.queens(side).mean:.1%}" for side in sides)],
            ["shoots the moon", *(f"{self.moons(side).mean:.1%}" for side in sides)],
        ]
        ways = len(self.rounds[0])
        played = f"{len(self.rounds):,} deals, each in {ways} seatings"
        if whole_games:
            columns.append(["wins, per seat", *(f"{self.wins(side):.1%}" for side in sides)])
            played = f"{len(self.rounds) * ways:,} games, in sets of {ways} seatings"
        padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
        table = ["   ".join(row).rstrip() for row in zip(*padded, strict=True)]
        leads = [
            self._verdict(*((0, side) if self.lead(0, side).mean >= 0 else (side, 0)))
            for side in sides[1:]
        ]
        heading = f"{self.hands:,} hands: {played}. ± gives the 95% interval."
        return "\n".join([heading, "", *table, "", *leads]).rstrip()

    def _verdict(self, ahead: int, behind: int) -> str:
        return (
            f"{self.names[ahead]} leads {self.names[behind]} by {self.lead(ahead, behind)} points "
            f"a hand ({self.lead(ahead, behind, moons=False)} without the moons)."
        )

    def _repr_html_(self) -> str:
        return f"<pre>{escape(repr(self))}</pre>"
