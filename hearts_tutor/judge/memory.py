"""What a seat remembers of a hand, as bit masks. Training compiles this code as it stands."""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from ..game.masks import DECK, NO_CARD, above, beats, below, points, ruled_out


class Seen(NamedTuple):
    """A view, as plain numbers. Seats count from the viewer."""

    hand: int
    plays: Sequence[int]
    opener: int
    receiver: int  # 0 on a hold hand, and -1 if the direction is not known
    passed: int
    received: int
    points_on_first_trick: bool
    queen_breaks_hearts: bool
    bonus: int
    room: Sequence[int]  # each seat's distance from the target: FAR_FROM_THE_END, unless it is near
    heart_instead_of_queen: bool


FAR_FROM_THE_END = 999

# The rows of a recollection. Each holds one value for each seat.
(
    MAY_HOLD,
    PLAYED,
    LED,
    THROWN,
    TAKEN,
    PASSED_OVER,  # cards that would have been a higher duck than the one it played
    NOT_DUCKED_WITH,  # cards that would have kept it out of a trick that it went into
    GRABS,  # times that it overtook a trick with points in it
    NEEDLESS_LOW,  # times that it won as last player with far higher cards still about
) = range(9)
RECALLED = 36
type Numbers = MutableSequence[int]  # noughts to fill in: code on a GPU cannot make its own list


def recall(seen: Seen, rows: Numbers) -> tuple[int, int, int, int]:
    """Fill the rows above. Returns all cards played, the trick, its best card, and whose."""
    for seat in range(1, 4):
        rows[4 * MAY_HOLD + seat] = DECK if seat == seen.receiver else DECK & ~seen.passed
    seat = winner = seen.opener
    played = trick = 0
    best = led = NO_CARD
    for turn in range(len(seen.plays)):
        card = seen.plays[turn]
        bit = 1 << card
        if best == NO_CARD:
            led = card
            rows[4 * LED + seat] |= bit
        elif card // 13 != led // 13:
            rows[4 * THROWN + seat] |= bit
        elif turn < 4:
            rows[4 * PASSED_OVER + seat] |= above(card)
        elif card < best:
            rows[4 * PASSED_OVER + seat] |= above(card) & below(best)
        else:
            rows[4 * GRABS + seat] += points(trick) > 0
            if turn % 4 < 3 or points(trick):
                rows[4 * NOT_DUCKED_WITH + seat] |= below(best)
            else:
                rows[4 * PASSED_OVER + seat] |= above(card)
                rows[4 * NEEDLESS_LOW + seat] += (above(card) & ~played).bit_count() > 2
        rows[4 * MAY_HOLD + seat] &= ~ruled_out(
            card,
            led,
            played,
            seen.points_on_first_trick,
            seen.queen_breaks_hearts,
            seen.heart_instead_of_queen,
        )
        rows[4 * PLAYED + seat] |= bit
        played |= bit
        trick |= bit
        if beats(card, best):
            best, winner = card, seat
        seat = (seat + 1) % 4
        if turn % 4 == 3:
            rows[4 * TAKEN + winner] |= trick
            seat, trick, best = winner, 0, NO_CARD
    for seat in range(1, 4):
        rows[4 * MAY_HOLD + seat] &= ~played & ~seen.hand
    return played, trick, best, winner
