"""What the judge is told about a play. Training compiles this code as it stands.

Everything is relative: seats count from the player, and a card is placed among those still
in play, not by its face value. Each function fills one row of zeros, from left to right.
"""

import numpy as np
from numpy.typing import NDArray

from ..game.masks import (
    ALL_HEARTS,
    DECK,
    HEARTS,
    NO_CARD,
    ONE_SUIT,
    QUEEN,
    QUEEN_OF_SPADES,
    SPADES,
    above,
    allowed,
    beats,
    below,
    bottom,
    hearts_broken,
    points,
    suit_mask,
    top,
    touching,
)
from .memory import (
    GRABS,
    LED,
    MAY_HOLD,
    NEEDLESS_LOW,
    NOT_DUCKED_WITH,
    PASSED_OVER,
    PLAYED,
    TAKEN,
    THROWN,
    Numbers,
    Seen,
    recall,
)
from .stakes import STAKE_FEATURES

type Rows = NDArray[np.float32]
SUIT_FEATURES, TABLE_FEATURES, CARD_FEATURES = 112, 160 + STAKE_FEATURES, 48
_LOW_CARDS = sum(0b11111 << 13 * suit for suit in range(4))
_HIGH_CARDS = _LOW_CARDS << 8


def choices(legal: int, hand: int, live: int, bonus: int) -> int:
    """The lowest of each run of legal cards that touch, which is a single choice."""
    lowest = 0
    while legal:
        lowest |= legal & -legal
        legal &= ~touching(bottom(legal), hand, live, bonus)
    return lowest


def describe_position(seen: Seen, rows: Numbers, suits: Rows, table: Rows) -> tuple[int, int, int]:
    """Recall into `rows`, and fill four rows of `suits`, and `table` but for its stakes."""
    played, trick, best, winner = recall(seen, rows)
    for suit in range(4):
        _describe_suit(suits[suit], suit, seen, rows, DECK & ~played & ~seen.hand, best)
    _describe_table(table, seen, rows, played, trick, best, winner)
    return played, trick, best


def describe(
    seen: Seen, rows: Numbers, suits: Rows, table: Rows, cards: Rows, runs: Numbers
) -> int:
    """Describe the position. Each choice fills a row of `cards` and of `runs`, and is counted."""
    played, _, best = describe_position(seen, rows, suits, table)
    out = DECK & ~played & ~seen.hand
    legal, _ = allowed(
        seen.hand,
        played,
        best,
        seen.points_on_first_trick,
        seen.queen_breaks_hearts,
        seen.heart_instead_of_queen,
    )
    live = out | (0 if best == NO_CARD else 1 << best)
    options = choices(legal, seen.hand, live, seen.bonus).bit_count()
    for choice in range(options):
        runs[choice] = touching(bottom(legal), seen.hand, live, seen.bonus) & legal
        legal &= ~runs[choice]
        _describe_card(cards[choice], runs[choice], seen, rows, out, best)
    return options


def put(row: Rows, at: int, value: float) -> int:
    if value:
        row[at] = value
    return at + 1


def tally(row: Rows, at: int, count: int, most: int) -> int:
    """A count, as that many ones."""
    for step in range(min(count, most)):
        row[at + step] = 1
    return at + most


def count(row: Rows, at: int, cards: int, most: int) -> int:
    return tally(row, at, cards.bit_count(), most) if cards else at + most


def pick(row: Rows, at: int, which: int, among: int) -> int:
    """One of several, or none if `which` is negative."""
    if which >= 0:
        row[at + which] = 1
    return at + among


def places(row: Rows, at: int, cards: int, live: int, from_top: int, from_bottom: int) -> int:
    """Which of the highest and of the lowest live cards are among `cards`."""
    while cards:
        card = top(cards)
        cards ^= 1 << card
        place = (live & above(card)).bit_count()
        if place < from_top:
            row[at + place] = 1
        place = (live & below(card)).bit_count()
        if place < from_bottom:
            row[at + from_top + place] = 1
    return at + from_top + from_bottom


def _describe_suit(row: Rows, suit: int, seen: Seen, rows: Numbers, out: int, best: int) -> None:
    whole = suit_mask(suit)
    mine, out = seen.hand & whole, out & whole
    at = pick(row, 0, suit, 4)
    at = places(row, at, mine, mine | out, 8, 8)
    at = places(row, at, seen.passed & out, mine | out, 4, 2)
    at = count(row, at, mine, 7)
    at = count(row, at, out, 11)
    at = count(row, at, seen.received & mine, 2)
    at = count(row, at, seen.received & whole, 3)
    at = count(row, at, seen.passed & whole, 3)
    at = put(row, at, rows[4 * THROWN] & whole != 0)
    for seat in range(1, 4):
        theirs = rows[4 * PLAYED + seat] & whole
        at = put(row, at, rows[4 * MAY_HOLD + seat] & whole == 0)
        at = count(row, at, theirs, 4)
        at = count(row, at, rows[4 * LED + seat] & whole, 2)
        at = count(row, at, rows[4 * THROWN + seat] & whole, 2)
        at = count(row, at, seen.passed & out if seat == seen.receiver else 0, 2)
        at = put(row, at, seen.received & whole != 0 and seat == 4 - seen.receiver)
        at = put(row, at, (out & below(bottom(theirs))).bit_count() / 4 if theirs else 0)
        at = put(row, at, (out & above(top(theirs))).bit_count() / 4 if theirs else 0)
        at = put(row, at, (out & rows[4 * PASSED_OVER + seat]).bit_count() / 3)
        at = put(row, at, (out & rows[4 * NOT_DUCKED_WITH + seat]).bit_count() / 3)
    is_led = best != NO_CARD and best // 13 == suit
    at = put(row, at, is_led)
    at = count(row, at, mine & below(best) if is_led else 0, 2)
    at = put(row, at, mine & (QUEEN | seen.bonus) != 0)
    at = put(row, at, out & (QUEEN | seen.bonus) != 0)
    special = (mine | out) & (QUEEN | seen.bonus)
    if special:
        at = count(row, at, mine & above(top(special)), 2)
        at = count(row, at, mine & below(top(special)), 4)


def _describe_table(
    row: Rows, seen: Seen, rows: Numbers, played: int, trick: int, best: int, winner: int
) -> None:
    out = DECK & ~played & ~seen.hand
    leading = best == NO_CARD
    at = tally(row, STAKE_FEATURES, len(seen.plays) // 4, 12)
    at = pick(row, at, len(seen.plays) % 4, 4)
    at = pick(row, at, -1 if leading else best // 13, 4)
    at = pick(row, at, -1 if leading else winner - 1, 3)
    at = put(row, at, not leading and seen.hand & suit_mask(best // 13) == 0)
    at = count(row, at, 0 if leading else out & above(best), 4)
    at = count(row, at, 0 if leading else out & below(best), 4)
    at = count(row, at, trick & ALL_HEARTS, 3)
    at = put(row, at, trick & QUEEN != 0)
    at = put(row, at, trick & seen.bonus != 0)
    at = put(row, at, hearts_broken(played, seen.queen_breaks_hearts))
    at = pick(row, at, seen.receiver, 4)
    at = put(row, at, seen.receiver > 0 and seen.passed == 0)
    at = count(row, at, seen.received & _LOW_CARDS, 2)
    at = count(row, at, seen.received & _HIGH_CARDS, 3)
    at = put(row, at, seen.received & QUEEN != 0)
    at = put(row, at, seen.received & above(QUEEN_OF_SPADES) != 0)
    at = put(row, at, seen.received & below(QUEEN_OF_SPADES) != 0)
    for card in (QUEEN, QUEEN << 1, QUEEN << 2, seen.bonus):
        at = put(row, at, seen.hand & card != 0)
        for seat in range(1, 4):
            at = put(row, at, rows[4 * MAY_HOLD + seat] & card != 0)
    fallen = points(played & ~trick)
    at = put(row, at, fallen == 0)
    scorers = 0
    for seat in range(4):
        taken, led, thrown = rows[4 * TAKEN + seat], rows[4 * LED + seat], rows[4 * THROWN + seat]
        has_all = fallen > 0 and points(taken) == fallen
        scorers += points(taken) > 0
        at = put(row, at, points(taken) > 0)
        at = put(row, at, (taken & ALL_HEARTS).bit_count() / 6)
        at = put(row, at, taken & QUEEN != 0)
        at = put(row, at, has_all)
        at = put(row, at, has_all * (taken & ALL_HEARTS).bit_count() / 6)
        at = put(row, at, taken.bit_count() / 16)
        at = put(row, at, (led & _HIGH_CARDS & ~below(QUEEN_OF_SPADES)).bit_count() / 2)
        at = put(row, at, (led & _LOW_CARDS).bit_count() / 2)
        at = put(row, at, (thrown & _HIGH_CARDS).bit_count() / 2)
        at = put(row, at, (thrown & _LOW_CARDS).bit_count() / 2)
        at = put(row, at, (thrown & ~ALL_HEARTS & ~QUEEN).bit_count() / 2)
        at = put(row, at, (rows[4 * PLAYED + seat] & _HIGH_CARDS).bit_count() / 4)
        at = put(row, at, (rows[4 * PLAYED + seat] & _LOW_CARDS).bit_count() / 4)
        at = put(row, at, rows[4 * GRABS + seat] / 2)
        at = put(row, at, rows[4 * NEEDLESS_LOW + seat])
        at = put(row, at, rows[4 * PASSED_OVER + seat] & QUEEN & out != 0)
        room = seen.room[seat] - points(taken)
        at = put(row, at, room <= 0)
        at = put(row, at, room <= 3)
        at = put(row, at, room <= 13 and (played & ~trick) & QUEEN == 0)
        at = put(row, at, room <= 26 - fallen)
        behind = seen.room[0] - points(rows[4 * TAKEN]) - room
        at = put(row, at, max(-1, min(1, behind / 10)) if seen.room[0] < 500 else 0)
    at = put(row, at, scorers > 1)
    at = put(row, at, (26 - fallen) / 26)
    at = put(row, at, seen.bonus & ~played != 0)


def _describe_card(row: Rows, run: int, seen: Seen, rows: Numbers, out: int, best: int) -> None:
    card = top(run)
    suit = card // 13
    higher, lower = out & above(card), out & below(card)
    wins = beats(card, best)
    led = suit_mask(suit if best == NO_CARD else best // 13)
    to_come, voids, queen_may_fall = 0, 0, False
    for seat in range(1, 4 - len(seen.plays) % 4):
        theirs = rows[4 * MAY_HOLD + seat]
        to_come |= theirs
        voids += theirs & led == 0
        queen_may_fall |= theirs & QUEEN != 0 and theirs & led & ~QUEEN == 0
    at = pick(row, 0, max(0, suit - 1), HEARTS)
    at = put(row, at, run == QUEEN)
    at = put(row, at, run == seen.bonus)
    at = put(row, at, suit == SPADES and card > QUEEN_OF_SPADES and out & QUEEN != 0)
    at = put(row, at, suit == SPADES and card < QUEEN_OF_SPADES and out & QUEEN != 0)
    at = put(row, at, out & seen.bonus & below(card) != 0)
    at = count(row, at, higher, 7)
    at = count(row, at, lower, 7)
    at = count(row, at, seen.hand & above(card), 3)
    at = count(row, at, seen.hand & below(card) & ~run, 4)
    at = tally(row, at, run.bit_count() - 1, 2)
    at = put(row, at, lower.bit_count() / max(1, (higher | lower).bit_count()))
    at = put(row, at, (run >> 13 * suit & ONE_SUIT).bit_length() / 13)
    at = put(row, at, higher & seen.passed != 0)
    at = put(row, at, lower & seen.passed != 0)
    at = put(row, at, run & seen.received != 0)
    at = put(row, at, best == NO_CARD)
    at = put(row, at, led & run == 0)
    at = put(row, at, led & run != 0 and not wins and seen.hand & above(card) & below(best) == 0)
    at = put(row, at, wins)
    if wins:
        at = put(row, at, to_come & higher == 0)
        at = put(row, at, to_come & higher != 0 and to_come & lower == 0)
        at = tally(row, at, voids, 3)
        at = put(row, at, queen_may_fall)
        at = put(row, at, to_come & QUEEN != 0)
        at = put(row, at, to_come != 0)
