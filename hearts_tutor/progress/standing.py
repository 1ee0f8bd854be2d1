"""Which level a learner plays like, how sure that is, and what the next level does better."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from ..course import THEMES
from .ladder import ladder
from .records import Hand
from .statistics import RECENT_HANDS, leaks
from .store import Store

LEAST_HANDS = 5
LEAST_UNAIDED = 0.75  # of a hand's choices: hints are taken on the hard ones, which would flatter
SPREADS = 1.645  # the range holds the truth nine times in ten


class Standing(NamedTuple):
    """Points lost a hand, with the range in which the learner's true figure probably lies."""

    hands: int
    lost: float
    least: float
    most: float
    themes: dict[str, float]

    @property
    def level(self) -> str:
        return nearest_level(self.lost)

    @property
    def bounds(self) -> tuple[str, str]:
        """The weakest and the strongest level that the learner may really play like."""
        return nearest_level(self.most), nearest_level(self.least)

    @property
    def headline(self) -> str:
        is_sure = len(set(self.bounds)) == 1
        return f"{'You play' if is_sure else 'So far, you play most'} like {self.level.title()}"

    @property
    def next_level(self) -> str | None:
        levels = list(ladder().levels)
        return next(iter(levels[levels.index(self.level) + 1 :]), None)

    @property
    def gaps(self) -> dict[str, float]:
        """What each theme loses beyond the next level's figure, the most first."""
        theirs = ladder().levels[self.next_level or self.level].themes
        gaps = {theme: lost - theirs.get(theme, 0) for theme, lost in self.themes.items()}
        return {theme: gaps[theme] for theme in sorted(gaps, key=lambda theme: -gaps[theme])}


class Summary(NamedTuple):
    """A learner in a few words, such as "Steady" or "Gentle to Steady". Empty, if not known."""

    level: str
    leak: str


def nearest_level(lost: float) -> str:
    levels = ladder().levels
    return min(levels, key=lambda name: abs(levels[name].lost - lost))


def telling_hands(store: Store) -> list[Hand]:
    """The latest hands that were played with little or no help."""
    hands = store.hands(RECENT_HANDS)
    return [hand for hand in hands if hand.unaided and _unaided_share(hand) >= LEAST_UNAIDED]


def standing_from(hands: Sequence[Hand]) -> Standing | None:
    if len(hands) < LEAST_HANDS:
        return None
    played = sum(map(_unaided_share, hands))
    themes: dict[str, float] = defaultdict(float)
    for choice in (choice for hand in hands for choice in hand.unaided):
        if choice.regret and choice.theme in THEMES:
            themes[choice.theme] += choice.regret / played
    lost = sum(hand.lost for hand in hands) / played
    # Losses come like a count of accidents, so this is the score interval for a Poisson mean.
    unit = SPREADS**2 * ladder().dispersion / played
    middle, reach = lost + unit / 2, sqrt(unit * (lost + unit / 4))
    return Standing(len(hands), lost, max(middle - reach, 0), middle + reach, dict(themes))


def summary(store: Store) -> Summary:
    """The learner's level and worst leak, for a teacher's list."""
    standing, found = standing_from(telling_hands(store)), leaks(store)[0]
    levels = dict.fromkeys(standing.bounds if standing else ())
    return Summary(" to ".join(map(str.title, levels)), found[0].name if found else "")


def _unaided_share(hand: Hand) -> float:
    return len(hand.unaided) / len(hand.decisions)
