"""The last three tricks, played out in every way on each layout that fits the view."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..game import SEATS, Tally, View, masks
from .certainty import Fallen, fallen
from .forecasts import bonus_mask
from .holdings import Masks
from .stakes import merits

TRICKS = 3
MOST_LINES = 5_000  # past this, a sample of the layouts keeps the hint quick
_PILOT = 20  # layouts, from which the number of lines is estimated
_GOLDEN = (5**0.5 - 1) / 2
_SUITS = np.array([masks.suit_mask(suit) for suit in range(4)], np.int64)
_QUEEN, _BONUS = 16, 32  # a seat's winnings fit in a byte, with its hearts below these


class Endgame(NamedTuple):
    merits: Any  # for each layout and card: what seat 0 gets, if all four play their best
    ways: list[list[Fallen]] | None  # for each card, every result, if no layout was left out


def solve(
    view: View, possible: Sequence[int], cards: Sequence[int], whole: bool = False
) -> Endgame:
    """Each seat plays for itself with every card in sight, and in a tie plays against seat 0."""
    every = _layouts(view, possible)
    hands = every if whole else _affordable(view, every, cards)
    sampled = len(hands) < len(every)
    winnings, first_card, choices = _every_line(view, hands, cards)
    codes, line_result = np.unique(winnings, return_inverse=True)
    so_far = fallen(view)
    results = [_result(so_far, code) for code in codes.tolist()]
    worth = np.array(
        [merits(Tally(r.hearts, r.queen or 0, r.bonus), view.totals, view.rules) for r in results]
    ).T
    liking = np.array(
        [np.lexsort((*-worth[::-1], own)) for own in worth]
    )  # results, the worst first
    keys, result = liking.argsort(1) * len(codes) + np.arange(len(codes)), line_result
    for seat, firsts in reversed(choices):
        result = np.maximum.reduceat(keys[seat, result], firsts) % len(codes)
    reached = np.zeros((len(cards), len(codes)), bool)
    reached[first_card, line_result] = True
    ways = [[results[at] for at in np.flatnonzero(row)] for row in reached]
    return Endgame(worth[0, result].reshape(len(hands), len(cards)), None if sampled else ways)


def _layouts(view: View, possible: Sequence[int]) -> Masks:
    hands = np.array([[view.hand.mask, 0, 0, 0]], np.int64)
    room = np.array([view.hand_sizes])
    for card in view.out:
        may = [seat > 0 and possible[seat] >> card.index & 1 == 1 for seat in SEATS]
        layout, seat = np.nonzero((room > 0) & may)
        hands, room, each = hands[layout], room[layout], np.arange(len(layout))
        hands[each, seat] |= np.int64(1 << card.index)
        room[each, seat] -= 1
    return hands


def _affordable(view: View, hands: Masks, cards: Sequence[int]) -> Masks:
    if len(hands) <= 2 * _PILOT:
        return hands
    hands = hands[np.argsort(np.arange(len(hands)) * _GOLDEN % 1)]  # any first few are well spread
    lines, _, _ = _every_line(view, hands[:_PILOT], cards)
    return hands[: MOST_LINES * _PILOT // len(lines)]


def _differs(card: Masks, lower: Masks, live: Masks, special: Any) -> Any:
    """Whether a card is a choice of its own, beside the next lower one in its hand."""
    suit = _SUITS[np.searchsorted(_SUITS, card)]
    return (card - 2 * lower) & live | lower & ~suit | (card | lower) & special != 0


def _every_line(
    view: View, hands: Masks, cards: Sequence[int]
) -> tuple[Masks, Any, list[tuple[Any, Any]]]:
    """Each line's winnings and first card; and for each later turn, who chose among which lines."""
    trick, bonus = view.trick, np.int64(bonus_mask(view))

    def value(played: Any) -> Any:
        is_heart = played & _SUITS[masks.HEARTS] != 0
        return is_heart + _QUEEN * (played == np.int64(masks.QUEEN)) + _BONUS * (played == bonus)

    layout, first = np.divmod(np.arange(len(hands) * len(cards)), len(cards))
    card = np.array([1 << index for index in cards], np.int64)[first]
    gone, best, pot, winnings = np.zeros((4, len(card)), np.int64)
    seat, winner = np.zeros((2, len(card)), np.intp)
    led = gone
    if trick:
        best, winner = best + np.int64(1 << trick.best_index), winner + trick.winner
        led = led + _SUITS[trick.best_index // 13]
        pot = pot + sum(value(np.int64(1 << played.index)) for played in trick.cards)
    choices, last, unplayed = [], 4 * len(view.hand), np.int64((view.hand | view.out).mask)
    for turn in range(len(trick), last):
        if turn > len(trick):
            card = hands.take(4 * layout + seat) & ~gone
        if len(trick) < turn < last - 4:
            legal: Any = np.where(card & led, card & led, card)  # hearts are broken by now
            lowest = legal & -legal
            second = (legal ^ lowest) & -(legal ^ lowest)
            third, live = legal ^ lowest ^ second, unplayed & ~gone | best
            second, third = (
                higher * _differs(higher, lower, live, bonus | np.int64(masks.QUEEN))
                for lower, higher in ((lowest, second), (second, third))
            )
            each = np.stack([lowest, second, third], axis=1)
            line, place = np.nonzero(each)
            state = layout, first, gone, best, pot, winnings, seat, winner, led
            layout, first, gone, best, pot, winnings, seat, winner, led = (x[line] for x in state)
            card = each[line, place]
            choices.append((seat, np.flatnonzero(place == 0)))
        if turn % 4 == 0:
            led = _SUITS[np.searchsorted(_SUITS, card)]
        ahead = card & led > best
        best, winner = np.where(ahead, card, best), np.where(ahead, seat, winner)
        gone, pot, seat = gone | card, pot + value(card), (seat + 1) & 3
        if turn % 4 == 3:
            winnings, seat = winnings + (pot << 8 * winner), winner
            best = pot = led = np.zeros_like(pot)
    return winnings, first, choices


def _result(so_far: Fallen, winnings: int) -> Fallen:
    hearts, queen, bonus = so_far
    won = [winnings >> 8 * seat & 255 for seat in SEATS]
    return Fallen(
        tuple(before + more % _QUEEN for before, more in zip(hearts, won, strict=True)),
        next((seat for seat in SEATS if won[seat] & _QUEEN), queen),
        next((seat for seat in SEATS if won[seat] & _BONUS), bonus),
    )
