"""One judge against another, with no techniques: two seats each, in all six seatings."""

from itertools import combinations

import torch
from torch import Tensor

from hearts_tutor.judge.network import POINTS, POINTS_PER_UNIT

from . import engine
from .choosing import best_options, choose_passes, next_decisions
from .dealing import deal, empty_table
from .device import AT_ONCE
from .model import Model
from .scoring import outcomes
from .table import Tables

SEATINGS = torch.tensor([[seat in pair for seat in range(4)] for pair in combinations(range(4), 2)])


@torch.no_grad()
def lead(model: Model, rival: Model, deals: int) -> tuple[float, float]:
    """The model's lead in points a hand, and its 95% interval."""
    lots = torch.arange(deals).split(AT_ONCE // 4)
    leads = torch.cat([_leads(model, rival, len(lot)) for lot in lots])
    return leads.mean().item(), 1.96 * leads.std().item() / deals**0.5


def _leads(model: Model, rival: Model, deals: int) -> Tensor:
    firsts = deal(deals, Tables.of(empty_table()))
    tables, ours = firsts.repeat(6), SEATINGS.repeat(deals, 1)
    for judge, seated in ((model, ours), (rival, ~ours)):
        firsts["passed"] = 0
        choose_passes(judge, firsts)
        tables["passed"][seated] = firsts["passed"].repeat_interleave(6, 0)[seated]
    engine.exchange(tables)
    for which, batch, runs in next_decisions(tables):
        our_turn = ours[which, tables["turn"][which]]
        for judge, turns in ((model, our_turn), (rival, ~our_turn)):
            if turns.any():
                rated = judge.rate(batch.select(turns.nonzero()[:, 0]))
                theirs = runs[turns.repeat_interleave(batch.options)]
                engine.play(which[turns], tables, theirs[best_options(rated, rated.log_odds)])
    points = outcomes(tables)[..., POINTS] * POINTS_PER_UNIT
    return (points * ours).sum(1).view(-1, 6).mean(1)
