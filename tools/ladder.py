"""Measures what each level loses a hand, and rates the drills: python -m tools.ladder"""

import argparse
import random
from collections import defaultdict
from pathlib import Path
from statistics import fmean, variance

import msgspec
from msgspec.structs import replace
from tqdm import tqdm

from hearts_tutor import Deal, bot
from hearts_tutor.bots import LEVELS, play_out
from hearts_tutor.coach.review import HandReview, review_hand
from hearts_tutor.course.drills import MINED_THEMES, drills, find_drill
from hearts_tutor.game import passing_for
from hearts_tutor.progress import ladder
from hearts_tutor.progress.ratings import MODEL
from tools.panel import learners

FILE = Path(ladder.__file__).with_name(ladder.FILE_NAME)
STEADY_RATING = 1200  # which fixes the scale
BLURS = (16, 8, 4, 2)  # points by which a member of the panel misjudges each card
SITTINGS = 6


def reviewed(level: str, number: int) -> HandReview:
    """One hand by this level, against three Steady friends."""
    deal = Deal.shuffled(f"measure {number}", passing_for(number))
    return review_hand(play_out(deal, [bot(level), *[bot("steady")] * 3]))


def _by_theme(reviews: list[HandReview]) -> dict[str, float]:
    lost: dict[str, float] = defaultdict(float)
    for decision in (decision for review in reviews for decision in review.decisions):
        lost[decision.hint.theme] += decision.counted / len(reviews)
    return {theme: round(lost[theme], 2) for theme in sorted(lost)}


def rate_drills(ids: list[str]) -> dict[str, int]:
    """A panel sits every drill several times. Both its members and the drills end up rated."""
    rng, panel = random.Random(0), learners(*BLURS)
    games = [
        (name, drill.id, solve(drill.view, rng) in drill.accept)
        for drill in map(find_drill, tqdm(ids, "drills", disable=None))
        for name, solve in [*panel.items()] * SITTINGS
    ]
    rng.shuffle(games)
    ratings = {name: MODEL.rating(0, 400) for name in [*panel, *ids]}
    for name, id, right in games:
        sides = [[ratings[name]], [ratings[id]]]
        [[ratings[name]], [ratings[id]]] = MODEL.rate(sides, ranks=[1 - right, 0 + right], tau=1e-3)
    shift = STEADY_RATING - ratings["steady"].mu
    return {name: round(rating.mu + shift) for name, rating in ratings.items()}


def _play(deals: int) -> tuple[dict[str, ladder.Level], float]:
    """What each level loses a hand, and how widely that varies."""
    levels, dispersions = {}, []
    for level in LEVELS[:-1]:
        reviews = [reviewed(level, number) for number in tqdm(range(deals), level, disable=None)]
        lost = [review.points_lost for review in reviews]
        levels[level] = ladder.Level(round(fmean(lost), 2), _by_theme(reviews), None)
        dispersions.append(variance(lost) / fmean(lost))
    levels[LEVELS[-1]] = ladder.Level(0, {}, None)  # it is the standard
    return levels, round(max(dispersions), 2)


def measure(deals: int) -> ladder.Ladder:
    mined = [drill for theme in MINED_THEMES for drill in drills(theme)]
    ratings = rate_drills([drill.id for drill in mined])
    known = ladder.ladder()
    levels, dispersion = _play(deals) if deals else (known.levels, known.dispersion)
    return ladder.Ladder(
        levels={name: replace(level, rating=ratings.get(name)) for name, level in levels.items()},
        dispersion=dispersion,
        difficulties={
            step: round(fmean(ratings[drill.id] for drill in mined if drill.difficulty == step))
            for step in sorted({drill.difficulty for drill in mined})
        },
        drills={drill.id: ratings[drill.id] for drill in mined},
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--deals", type=int, default=1000, help="played by each level; 0 only rates the drills"
    )
    found = measure(parser.parse_args().deals)
    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(found), indent=1) + b"\n")
    for name, level in found.levels.items():
        print(f"{name:8} loses {level.lost:.2f} a hand; drill rating {level.rating}")
    print(f"dispersion {found.dispersion}; drills by difficulty {found.difficulties}")


if __name__ == "__main__":
    main()
