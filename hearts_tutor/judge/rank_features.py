"""What the guess at who holds each card is told: the cards themselves, rank by rank."""

from ..game.masks import DECK, ONE_SUIT, bottom
from .features import SUIT_FEATURES, TABLE_FEATURES, Rows, describe_position, put
from .memory import NOT_DUCKED_WITH, PASSED_OVER, PLAYED, Numbers, Seen

GUESS_SUIT_FEATURES, GUESS_TABLE_FEATURES = SUIT_FEATURES + 176, TABLE_FEATURES + 8


def describe_unseen(seen: Seen, rows: Numbers, suits: Rows, table: Rows) -> None:
    """As `describe_position`, with more in each row, and whoever's turn it is."""
    played, trick, _ = describe_position(seen, rows, suits, table)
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


def _ranks(row: Rows, at: int, cards: int, suit: int) -> int:
    held = cards >> 13 * suit & ONE_SUIT
    while held:
        row[at + bottom(held)] = 1
        held &= held - 1
    return at + 13
