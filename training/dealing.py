"""The mix of tables that training sees, and how each finished hand counts."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from hearts_tutor.game import SEATS, STANDARD, Rules, Tally, masks
from hearts_tutor.judge.features import Rows
from hearts_tutor.judge.memory import FAR_FROM_THE_END
from hearts_tutor.judge.network import MOST_HEARTS, POINTS_PER_UNIT
from hearts_tutor.judge.stakes import (
    POINT_WORTH,
    WIN_WORTH,
    end_is_near,
    stake_features,
    win_chances,
)

from .tables import BEGINNER, GENTLE, JUDGE, STEADY, TABLE, Ints, Tables

REPLAYS = 8  # each deal is played this often with fresh passes, so that passes can be compared
NEAR_THE_END, WITH_SIMPLE_PLAYERS, PASS_FORGOTTEN = 0.2, 0.2, 0.03


@dataclass(frozen=True)
class Setting:
    rules: Rules = STANDARD
    totals: tuple[int, ...] = (0, 0, 0, 0)


def set_up(tables: Tables, setting: Setting) -> None:
    rules, totals = setting.rules, setting.totals
    near = end_is_near(totals, rules)
    tables["points_on_first_trick"] = rules.points_on_first_trick
    tables["queen_breaks_hearts"] = rules.queen_breaks_hearts
    tables["heart_instead_of_queen"] = rules.heart_instead_of_queen
    tables["bonus"] = 1 << rules.bonus.index if rules.bonus else 0
    tables["room"] = [rules.target - total if near else FAR_FROM_THE_END for total in totals]
    tables["stakes"] = _stakes(setting)


@lru_cache(maxsize=256)
def _stakes(setting: Setting) -> Rows:
    totals = setting.totals
    return np.array([stake_features(totals[s:] + totals[:s], setting.rules) for s in SEATS], "f4")


def shuffle(deals: int, rng: np.random.Generator) -> Tables:
    tables = np.zeros(deals, TABLE)
    tables["hands"] = _hands(deals, rng)
    tables["offset"] = rng.integers(4, size=deals)
    tables["dice"] = rng.integers(1 << 62, size=deals)
    return tables


def _hands(deals: int, rng: np.random.Generator) -> Ints:
    decks = rng.permuted(np.tile(np.arange(52, dtype=np.int64), (deals, 1)), axis=1)
    return (1 << decks).reshape(deals, 4, 13).sum(-1)


def varied_tables(deals: int, rng: np.random.Generator) -> tuple[Tables, list[Setting]]:
    """Four judges at each: mostly under the standard rules, with some of everything else."""
    tables, settings = shuffle(deals, rng), [_setting(rng) for _ in range(deals)]
    for index, setting in enumerate(settings):
        set_up(tables[index : index + 1], setting)
    return tables, settings


def deal_mix(deals: int, rng: np.random.Generator) -> tuple[Tables, list[Setting]]:
    """The same with some simple players, and each table REPLAYS times."""
    tables, settings = varied_tables(deals, rng)
    simple = (rng.random((deals, 1)) < WITH_SIMPLE_PLAYERS) & (rng.random((deals, 4)) < 0.55)
    styles = rng.choice([STEADY, GENTLE, BEGINNER], (deals, 4), p=[0.7, 0.15, 0.15])
    tables["style"] = np.where(simple, styles, JUDGE)
    tables["forgets_pass"] = rng.random((deals, 4)) < PASS_FORGOTTEN
    tables = tables.repeat(REPLAYS)
    tables["dice"] = rng.integers(1 << 62, size=len(tables))
    holds = tables["offset"] == 0  # with no pass to compare, a fresh deal teaches more
    tables["hands"][holds] = _hands(holds.sum(), rng)
    return tables, [setting for setting in settings for _ in range(REPLAYS)]


def _setting(rng: np.random.Generator) -> Setting:
    first, breaks, instead, bonus, near, moon = rng.random(6).tolist()
    card = "JD" if bonus < 0.08 else "TD" if bonus < 0.13 else None
    rules = Rules("others", first < 0.1, breaks < 0.1, card, heart_instead_of_queen=instead < 0.1)
    if near > NEAR_THE_END:
        return Setting(rules)
    leader_gaps = np.abs(rng.normal(0, rng.uniform(12, 40), 4)) * rng.permutation([0, 1, 1, 1])
    totals = tuple((rng.integers(74, 101) - leader_gaps).astype(int).tolist())
    moon_rule = "shooter" if moon < 0.15 else "choice" if moon < 0.3 else "others"
    return Setting(replace(rules, moon=moon_rule), totals)


def outcomes(tables: Tables, settings: list[Setting]) -> Rows:
    """For each table and seat, what the judge's forecasts should have been."""
    taken = tables["taken"]
    hearts = np.bitwise_count(taken & masks.ALL_HEARTS)
    queen = taken & masks.QUEEN != 0
    bonus = taken & tables["bonus"][:, None] != 0
    scores, wins = [], []
    for setting, *took in zip(
        settings, hearts.tolist(), queen.argmax(1).tolist(), bonus.argmax(1).tolist(), strict=True
    ):
        rules, totals = setting.rules, setting.totals
        tally = Tally(tuple(took[0]), took[1], took[2] if rules.bonus else None)
        scores.append(tally.scores(rules, totals))
        near = end_is_near(totals, rules)
        wins.append(win_chances(totals, scores[-1], rules) if near else [0.25] * 4)
    points, win = np.mean(scores, axis=1, keepdims=True) - scores, np.array(wins)
    near_end = tables["room"] != FAR_FROM_THE_END
    shot = queen & (hearts == 13)
    merit = np.where(near_end, WIN_WORTH * (win - 0.25) + POINT_WORTH * points, points)
    suffered = shot.any(1, keepdims=True) & ~shot
    columns = [merit / POINTS_PER_UNIT, points / POINTS_PER_UNIT, queen, suffered, win, shot]
    return np.stack([*columns, hearts * ~shot / 13, bonus], axis=-1, dtype=np.float32)


def winnings(tables: Tables) -> Rows:
    """For each table and card, what its dangers should have been. A moon's points don't count."""
    tricks = tables["plays"].reshape(-1, 13, 4)
    best = (tricks * (tricks // 13 == tricks[..., :1] // 13)).max(2)
    hearts = (tricks // 13 == masks.HEARTS).sum(2) / MOST_HEARTS
    queen = (tricks == masks.QUEEN_OF_SPADES).any(2)
    won = np.zeros((len(tables), 52, 2), np.float32)
    won[np.arange(len(tables))[:, None], best] = np.stack([hearts, queen], axis=-1)
    won[(tables["taken"] & masks.PENALTIES == masks.PENALTIES).any(1)] = 0
    return won
