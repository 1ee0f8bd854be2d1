"""Checks that the judge's forecasts come true, on fresh deals, and draws docs/calibration.svg."""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import batched, islice, pairwise
from math import log
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from hearts_tutor import Cards, Deal, Rules, bot
from hearts_tutor.bots import take_turn
from hearts_tutor.game import OTHERS, STANDARD, passing_for
from hearts_tutor.game.scoring import QUEEN_POINTS
from hearts_tutor.judge import Price, shipped_judge
from hearts_tutor.judge.network import (
    MOON_RISK,
    MOST_HEARTS,
    POINTS,
    POINTS_PER_UNIT,
    QUEEN_RISK,
    WIN,
)
from training.playouts import play_out

COST_BANDS = (0.1, 0.5, 1, 2, 4, 8, 99)
DANGER_BANDS = (0, 0.15, 1, 2, 4, 8, 99)
CHANCE_BANDS = (0, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1.01)
PANELS = {
    "Cost of a card": COST_BANDS,
    "Cost of a pass": COST_BANDS,
    "Danger after a card": DANGER_BANDS,
    "Danger after a pass": DANGER_BANDS,
    "Queen risk": CHANCE_BANDS,
    "Moon risk": CHANCE_BANDS,
    "Chance of winning": CHANCE_BANDS,
    "Whereabouts": CHANCE_BANDS,
}
HOUSE_RULES = (
    Rules(bonus_card="JD"),
    Rules(bonus_card="TD", moon="choice"),
    Rules(points_on_first_trick=True, moon="shooter"),
    Rules(queen_breaks_hearts=True, heart_instead_of_queen=True),
)
Found = defaultdict[str, list[tuple[int, float, float]]]  # by panel: hand, forecast and result


def positions(
    seed: str, rules: Rules = STANDARD, near_end: bool = False, pass_only: bool = False
) -> Iterator[Deal]:
    """Every turn of one hand among four Sharps, while it has points to play for."""
    rng = random.Random(seed)
    totals = rng.sample([rng.randint(74, 99), *(rng.randint(45, 90) for _ in range(3))], 4)
    passing = passing_for(rng.randrange(3 if pass_only else 4))
    deal = Deal.shuffled(seed, passing, rules, totals if near_end else [0] * 4)
    while deal.phase == "passing" if pass_only else not deal.settled:
        yield deal
        deal = take_turn(deal, bot("sharp"))


def _options(deal: Deal, rng: random.Random) -> list[tuple[Cards, Price, dict]]:
    """The best option first, then the other cards or six other passes: with prices and dangers."""
    view, judge = deal.view(deal.turn), shipped_judge()
    best, *rest = sorted(judge.prices(view).items(), key=lambda item: item[1].cost)
    if deal.phase == "passing":
        rest = [*rng.sample(rest[:20], 4), *rng.sample(rest[20:], 2)]
    rest = {price: (mask, price) for mask, price in rest if price != best[1]}.values()
    chosen = [(Cards.from_mask(mask), price) for mask, price in (best, *rest)]
    return [(cards, price, judge.dangers(view, cards)) for cards, price in chosen]


def _guess(deal: Deal, hand: int, found: Found) -> None:
    view = deal.view(deal.turn)
    for card, chances in shipped_judge().whereabouts(view).items():
        holds = [card in deal.hands[(deal.turn + seat) % 4] for seat in OTHERS]
        found["Whereabouts"] += [(hand, *pair) for pair in zip(chances, holds, strict=True)]
        if (seats := len(view.holders(card))) > 1:
            found["log loss"].append((hand, -log(chances[holds.index(True)]), log(seats)))


def measure(hands: int, house: bool = False, **kind: bool) -> Found:
    """Plays each option out from the real deal, and pairs each forecast with what happened."""
    found: Found = defaultdict(list)
    rng = random.Random(0)
    for some in batched(tqdm(range(hands), leave=False, disable=None), 50, strict=False):
        batch = []
        for hand in some:
            rules = HOUSE_RULES[hand % len(HOUSE_RULES)] if house else STANDARD
            for deal in positions(f"held out {hand} {house} {kind}", rules, **kind):
                batch.append((hand, deal, _options(deal, rng)))
                if deal.phase == "playing" and rng.random() < 0.25:
                    _guess(deal, hand, found)
        choices = [[cards for cards, *_ in options] for *_, options in batch]
        results, won = play_out([deal for _, deal, _ in batch], choices)
        played = zip(results.tolist(), (won @ [MOST_HEARTS, QUEEN_POINTS]).tolist(), strict=True)
        for hand, deal, options in batch:
            move, got = (
                "pass" if deal.phase == "passing" else "card",
                list(islice(played, len(options))),
            )
            for (_, price, dangers), (result, points) in zip(options, got, strict=True):
                loss = POINTS_PER_UNIT * (got[0][0][POINTS] - result[POINTS])
                found[f"Cost of a {move}"].append((hand, price.cost, loss))
                found["Queen risk"].append((hand, price.queen_risk, result[QUEEN_RISK]))
                found["Moon risk"].append((hand, price.moon_risk, result[MOON_RISK]))
                found["Chance of winning"].append((hand, price.win_chance or 0, result[WIN]))
                found[f"Danger after a {move}"] += [
                    (hand, danger.points, points[card.index]) for card, danger in dangers.items()
                ]
    return found


def bands(rows: NDArray[np.float64], edges: tuple[float, ...]) -> Iterator[tuple[float, ...]]:
    """Each band's mean forecast, mean result, 95% half-width (by whole hands) and size."""
    hand, forecast, happened = rows.T
    for low, high in pairwise(edges):
        if (inside := (low <= forecast) & (forecast < high)).sum() >= 100:
            mean = happened[inside].mean()
            by_hand = np.bincount(hand[inside].astype(int), happened[inside] - mean)
            margin = 1.96 * np.linalg.norm(by_hand) / inside.sum()
            yield forecast[inside].mean(), mean, margin, inside.sum()


def report(title: str, found: Found, panels: list[str]) -> dict[str, list[tuple[float, ...]]]:
    print(f"== {title}")
    banded = {name: list(bands(np.array(found[name]), PANELS[name])) for name in panels}
    for name, rows in banded.items():
        print(
            name,
            *(f"  {f:6.3f} said, {h:6.3f} ± {m:.3f} seen ({n:,})" for f, h, m, n in rows),
            sep="\n",
        )
    if "Whereabouts" in panels:
        _, ours, even = np.mean(found["log loss"], axis=0)
        print(f"  log loss {ours:.3f}, {1 - ours / even:.1%} under an even guess", flush=True)
    return banded


def draw(banded: dict[str, list[tuple[float, ...]]], path: Path) -> None:
    plt.rcParams |= {"svg.fonttype": "none", "axes.spines.top": False, "axes.spines.right": False}
    figure, axes = plt.subplots(2, 4, figsize=(12, 6), layout="constrained")
    for axis, title in zip(axes.flat, PANELS, strict=True):
        forecasts, results, margins, _ = zip(*banded[title], strict=True)
        line = np.array([0, 1.05 * max(forecasts)])
        axis.fill_between(line, 0.85 * line, 1.15 * line, color="#dcebe2", label="within 15%")
        axis.errorbar(forecasts, results, margins, fmt="o", markersize=4, color="#1c6142")
        axis.set(title=title, xlabel="forecast", ylabel="played out")
    axes[0, 0].legend(frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1200)
    parser.add_argument("--plot", type=Path, default=Path("docs/calibration.svg"))
    args = parser.parse_args()
    of_passes = [name for name in PANELS if "pass" in name]
    of_plays = [name for name in PANELS if "pass" not in name and "winning" not in name]
    banded = report("Plays", measure(args.hands), of_plays)
    banded |= report("Passes", measure(2 * args.hands, pass_only=True), of_passes)
    late = measure(args.hands // 3, near_end=True)
    banded |= report("Near the end of a game", late, ["Chance of winning"])
    report("House rules", measure(args.hands // 2, house=True), of_plays + of_passes)
    draw(banded, args.plot)


if __name__ == "__main__":
    main()
