"""Checks that prices come true, on fresh deals, and draws docs/calibration.svg."""

import argparse
import random
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from hearts_tutor import Cards, Deal, analyse, bot
from hearts_tutor.bots import take_turn
from hearts_tutor.coach import Option
from hearts_tutor.game import passing_for
from hearts_tutor.judge.network import MOON_RISK, POINTS, POINTS_PER_UNIT, QUEEN_RISK, WIN

from .training.playouts import play_out

COST_BANDS = (0.1, 0.5, 1, 2, 4, 8, 99)
CHANCE_BANDS = (0, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1.01)
Column = NDArray[np.float64]


def positions(seed: str, near_end: bool) -> Iterator[Deal]:
    """Every real choice of one hand among four Sharps."""
    rng = random.Random(seed)
    totals = rng.sample([rng.randint(74, 99), *(rng.randint(45, 90) for _ in range(3))], 4)
    deal = Deal.shuffled(
        seed, passing_for(rng.randrange(4)), totals=totals if near_end else [0] * 4
    )
    while not deal.settled:
        if len(deal.legal_cards) > 1:
            yield deal
        deal = take_turn(deal, bot("sharp"))


def sample(hand: int, near_end: bool, pass_only: bool) -> list[tuple[Deal, list[Option]]]:
    """Each position with its best option first, then its other cards or a dozen other passes."""
    rng, found = random.Random(hand), []
    for deal in positions(f"held out {hand} {near_end} {pass_only}", near_end):
        if pass_only and deal.phase != "passing":
            break
        best, *rest = analyse(deal.view(deal.turn))
        if deal.phase == "passing":
            rest = [*rng.sample(rest[:20], 6), *rng.sample(rest[20:], 6)]
        found.append((deal, [best, *{option.cost: option for option in rest}.values()]))
    return found


def measure(
    hands: int, near_end: bool = False, pass_only: bool = False
) -> tuple[int, dict[str, Column]]:
    """The number of positions, and a row for each option: what was forecast and what happened."""
    rows, count, numbers = [], 0, iter(tqdm(range(hands), leave=False))
    while some := list(islice(numbers, 50)):
        batch = [(n, *each) for n in some for each in sample(n, near_end, pass_only)]
        count += len(batch)
        choices = [[Cards(option.cards) for option in options] for *_, options in batch]
        results = iter(play_out([deal for _, deal, _ in batch], choices).tolist())
        for hand, deal, options in batch:
            got = list(islice(results, len(options)))
            for option, result in zip(options, got, strict=True):
                loss = POINTS_PER_UNIT * (got[0][POINTS] - result[POINTS])
                forecast = option.cost, option.queen_risk, option.moon_risk, option.win_chance or 0
                happened = loss, result[QUEEN_RISK], result[MOON_RISK], result[WIN]
                rows.append((hand, deal.phase == "passing", *forecast, *happened))
    names = "hand pass cost queen moon win loss took_queen was_mooned won".split()
    return count, dict(zip(names, np.array(rows).T, strict=True))


def bands(
    forecast: Column, happened: Column, hand: Column, edges: tuple[float, ...]
) -> Iterator[tuple[float, float, float, int]]:
    """Each band's mean forecast, mean result, 95% half-width (by whole hands) and size."""
    for low, high in pairwise(edges):
        if (inside := (low <= forecast) & (forecast < high)).sum() >= 100:
            mean = happened[inside].mean()
            by_hand = np.bincount(hand[inside].astype(int), happened[inside] - mean)
            margin = 1.96 * np.linalg.norm(by_hand) / inside.sum()
            yield forecast[inside].mean(), mean, margin, inside.sum()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=3000)
    parser.add_argument("--plot", type=Path, default=Path("docs/calibration.svg"))
    args = parser.parse_args()
    count, usual = measure(args.hands)
    late_count, late = measure(args.hands // 4, near_end=True)
    pass_count, passes = measure(6 * args.hands, pass_only=True)  # a pass has far more luck to come
    print(f"{count:,} positions, {late_count:,} near the end of a game and {pass_count:,} passes")
    plays = {name: column[usual["pass"] == 0] for name, column in usual.items()}
    panels = {
        "Cost of a card, in points": (plays, "cost", "loss", COST_BANDS),
        "Cost of a pass, in points": (passes, "cost", "loss", COST_BANDS),
        "Queen risk": (usual, "queen", "took_queen", CHANCE_BANDS),
        "Moon risk": (usual, "moon", "was_mooned", CHANCE_BANDS),
        "Chance of winning": (late, "win", "won", CHANCE_BANDS),
    }
    plt.rcParams |= {"svg.fonttype": "none", "axes.spines.top": False, "axes.spines.right": False}
    figure, axes = plt.subplots(1, len(panels), figsize=(14, 3.1), layout="constrained")
    for axis, (title, (rows, forecast, happened, edges)) in zip(axes, panels.items(), strict=True):
        found = list(bands(rows[forecast], rows[happened], rows["hand"], edges))
        print(
            title,
            *(f"  {f:6.3f} forecast {h:6.3f} ± {m:.3f} seen ({n:,})" for f, h, m, n in found),
            sep="\n",
        )
        forecasts, results, margins, _ = zip(*found, strict=True)
        line = np.array([0, 1.05 * max(forecasts)])
        axis.fill_between(line, 0.8 * line, 1.2 * line, color="#dcebe2", label="within 20%")
        axis.errorbar(forecasts, results, margins, fmt="o", markersize=4, color="#1c6142")
        axis.set(title=title, xlabel="forecast", ylabel="played out")
    axes[0].legend(frameon=False)
    figure.savefig(args.plot, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
