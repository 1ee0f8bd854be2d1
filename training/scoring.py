"""What the judge's forecasts should have been, at tables where the points have all fallen."""

import torch
from torch import Tensor

from hearts_tutor.game import masks
from hearts_tutor.game.scoring import BONUS, QUEEN_POINTS
from hearts_tutor.judge.memory import FAR_FROM_THE_END
from hearts_tutor.judge.network import MERIT, MOST_HEARTS, OWN_MOON, POINTS, POINTS_PER_UNIT, WIN
from hearts_tutor.judge.stakes import POINT_WORTH, WIN_WORTH, luck

from .device import bits
from .table import Tables


def near_end(tables: Tables) -> Tensor:
    return tables["room"][:, 0] != FAR_FROM_THE_END


def outcomes(tables: Tables, moon_prize: float = 0) -> Tensor:
    """The columns that network.py names, for each table and seat."""
    taken, near = tables["taken"], near_end(tables)
    hearts, queen = bits(taken & masks.ALL_HEARTS).sum(2), taken & masks.QUEEN != 0
    bonus, shot = taken & tables["bonus"][:, None] != 0, queen & (hearts == 13)
    moon = shot.any(1, keepdim=True)
    if_shot = tables["moons"][
        torch.arange(len(tables)), shot.int().argmax(1), bonus.int().argmax(1)
    ]
    scores = torch.where(moon, if_shot, hearts + QUEEN_POINTS * queen + BONUS * bonus).float()
    points = (scores.mean(1, keepdim=True) - scores) / POINTS_PER_UNIT
    win = torch.where(near[:, None], _win_chances(tables, scores), 0.25)
    columns = [points, points, queen, moon & ~shot, win, shot, hearts * ~shot / 13, bonus]
    return with_merit(torch.stack([column.float() for column in columns], 2), near, moon_prize)


def _win_chances(tables: Tables, scores: Tensor) -> Tensor:
    room = tables["room"] - scores
    ahead, to_go = room == room.amax(1, keepdim=True), room.amin(1, keepdim=True)
    reached = (to_go <= 0) | (tables["room"] <= 0).any(1, keepdim=True)
    leaders = ahead.sum(1, keepdim=True)
    over = reached & ((leaders == 1) | tables["share_win"][:, None])
    return torch.where(over, ahead / leaders, (room / luck(to_go.clamp(min=0))).softmax(1))


def with_merit(results: Tensor, near: Tensor, moon_prize: float) -> Tensor:
    points = results[..., POINTS]
    game = WIN_WORTH / POINTS_PER_UNIT * (results[..., WIN] - 0.25) + POINT_WORTH * points
    prize = moon_prize / POINTS_PER_UNIT * results[..., OWN_MOON]
    results[..., MERIT] = torch.where(near[:, None], game, points + prize)
    return results


def winnings(tables: Tables) -> Tensor:
    """For each table and card, what its dangers should have been. A moon's points don't count."""
    tricks = tables["plays"].reshape(-1, 13, 4)
    best = (tricks * (tricks // 13 == tricks[..., :1] // 13)).amax(2)
    hearts = (tricks // 13 == masks.HEARTS).sum(2) / MOST_HEARTS
    queen = (tricks == masks.QUEEN_OF_SPADES).any(2).float()
    won = torch.zeros(len(tables), 52, 2)
    won[torch.arange(len(tables))[:, None], best] = torch.stack([hearts, queen], 2)
    moon = (tables["taken"] & masks.PENALTIES == masks.PENALTIES).any(1)
    return won * ~moon[:, None, None]
