"""Does “points lost a hand” rank the levels in order? python -m tools.check_measure"""

import argparse
from itertools import pairwise

import numpy as np
from tqdm import trange

from hearts_tutor.bots import LEVELS

from .ladder import reviewed

DRAWS = 10_000


def measured(level: str, number: int) -> tuple[float, float]:
    """The points lost and the score in one hand against three Steady friends."""
    review = reviewed(level, number)
    return review.points_lost, review.scores[0]


def report(results: np.ndarray, hands: int) -> None:
    """`results` has a row for each level, weakest first, and a column for each deal."""
    draws = np.random.default_rng(0).integers(results.shape[1], size=(len(LEVELS), DRAWS, hands))
    for name, picks in (("the same", draws[[0] * len(LEVELS)]), ("different", draws)):
        means = [row[pick].mean(axis=1) for row, pick in zip(results, picks, strict=True)]
        ordered = np.array([weaker > stronger for weaker, stronger in pairwise(means)])
        pairs = ", ".join(f"{share:.0%}" for share in ordered.mean(axis=1))
        print(f"  in order on {name} {hands} deals: {ordered.all(axis=0).mean():.0%} ({pairs})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="played by each level")
    parser.add_argument(
        "--hands", type=int, nargs="+", default=[20, 50], help="drawn for a ranking"
    )
    args = parser.parse_args()
    results = [[measured(level, n) for level in LEVELS] for n in trange(args.deals, disable=None)]
    for name, table in zip(["Points lost", "Score"], np.array(results).T, strict=True):
        print(f"{name} a hand (in brackets, each level against the next)")
        print(
            "  mean:", ", ".join(map("{} {:.2f}".format, LEVELS, table.mean(axis=1), strict=True))
        )
        for hands in args.hands:
            report(table, hands)


if __name__ == "__main__":
    main()
