"""Does “points lost a hand” rank the levels in order? python -m tools.check_measure"""

import argparse
from itertools import pairwise
from statistics import fmean, stdev

from tqdm import trange

from hearts_tutor import Deal, bot
from hearts_tutor.bots import LEVELS, play_out
from hearts_tutor.coach.review import review_hand
from hearts_tutor.game import passing_for


def sitting(level: str, trial: int, hands: int) -> tuple[float, float]:
    """The points lost and the score, each a hand, of one level against three Steady friends."""
    players = [bot(level, seed=trial), *[bot("steady")] * 3]
    deals = (Deal.shuffled(f"measure {trial} {hand}", passing_for(hand)) for hand in range(hands))
    reviews = [review_hand(play_out(deal, players)) for deal in deals]
    return fmean(each.points_lost for each in reviews), fmean(each.scores[0] for each in reviews)


def share_in_order(results: list[list[float]], shift: int) -> float:
    """The share of trials in which each level beats the last. A shift gives each its own deals."""
    columns = [row[place * shift :] + row[: place * shift] for place, row in enumerate(results)]
    return fmean(all(a > b for a, b in pairwise(trial)) for trial in zip(*columns, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=100)
    parser.add_argument("--hands", type=int, default=20, help="in each trial, for each level")
    args = parser.parse_args()
    trials = [
        [sitting(level, trial, args.hands) for level in LEVELS]
        for trial in trange(args.trials, disable=None)
    ]
    for column, name in enumerate(["Points lost", "Score"]):
        results = [[trial[place][column] for trial in trials] for place in range(len(LEVELS))]
        print(f"{name} a hand, with the standard deviation of a {args.hands}-hand mean")
        for level, row in zip(LEVELS, results, strict=True):
            print(f"  {level:7}{fmean(row):6.2f} ({stdev(row):.2f})")
        print(f"  in order on the same deals:  {share_in_order(results, 0):.0%}")
        print(f"  in order on different deals: {share_in_order(results, 1):.0%}")


if __name__ == "__main__":
    main()
