"""Thousands of hands in play at once, each a record in one tensor."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor

from hearts_tutor.judge.stakes import STAKE_FEATURES

JUDGE, STEADY, GENTLE, BEGINNER = range(4)
RULES = ("points_on_first_trick", "queen_breaks_hearts", "heart_instead_of_queen", "share_win")
TABLE = np.dtype(
    [
        *((name, "i8", 4) for name in ("hands", "taken", "passed", "received", "room", "style")),
        *((name, "i8") for name in ("turn", "opener", "winner", "best", "trick", "played")),
        *((name, "i8") for name in ("offset", "bonus", "dice")),
        ("held", "i8", 4),  # the hands as they were after the pass
        ("plays", "i8", 52),
        ("stakes", "f4", (4, STAKE_FEATURES)),
        ("moons", "i1", (4, 4, 4)),  # the scores, for each shooter and winner of the bonus card
        ("forgets_pass", "i1", 4),
        *((name, "?") for name in RULES),
    ],
    align=True,
)


@dataclass(frozen=True)
class Tables:
    """Indexed as an array of records is: by a field's name, or by rows."""

    rows: Tensor

    @classmethod
    def of(cls, records: Any) -> Tables:
        return cls(torch.tensor(records.view(np.uint8).reshape(-1, TABLE.itemsize)))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, str):
            return Tables(self.rows[key])
        field, at = TABLE.fields[key]
        column = self.rows[:, at : at + field.itemsize].view(getattr(torch, field.base.name))
        return column.view(len(self), *field.shape)

    def __setitem__(self, name: str, values: Any) -> None:
        self[name][:] = values

    def repeat(self, times: int | Tensor) -> Tables:
        return Tables(self.rows.repeat_interleave(times, 0))
