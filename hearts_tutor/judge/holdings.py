"""The inputs that are looked up suit by suit: for a pass, and for the dangers after a choice.

Only indexing and arithmetic are used, so training runs the same code on torch's tensors.
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from ..game.masks import ONE_SUIT
from .stakes import STAKE_FEATURES

type Masks = Any  # an array of 64-bit sets of cards
_KEPT, _GIVEN = 28, 13
PASS_FEATURES = 4 * (_KEPT + _GIVEN) + 4 + STAKE_FEATURES
DANGER_FEATURES = 48


class Lookups(NamedTuple):
    shapes: Any  # for every holding in a suit: its cards, its length and how high its ends are
    ranks: Any  # likewise: its cards alone
    one_of_four: Any  # with noughts after it, to fill a row of the dangers' inputs
    suits: Any
    triples: Any
    join: Callable[[list[Any]], Any]  # side by side

    def all_passes(self, hands: Masks) -> Masks:
        """The 286 passes of each hand."""
        cards = []
        for _ in range(13):
            cards.append((hands & -hands)[:, None])
            hands = hands & (hands - 1)
        return self.join(cards)[:, self.triples].sum(-1)

    def describe_passes(self, hands: Masks, passes: Masks, receivers: Any, stakes: Any) -> Any:
        """A row for each pass: the ten cards kept and the three given."""
        kept = self.shapes[self._holdings(hands ^ passes)].reshape(-1, 4 * _KEPT)
        given = self.ranks[self._holdings(passes)].reshape(-1, 4 * _GIVEN)
        return self.join([kept, given, self.one_of_four[receivers, :4], stakes])

    def describe_options(self, hands: Masks, chosen: Masks, out: Masks) -> Any:
        """Four rows for each option: a suit's cards that are kept, chosen and still out."""
        ranks = [self.ranks[self._holdings(cards)] for cards in (hands ^ chosen, chosen, out)]
        suits = (0 * hands[:, None] + self.suits).reshape(-1)
        return self.join([*ranks, self.one_of_four[suits]])

    def _holdings(self, cards: Masks) -> Any:
        return (cards[:, None] >> 13 * self.suits & ONE_SUIT).reshape(-1)


@cache
def lookups() -> Lookups:
    ranks = (np.arange(1 << 13, dtype=np.int16)[:, None] >> np.arange(13, dtype=np.int16)) & 1
    from_bottom, from_top = ranks.cumsum(1, np.int8), ranks[:, ::-1].cumsum(1, np.int8)
    length = from_bottom[:, -1:]
    lowest = [
        (from_bottom < nth).sum(1, keepdims=True) / 8 * (length >= nth) for nth in range(1, 6)
    ]
    highest = [(from_top >= nth).sum(1, keepdims=True) / 8 for nth in range(1, 4)]
    shapes = [ranks, length == np.arange(4), length > np.arange(4, 7), *lowest, *highest]
    return Lookups(
        np.hstack(shapes, dtype=np.float32),
        ranks.astype(np.float32),
        np.eye(4, DANGER_FEATURES - 3 * 13, dtype=np.float32),
        np.arange(4, dtype=np.int64),
        np.array(list(combinations(range(13), 3))),
        np.hstack,
    )
