"""The mix of tables that training sees."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
import torch
from torch import Tensor

from hearts_tutor.game import SEATS, STANDARD, Rules, Tally
from hearts_tutor.judge.memory import FAR_FROM_THE_END
from hearts_tutor.judge.stakes import end_is_near, stake_features

from .table import BEGINNER, GENTLE, JUDGE, RULES, STEADY, TABLE, Tables

REPLAYS = 8  # each deal is played this often with fresh passes, so that passes can be compared
NEAR_THE_END, WITH_SIMPLE_PLAYERS, PASS_FORGOTTEN = 0.2, 0.2, 0.03


@lru_cache(maxsize=256)
def empty_table(rules: Rules = STANDARD, totals: tuple[int, ...] = (0, 0, 0, 0)) -> Any:
    """One record, with no cards yet."""
    table, near = np.zeros(1, TABLE), end_is_near(totals, rules)
    for rule in RULES:
        table[rule] = getattr(rules, rule)
    table["bonus"] = 1 << rules.bonus.index if rules.bonus else 0
    table["room"] = [rules.target - total if near else FAR_FROM_THE_END for total in totals]
    table["stakes"] = [stake_features(totals[s:] + totals[:s], rules) for s in SEATS]
    for shooter in SEATS:
        hearts = tuple(13 * (seat == shooter) for seat in SEATS)
        moons = (Tally(hearts, shooter, seat if rules.bonus else None) for seat in SEATS)
        table["moons"][0, shooter] = [moon.scores(rules, totals) for moon in moons]
    table.flags.writeable = False
    return table


def varied_tables(count: int, rng: np.random.Generator) -> Tables:
    """Empty ones: mostly under the standard rules, with some of everything else."""
    return Tables.of(np.array([_varied_table(rng)[0] for _ in range(count)], TABLE))


def _varied_table(rng: np.random.Generator) -> Any:
    first, breaks, instead, bonus, near, moon = rng.random(6).tolist()
    card = "JD" if bonus < 0.08 else "TD" if bonus < 0.13 else None
    rules = Rules("others", first < 0.1, breaks < 0.1, card, heart_instead_of_queen=instead < 0.1)
    if near > NEAR_THE_END:
        return empty_table(rules)
    leader_gaps = np.abs(rng.normal(0, rng.uniform(12, 40), 4)) * rng.permutation([0, 1, 1, 1])
    totals = tuple((rng.integers(74, 101) - leader_gaps).astype(int).tolist())
    moon_rule = "shooter" if moon < 0.15 else "choice" if moon < 0.3 else "others"
    return empty_table(replace(rules, moon=moon_rule), totals)


def deal(deals: int, empty: Tables) -> Tables:
    """Shuffled hands for four judges, each at any of the `empty` tables."""
    tables = empty[torch.randint(len(empty), (deals,))]
    tables["hands"], tables["dice"] = _hands(deals), _dice(deals)
    tables["offset"] = torch.randint(4, (deals,))
    return tables


def deal_mix(deals: int, empty: Tables) -> Tables:
    """The same with some simple players, and each table REPLAYS times."""
    tables, kind = deal(deals, empty), torch.rand(deals, 4)
    simple = (torch.rand(deals, 1) < WITH_SIMPLE_PLAYERS) & (torch.rand(deals, 4) < 0.55)
    styles = torch.where(kind < 0.7, STEADY, torch.where(kind < 0.85, GENTLE, BEGINNER))
    tables["style"] = torch.where(simple, styles, JUDGE)
    tables["forgets_pass"] = torch.rand(deals, 4) < PASS_FORGOTTEN
    tables = tables.repeat(REPLAYS)
    tables["dice"] = _dice(len(tables))
    holds = tables["offset"] == 0  # with no pass to compare, a fresh deal teaches more
    tables["hands"][holds] = _hands(int(holds.sum()))
    return tables


def _hands(deals: int) -> Tensor:
    return (1 << torch.rand(deals, 52).argsort(1)).view(deals, 4, 13).sum(2)


def _dice(deals: int) -> Tensor:
    return torch.randint(1 << 62, (deals,))
