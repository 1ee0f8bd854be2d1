"""What to practise: the weakest themes, and the drill on each that is just hard enough."""

import random
import time
from collections import defaultdict
from collections.abc import Collection

from ..course import LESSONS, lesson_for
from ..course.counting import TRICKS_WATCHED, counting_id
from ..course.drills import DRILL_THEMES, MINED_THEMES, drills
from .placement import lessons_skipped
from .ratings import chance, drill_rating, rating_of
from .records import Kind
from .statistics import leaks, recent_results
from .store import Store

BY_CHOICE = 8  # answers on a theme: more than a placement asks of a lesson beyond the learner
LEAK_WEIGHT = 0.25  # a point lost a hand counts as much as missing a quarter of the questions
AIM = 0.8  # the chance of getting a new drill right
VARIETY = 0.03  # drills whose chances are this close are taken as equally fitting
REST = 7 * 86400  # seconds before a drill may be asked again, unless it falls due
REPEAT = 0.15  # a drill is asked again only where it is this much nearer the aim than a new one


def reached_themes(store: Store) -> list[str]:
    """The themes up to the furthest lesson begun or placed at, and any drilled by choice.

    Someone who only plays has no place in the course, and so has reached them all.
    """
    begun = store.last_tried("exercise").keys()
    furthest = max((one.number for one in LESSONS if begun & {*one.exercise_ids}), default=0)
    if skipped := lessons_skipped(store):
        furthest = max(furthest, skipped + 1)
    return [
        theme
        for theme in DRILL_THEMES
        if not furthest
        or lesson_for(theme).number <= furthest
        or len(recent_results(store, theme)) >= BY_CHOICE
    ]


def weakest_themes(store: Store) -> list[str]:
    """Up to three themes that the learner has met, the weakest first. Basics make up a pair."""
    lost: dict[str, float] = defaultdict(float)
    for leak in leaks(store)[0]:
        lost[leak.theme] += leak.points
    weakness = {}
    for theme in reached_themes(store):
        if (results := recent_results(store, theme)) or lost[theme]:
            misses = (results.count(False) + 1) / (len(results) + 4)  # few answers prove little
            weakness[theme] = misses + LEAK_WEIGHT * lost[theme]
    met = sorted(weakness, key=weakness.__getitem__, reverse=True)
    return met[:3] if len(met) > 1 else list(dict.fromkeys([*met, *DRILL_THEMES]))[:2]


def kind_of(theme: str) -> Kind:
    return "drill" if theme in MINED_THEMES else "counting"


def fitting_drill(store: Store, theme: str, taken: Collection[str] = ()) -> str:
    """The id of a drill that the learner should get right four times in five.

    It is the same until another drill is answered or taken.
    """
    learner, tried = rating_of(store, theme), store.last_tried(kind_of(theme))
    rng, now = random.Random(f"{len(tried)} {len(taken)}"), time.time()
    if theme in MINED_THEMES:
        ids = [drill.id for drill in drills(theme)]
    else:  # the seed's last digit sets the kind of question, so the kinds take turns
        seed = int(rng.random() * 10**8) * 10 + len(taken) % 10
        ids = [counting_id(step, seed) for step in TRICKS_WATCHED]

    def misfit(id: str) -> float:
        staleness = 0 if id not in tried else REPEAT if now - tried[id] > REST else 1
        off = abs(chance(learner, drill_rating(id) or learner.value) - AIM)
        return off + staleness + 2 * (id in taken) + VARIETY * rng.random()

    return min(ids, key=misfit)
