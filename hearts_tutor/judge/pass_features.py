"""What the judge is told about a pass: the ten cards kept and the three given, suit by suit."""

from functools import cache
from itertools import combinations

import numpy as np

from ..game.masks import ONE_SUIT
from .features import Rows
from .rank_features import Masks, bits
from .stakes import STAKE_FEATURES

_KEPT, _GIVEN = 28, 13
PASS_FEATURES = 4 * (_KEPT + _GIVEN) + 4 + STAKE_FEATURES
_TRIPLES = np.array(list(combinations(range(13), 3)))
_SUIT_SHIFTS = 13 * np.arange(4, dtype=np.int64)


def all_passes(hands: Masks) -> Masks:
    """The 286 passes of each hand."""
    cards = np.nonzero(bits(hands))[1].reshape(-1, 13).astype(np.int64)
    passes: Masks = (1 << cards)[:, _TRIPLES].sum(-1)
    return passes


def describe_passes(hands: Masks, passes: Masks, receivers: Masks, stakes: Rows) -> Rows:
    """A row for each of each hand's `passes`."""
    kept, given = (
        (cards[..., None] >> _SUIT_SHIFTS & ONE_SUIT).astype(np.intp)
        for cards in (hands[:, None] ^ passes, passes)
    )
    context = np.hstack([np.eye(4, dtype=np.float32)[receivers], stakes])
    holdings, ranks = _tables()
    parts = [
        holdings.take(kept, axis=0).reshape(*passes.shape, -1),
        ranks.take(given, axis=0).reshape(*passes.shape, -1),
        np.broadcast_to(context[:, None], (*passes.shape, context.shape[1])),
    ]
    return np.concatenate(parts, axis=-1).reshape(-1, PASS_FEATURES)


@cache
def _tables() -> tuple[Rows, Rows]:
    """For every holding in a suit: its cards, length and how high its ends are; its cards."""
    ranks = (np.arange(1 << 13, dtype=np.int16)[:, None] >> np.arange(13, dtype=np.int16)) & 1
    from_bottom, from_top = ranks.cumsum(1, np.int8), ranks[:, ::-1].cumsum(1, np.int8)
    length = from_bottom[:, -1:]
    lowest = [
        (from_bottom < nth).sum(1, keepdims=True) / 8 * (length >= nth) for nth in range(1, 6)
    ]
    highest = [(from_top >= nth).sum(1, keepdims=True) / 8 for nth in range(1, 4)]
    holdings = np.hstack(
        [ranks, length == np.arange(4), length > np.arange(4, 7), *lowest, *highest],
        dtype=np.float32,
    )
    return holdings, ranks.astype(np.float32)
