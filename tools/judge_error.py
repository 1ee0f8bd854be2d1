"""Measures how far a single price is out, and how often Sharp misses what counting proves."""

import argparse
import random
from itertools import pairwise

import numpy as np
from tqdm import tqdm, trange

from hearts_tutor import Cards, View, bot
from hearts_tutor.game.layouts import proved
from hearts_tutor.judge import endgame, shipped_judge
from hearts_tutor.judge.network import POINTS, POINTS_PER_UNIT
from training.playouts import play_out_unseen

from .calibration import positions

BANDS = (0.25, 0.5, 0.75, 1, 1.5)  # the prices that decide whether a choice is a mistake
LAYOUTS = 512  # which leaves about 0.2 points of luck in a card's mean loss


def is_outclassed(view: View) -> bool:
    """Whether Sharp's card is no better than another on every layout, and worse on some."""
    cards = [card.index for card in view.legal_cards]
    merits = endgame.solve(view, proved(view), cards, whole=True).merits
    gains = merits - merits[:, [cards.index(bot("sharp").choose_card(view).index)]]
    return bool(((gains.min(0) >= 0) & gains.any(0)).any())


def close_call(view: View, rng: random.Random) -> tuple[View, list[Cards], float] | None:
    """The best option and one that is priced near it, with the gap between them."""
    costs = {mask: price.cost for mask, price in shipped_judge().prices(view).items()}
    if not (close := [mask for mask, cost in costs.items() if BANDS[0] < cost < BANDS[-1]]):
        return None
    masks = min(costs, key=costs.__getitem__), rng.choice(close)
    return view, list(map(Cards.from_mask, masks)), costs[masks[1]]


def mean_loss(view: View, options: list[Cards], rng: random.Random) -> float:
    """What the second option gives up against the first, over likely layouts."""
    (results,) = play_out_unseen([(view, options)], LAYOUTS, rng)
    return POINTS_PER_UNIT * float((results[:, 0, POINTS] - results[:, 1, POINTS]).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=800)
    rng, calls, endings = random.Random(0), [], []
    for hand in trange(parser.parse_args().hands, leave=False, disable=None):
        views = [deal.view(deal.turn) for deal in positions(f"error {hand}")]
        plays = [view for view in views if view.play and len(view.legal_cards) > 1]
        endings += [is_outclassed(view) for view in plays if len(view.hand) <= endgame.TRICKS]
        calls += filter(None, (close_call(view, rng) for view in rng.sample(plays, 1)))
    print(f"Outclassed in the last three tricks: {sum(endings)} of {len(endings):,} choices")
    prices = np.array([price for *_, price in calls])
    losses = np.array([mean_loss(*call[:2], rng) for call in tqdm(calls, disable=None)])
    half, most = np.quantile(np.abs(losses - prices), [0.5, 0.9])
    print(f"Of {len(calls)} prices, half are within {half:.2f} and nine in ten within {most:.2f}")
    for low, high in pairwise(BANDS):
        lost = losses[(low <= prices) & (prices < high)]
        print(f"Priced {low} to {high}: {(lost > 0).mean():.0%} of {len(lost)} really lose points")


if __name__ == "__main__":
    main()
