"""The learner's rating. Each first answer to a drill is a game against that drill."""

from functools import lru_cache
from typing import NamedTuple

from openskill.models import ThurstoneMostellerFull

from ..course.drills import find_drill
from ..game import HeartsError
from .ladder import ladder
from .store import EARLIEST, Store

RATED_ANSWERS = 150
LEAST_RATED = 5  # answers, before a rating is shown
DRILL_DOUBT = 100  # bots rated the drills, and people find other things hard
THEME_DOUBT = 150  # how far a learner's strength in one theme strays from the rest
# Elo's scale. `tau` lets a rating follow a learner who improves, and `gamma` is Bayes's own rate.
MODEL = ThurstoneMostellerFull(beta=200, tau=12, gamma=lambda *_: 1.0)


class Rating(NamedTuple):
    value: float
    doubt: float  # a standard deviation

    def __str__(self) -> str:
        return f"{round(self.value, -1):.0f}"


type Results = tuple[tuple[float, bool], ...]  # a drill's rating, and whether it was right
NEWCOMER = Rating(1000, 300)


def chance(player: Rating, drill: float) -> float:
    """How likely this player is to get a drill of this rating right."""
    return MODEL.predict_win([[MODEL.rating(*player)], [MODEL.rating(drill, DRILL_DOUBT)]])[0]


@lru_cache(maxsize=16)  # a page asks again with each frame
def after(player: Rating, results: Results) -> Rating:
    rated = MODEL.rating(*player)
    for drill, right in results:
        sides = [[rated], [MODEL.rating(drill, DRILL_DOUBT)]]
        [[rated], _] = MODEL.rate(sides, ranks=[0, 1] if right else [1, 0])
    return Rating(rated.mu, rated.sigma)


def drill_rating(id: str) -> float | None:
    """A drill with no rating of its own has that of its difficulty. None, if there is no such."""
    if id in ladder().drills:
        return ladder().drills[id]
    try:
        step = int(id.split("-")[1]) if id.startswith("count-") else find_drill(id).difficulty
    except HeartsError, ValueError:
        return None
    return ladder().difficulties.get(step)


def rated_results(store: Store, theme: str | None = None) -> Results:
    """The latest first answers to drills, oldest first. A nudged one is not counted as right."""
    query = f"""SELECT item, correct AND NOT helped FROM answers
                WHERE kind IN ('drill', 'counting') AND theme = coalesce(?, theme) AND {EARLIEST}
                ORDER BY at DESC LIMIT ?"""
    rows = reversed(store.rows(query, theme, RATED_ANSWERS))
    return tuple((rating, bool(right)) for id, right in rows if (rating := drill_rating(id)))


def current_rating(store: Store) -> Rating | None:
    """The rating to show, once there are enough answers for one."""
    results = rated_results(store)
    return after(NEWCOMER, results) if len(results) >= LEAST_RATED else None


def rating_of(store: Store, theme: str | None = None) -> Rating:
    """Worked out from the answers, so nothing is stored. A theme starts from the whole."""
    whole = after(NEWCOMER, rated_results(store))
    if theme is None:
        return whole
    return after(Rating(whole.value, max(whole.doubt, THEME_DOUBT)), rated_results(store, theme))
