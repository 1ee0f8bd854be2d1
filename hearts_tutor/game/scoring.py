"""Scoring a hand and ending a game, for any number of players."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import add

from .errors import HeartsError
from .rules import Rules, one_of
from .text import listed_numbers, whole_number

MOON = 26
QUEEN_POINTS = 13
BONUS = -10
MAX_TOTAL = 9999


@dataclass(frozen=True, slots=True)
class Tally:
    """What each player took in a hand: a count of hearts, and who has the Q♠ and the bonus card."""

    hearts: tuple[int, ...]
    queen: int
    bonus: int | None = None

    @property
    def shooter(self) -> int | None:
        return self.queen if self.hearts[self.queen] == 13 else None

    def scores(
        self, rules: Rules, totals: Sequence[int], moon: str | None = None
    ) -> tuple[int, ...]:
        """Each player's score. `moon` is the shooter's choice, where the rules give one."""
        if moon is not None:
            moon = one_of("The shooter's choice", moon, ("others", "shooter"))
        if self.shooter is None:
            return self._scored("")
        if rules.moon == "choice":
            return self._scored(moon or self.suggested_moon(rules, totals))
        if moon not in (None, rules.moon):
            raise HeartsError("Under these rules the shooter does not choose how a moon scores.")
        return self._scored(rules.moon)

    def suggested_moon(self, rules: Rules, totals: Sequence[int], halving: bool = False) -> str:
        """Add 26 to the others, unless only that way loses the game for the shooter."""

        def loses(moon: str) -> bool:
            won = Standings(tuple(totals), rules, halving=halving).after(self._scored(moon)).winners
            return bool(won) and self.shooter not in won

        return "shooter" if loses("others") and not loses("shooter") else "others"

    def _scored(self, moon: str) -> tuple[int, ...]:
        players = range(len(self.hearts))
        if moon == "others":
            scores = [0 if player == self.shooter else MOON for player in players]
        elif moon == "shooter":
            scores = [-MOON if player == self.shooter else 0 for player in players]
        else:
            scores = list(self.hearts)
            scores[self.queen] += QUEEN_POINTS
        if self.bonus is not None:
            scores[self.bonus] += BONUS
        return tuple(scores)


def add_scores(totals: Sequence[int], scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(add, totals, scores, strict=True))


def winners(totals: Sequence[int], rules: Rules, playing_on: bool = False) -> tuple[int, ...]:
    """Who has won, if the game is over. `playing_on`: an earlier hand reached the target, tied."""
    if not playing_on and max(totals) < rules.target:
        return ()
    lowest = tuple(player for player, total in enumerate(totals) if total == min(totals))
    return lowest if len(lowest) == 1 or rules.share_win else ()


@dataclass(frozen=True, slots=True)
class Standings:
    """A game's running totals."""

    totals: tuple[int, ...]
    rules: Rules
    hands_played: int = 0
    target_reached: bool = False
    halving: bool = False  # landing exactly on the target drops a player back by half

    def after(self, scores: Sequence[int]) -> Standings:
        totals = add_scores(self.totals, scores)
        if self.halving:
            totals = tuple(each // 2 if each == self.rules.target else each for each in totals)
        reached = self.target_reached or max(totals) >= self.rules.target
        return Standings(totals, self.rules, self.hands_played + 1, reached, self.halving)

    @property
    def winners(self) -> tuple[int, ...]:
        return winners(self.totals, self.rules, self.target_reached)


def read_totals(totals: str | Iterable[int]) -> tuple[int, ...]:
    """Four game totals, from numbers or from text such as "60, 88, 40, 70"."""
    numbers = [whole_number(each) for each in listed_numbers(totals, 4)]
    found = tuple(each for each in numbers if each is not None and abs(each) <= MAX_TOTAL)
    if not len(found) == len(numbers) == 4:
        raise HeartsError(
            f"The totals must be four whole numbers up to {MAX_TOTAL:,}, not {totals!r:.60}."
        )
    return found
