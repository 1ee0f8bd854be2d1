"""Measures how far a single price is out, and how often Sharp misses what counting proves."""

import argparse
import random
from itertools import islice

import numpy as np
from tqdm import trange

from hearts_tutor import Cards, View, bot
from hearts_tutor.game.layouts import proved
from hearts_tutor.judge import endgame, shipped_judge
from hearts_tutor.judge.network import POINTS, POINTS_PER_UNIT
from training.playouts import play_out_unseen

from .calibration import positions

CLOSE = 1.5  # the prices that decide whether a choice is marked as a mistake
LAYOUTS = 96


def is_outclassed(view: View) -> bool:
    """Whether Sharp's card is no better than another on every layout, and worse on some."""
    cards = [card.index for card in view.legal_cards]
    merits = endgame.solve(view, proved(view), cards, whole=True).merits
    gains = merits - merits[:, [cards.index(bot("sharp").choose_card(view).index)]]
    return bool(((gains.min(0) >= 0) & gains.any(0)).any())


def close_call(view: View, rng: random.Random) -> tuple[View, list[Cards], float] | None:
    """The best option and one that is priced near it, with the gap between them."""
    costs = {mask: price.cost for mask, price in shipped_judge().prices(view).items()}
    if not (close := [mask for mask, cost in costs.items() if 0.1 < cost < CLOSE]):
        return None
    masks = min(costs, key=costs.__getitem__), rng.choice(close)
    return view, list(map(Cards.from_mask, masks)), costs[masks[1]]


def squared_errors(calls: list[tuple[View, list[Cards], float]], rng: random.Random) -> np.ndarray:
    """Each price against its mean loss over likely layouts, less the luck of so few layouts."""
    errors, waiting = [], iter(calls)
    while some := list(islice(waiting, 20)):
        played = play_out_unseen([call[:2] for call in some], LAYOUTS, rng)
        for (*_, cost), results in zip(some, played, strict=True):
            losses = POINTS_PER_UNIT * (results[:, 0, POINTS] - results[:, 1, POINTS])
            errors.append((losses.mean() - cost) ** 2 - losses.var(ddof=1) / LAYOUTS)
    return np.array(errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=800)
    rng, calls, endings = random.Random(0), [], []
    for hand in trange(parser.parse_args().hands, leave=False, disable=None):
        views = [deal.view(deal.turn) for deal in positions(f"error {hand}")]
        plays = [view for view in views if view.play and len(view.legal_cards) > 1]
        endings += [is_outclassed(view) for view in plays if len(view.hand) <= endgame.TRICKS]
        calls += filter(None, (close_call(view, rng) for view in rng.sample(plays, 2)))
    print(f"Outclassed in the last three tricks: {sum(endings)} of {len(endings):,} choices")
    errors = squared_errors(calls, rng)
    spread = errors.mean() ** 0.5
    margin = 1.96 * errors.std() / len(errors) ** 0.5 / (2 * spread)
    print(f"A card priced under {CLOSE} is out by {spread:.2f} ± {margin:.2f} ({len(errors):,})")


if __name__ == "__main__":
    main()
