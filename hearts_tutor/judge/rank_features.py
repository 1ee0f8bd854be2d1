"""What the forecasts for single cards are told: the cards themselves, rank by rank."""

import numpy as np
from numpy.typing import NDArray

from ..game.masks import DECK, ONE_SUIT, bottom
from .features import SUIT_FEATURES, TABLE_FEATURES, Rows, describe_position, put
from .memory import NOT_DUCKED_WITH, PASSED_OVER, PLAYED, Seen

Masks = NDArray[np.int64]
GUESS_SUIT_FEATURES, GUESS_TABLE_FEATURES = SUIT_FEATURES + 176, TABLE_FEATURES + 8
DANGER_FEATURES = 48


def bits(cards: Masks) -> Masks:
    """A last axis of 52 noughts and ones."""
    return cards[..., None] >> np.arange(52, dtype=np.int64) & 1


def describe_option(hands: Masks, chosen: Masks, out: Masks) -> Rows:
    """Four rows for each option: a suit's cards that are kept, chosen and still out."""
    rows = np.zeros((len(hands), 4, DANGER_FEATURES), np.float32)
    for index, cards in enumerate((hands ^ chosen, chosen, out)):
        rows[..., 13 * index : 13 * index + 13] = bits(cards).reshape(-1, 4, 13)
    rows[..., 39:43] = np.eye(4)
    return rows.reshape(-1, DANGER_FEATURES)


def describe_unseen(seen: Seen, suits: Rows, table: Rows) -> list[int]:
    """Fill four rows of `suits`, and `table` but for its stakes, whoever's turn it is."""
    rows, played, trick, _ = describe_position(seen, suits, table)
    out = DECK & ~played & ~seen.hand
    for suit in range(4):
        row = suits[suit]
        at = _ranks(row, SUIT_FEATURES, out, suit)
        at = _ranks(row, at, seen.hand, suit)
        at = _ranks(row, at, seen.passed, suit)
        at = _ranks(row, at, seen.received, suit)
        for seat in range(1, 4):
            at = _ranks(row, at, rows[4 * PLAYED + seat], suit)
            at = _ranks(row, at, rows[4 * PASSED_OVER + seat] & out, suit)
            at = _ranks(row, at, rows[4 * NOT_DUCKED_WITH + seat] & out, suit)
    for seat in range(4):
        put(table, TABLE_FEATURES + seat, rows[4 * PLAYED + seat] & trick != 0)
    return rows


def _ranks(row: Rows, at: int, cards: int, suit: int) -> int:
    held = cards >> 13 * suit & ONE_SUIT
    while held:
        row[at + bottom(held)] = 1
        held &= held - 1
    return at + 13
