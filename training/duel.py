"""One judge against another, with no techniques: two seats each, in all six seatings."""

from itertools import combinations

import numpy as np
import torch

from hearts_tutor.judge.network import POINTS, POINTS_PER_UNIT

from . import tables as engine
from .dealing import Setting, outcomes, set_up, shuffle
from .device import array, tensor
from .model import Model
from .playouts import choose_passes
from .selfplay import best_options, next_decisions

SEATINGS = np.array([[seat in pair for seat in range(4)] for pair in combinations(range(4), 2)])


@torch.no_grad()
def lead(model: Model, rival: Model, deals: int, rng: np.random.Generator) -> tuple[float, float]:
    """The model's lead in points a hand, and its 95% interval."""
    leads = np.concatenate([_leads(model, rival, rng) for _ in range(-(-deals // 256))])
    return float(leads.mean()), float(1.96 * leads.std() / len(leads) ** 0.5)


def _leads(model: Model, rival: Model, rng: np.random.Generator) -> np.ndarray:
    firsts = shuffle(256, rng)
    set_up(firsts, Setting())
    tables, ours = firsts.repeat(6), np.tile(SEATINGS, (len(firsts), 1))
    for judge, seated in ((model, ours), (rival, ~ours)):
        firsts["passed"] = 0
        choose_passes(judge, firsts)
        tables["passed"][seated] = firsts["passed"].repeat(6, 0)[seated]
    engine.exchange(tables)
    for which, batch, runs in next_decisions(tables):
        our_turn = tensor(ours[which, tables["turn"][which]])
        liking = torch.empty(len(runs))
        for judge, turns in ((model, our_turn), (rival, ~our_turn)):
            if turns.any():
                rated = judge.rate(batch.select(turns.nonzero()[:, 0]))
                liking[turns.repeat_interleave(batch.options)] = rated.log_odds
        engine.play(tables, which, runs[array(best_options(liking, batch.options))])
    points = outcomes(tables, [Setting()] * len(tables))[..., POINTS] * POINTS_PER_UNIT
    return (points * ours).sum(1).reshape(-1, 6).mean(1)
