"""Ways that the unseen cards may lie, given a view."""

import random
from collections.abc import Iterator
from itertools import product
from math import comb, factorial, prod

from .cards import NO_CARDS, Card, Cards
from .deal import Deal
from .errors import ImpossiblePosition
from .rules import PASS_OFFSET, SEATS
from .view import OTHERS, View

_PAIRS = ((1, 2), (1, 3), (2, 3))
type Shares = dict[tuple[int, ...], tuple[int, ...]]  # possible holders -> how many cards each gets


def has_layout(view: View) -> bool:
    return next(_sharings(view, _by_holders(view)), None) is not None


def proved(view: View) -> list[int]:
    """`view.possible` as masks, less what counting rules out: a full hand has room for no more."""
    possible, sizes, out = [cards.mask for cards in view.possible], view.hand_sizes, view.out.mask
    for seats in ((1,), (2,), (3,), *_PAIRS):
        theirs = out
        for other in OTHERS:
            theirs &= -1 if other in seats else ~possible[other]
        if theirs.bit_count() == sum(sizes[seat] for seat in seats):
            for seat in seats:
                possible[seat] &= theirs
    return possible


def layouts(view: View, rng: random.Random) -> Iterator[tuple[Cards, ...]]:
    """Endless guesses at the four hands now; every one that fits the view is equally likely."""
    groups = _by_holders(view)
    sharings = dict(enumerate(_sharings(view, groups)))
    if not sharings:
        raise ImpossiblePosition("No way of dealing the unseen cards fits what has been played.")
    weights = [ways for _, ways in sharings.values()]
    while True:
        shares, _ = sharings[rng.choices(list(sharings), weights)[0]]
        hands = [view.hand, NO_CARDS, NO_CARDS, NO_CARDS]
        for holders, counts in shares.items():
            cards = rng.sample(groups[holders], len(groups[holders]))
            for seat, count in zip(holders, counts, strict=True):
                hands[seat] |= cards[:count]
                del cards[:count]
        yield tuple(hands)


def imagined_deals(view: View, rng: random.Random) -> Iterator[Deal]:
    """Endless deals that stand where the view does, with its seat as seat 0."""
    for hands in layouts(view, rng):
        yield deal_from(view, hands, rng)


def deal_from(view: View, hands: tuple[Cards, ...], rng: random.Random) -> Deal:
    """The deal in which the seats now hold `hands`. Passes that the view lacks are made up."""
    passing = view.passing or "hold"
    if view.play is None:
        return Deal(hands, passing, view.rules, view.totals)
    held = list(hands)
    for seat, card in view.play:
        held[seat] |= card
    if not view.passed and not view.received:
        deal = Deal(held, "hold", view.rules, view.totals)
    else:
        offset = PASS_OFFSET[passing]
        known = {0: view.received, offset: view.passed}
        got = [known.get(seat) or Cards(rng.sample(held[seat], 3)) for seat in SEATS]
        gave = got[offset:] + got[:offset]
        dealt = [held[seat] - got[seat] | gave[seat] for seat in SEATS]
        deal = Deal(dealt, passing, view.rules, view.totals)
        for cards in gave:
            deal = deal.pass_cards(cards)
    for _, card in view.play:
        deal = deal.play(card)
    return deal


def _by_holders(view: View) -> dict[tuple[int, ...], list[Card]]:
    groups: dict[tuple[int, ...], list[Card]] = {
        holders: [] for holders in ((), (1,), (2,), (3,), *_PAIRS, OTHERS)
    }
    for card in view.out:
        groups[view.holders(card)].append(card)
    return groups


def _sharings(
    view: View, groups: dict[tuple[int, ...], list[Card]]
) -> Iterator[tuple[Shares, int]]:
    """Each way to share the groups out by count, with the number of layouts it stands for."""
    if groups[()]:
        return
    sizes = view.hand_sizes
    for firsts in product(*(range(len(groups[pair]) + 1) for pair in _PAIRS)):
        shares: Shares = {(seat,): (len(groups[seat,]),) for seat in OTHERS}
        shares |= {pair: (n, len(groups[pair]) - n) for pair, n in zip(_PAIRS, firsts, strict=True)}
        room = {seat: sizes[seat] for seat in OTHERS}
        for holders, counts in shares.items():
            for seat, count in zip(holders, counts, strict=True):
                room[seat] -= count
        if min(room.values()) >= 0:
            shares[OTHERS] = tuple(room.values())
            ways = factorial(len(groups[OTHERS])) // prod(map(factorial, room.values()))
            yield shares, ways * prod(comb(len(groups[p]), shares[p][0]) for p in _PAIRS)
