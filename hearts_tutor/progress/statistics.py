"""What the stored hands and answers add up to. Choices made with a hint are left out."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from ..coach import title_of
from ..course import THEMES, lesson_for
from .store import EARLIEST, Store

RECENT_HANDS = 100
RECENT_ANSWERS = 20
MOST_POINTS = 30
_FIRST_TRIES = f"FROM answers WHERE first_try AND theme = ? AND kind != 'teacher' AND {EARLIEST}"


class Run(NamedTuple):
    """Some hands or answers in a row: when the last was, how many there are, and their mean."""

    at: float
    size: int
    mean: float


class Leak(NamedTuple):
    """What one technique costs: points a hand, and how many of its choices lost any."""

    technique: str | None
    theme: str
    points: float
    missed: int
    choices: int

    @property
    def name(self) -> str:
        if self.technique:
            return title_of(self.technique)
        return f"{lesson_for(self.theme).title}: finer judgement"


def points_lost(store: Store) -> list[Run]:
    """Points lost a hand, from the first hand to the latest."""
    rows = store.rows("SELECT at, lost FROM hands WHERE lost NOT NULL ORDER BY at")
    return _runs(rows, min(len(rows) // 10 + 1, 10))  # single hands would chart mostly noise


def accuracy(store: Store) -> dict[str, list[Run]]:
    """For each theme, the share of questions answered right at the first try and without help."""
    query = f"SELECT at, correct AND NOT helped {_FIRST_TRIES} ORDER BY at"
    return {theme: runs for theme in THEMES if (runs := _runs(store.rows(query, theme), 5))}


def recent_results(store: Store, theme: str) -> list[bool]:
    """Whether each of the latest questions on a theme was right without help, oldest first."""
    query = f"SELECT correct AND NOT helped {_FIRST_TRIES} ORDER BY at DESC LIMIT ?"
    return [bool(right) for (right,) in reversed(store.rows(query, theme, RECENT_ANSWERS))]


def leaks(store: Store) -> tuple[list[Leak], int]:
    """The techniques that lost points lately, the worst first, and how many hands that is over."""
    hands = [hand for hand in store.hands(RECENT_HANDS) if hand.unaided]
    regrets = defaultdict(list)
    for hand in hands:
        for choice in hand.unaided:
            regrets[choice.technique, choice.theme].append(choice.regret)
    found = [
        Leak(technique, theme, sum(lost) / len(hands), sum(map(bool, lost)), len(lost))
        for (technique, theme), lost in regrets.items()
        if any(lost) and theme in THEMES
    ]
    return sorted(found, key=lambda leak: -leak.points), len(hands)


def _runs(rows: Sequence[tuple[float, float]], least: int) -> list[Run]:
    """Cut timed values into even runs of `least` or more, few enough to chart."""
    if not rows:
        return []
    count = max(1, min(len(rows) // least, MOST_POINTS))
    cuts = pairwise(len(rows) * part // count for part in range(count + 1))
    return [
        Run(rows[end - 1][0], end - start, fmean([value for _, value in rows[start:end]]))
        for start, end in cuts
    ]
