"""What to practise: the weakest themes, and how hard their drills should be."""

from collections import defaultdict

from ..coach import THEMES
from .statistics import leaks, recent_results
from .store import Store

MINED_THEMES = THEMES
DRILL_THEMES = (*MINED_THEMES, "counting")
EASIEST, HARDEST = 1, 5
# A step up for three right and a step down for a miss settles where three in four are right.
STEP_UP, STEP_DOWN = 1 / 3, 1
LEAK_WEIGHT = 0.25  # a point lost a hand counts as much as missing a quarter of the questions


def weakest_themes(store: Store) -> list[str]:
    """Up to three themes that the learner has met, the weakest first. Basics make up a pair."""
    lost: dict[str, float] = defaultdict(float)
    for leak in leaks(store)[0]:
        lost[leak.theme] += leak.points
    weakness = {}
    for theme in DRILL_THEMES:
        if (results := recent_results(store, theme)) or lost[theme]:
            misses = (results.count(False) + 1) / (len(results) + 4)  # few answers prove little
            weakness[theme] = misses + LEAK_WEIGHT * lost[theme]
    met = sorted(weakness, key=weakness.__getitem__, reverse=True)
    return met[:3] if len(met) > 1 else list(dict.fromkeys([*met, *DRILL_THEMES]))[:2]


def fitting_difficulty(store: Store, theme: str) -> int:
    level: float = EASIEST
    for right in recent_results(store, theme, limit=60):
        level = min(max(level + (STEP_UP if right else -STEP_DOWN), EASIEST), HARDEST)
    return round(level)
