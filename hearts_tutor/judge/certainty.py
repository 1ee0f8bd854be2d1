"""What a card makes certain, whoever holds the unseen cards and however they play them."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..game import SEATS, Tally, View, masks
from ..game.masks import ALL_HEARTS, QUEEN
from ..game.scoring import BONUS, QUEEN_POINTS, add_scores
from .forecasts import bonus_mask
from .stakes import win_chances


class Fallen(NamedTuple):
    """Who has the points that have fallen. None stands for a card that is still to fall."""

    hearts: tuple[int, ...]
    queen: int | None
    bonus: int | None

    @property
    def is_whole(self) -> bool:
        return sum(self.hearts) == 13 and self.queen is not None

    @property
    def shooters(self) -> Sequence[int]:
        """The seats that have shot the moon, or still may."""
        scorers = [seat for seat in SEATS if self.hearts[seat] or self.queen == seat]
        return () if len(scorers) > 1 else scorers or SEATS


class Trickful(NamedTuple):
    """The trick in play, once a card is added to it."""

    takers: list[int]  # the seats that may win it
    cards: int  # those that are sure to be in it


def trick_after(view: View, possible: Sequence[int], card: int) -> Trickful:
    trick = view.trick
    ahead = masks.beats(card, trick.best_index)
    best, leader = (card, 0) if ahead else (trick.best_index, trick.winner)
    later, suit = range(1, 4 - len(trick)), masks.suit_mask(best // 13)
    cards = sum(1 << played.index for played in trick.cards) | 1 << card
    takers = [seat for seat in later if possible[seat] & masks.above(best)]
    # Cards of the suit that only the seats still to play can hold: one of them must be played.
    due = view.out.mask & suit
    for seat in range(4 - len(trick), 4):
        due &= ~possible[seat]
    followers = [possible[seat] & suit for seat in later if possible[seat] & due]
    if due.bit_count() == 1 and all(held == due for held in followers):
        cards |= due
    if not due or any(held & masks.below(best) for held in followers):
        takers.append(leader)
    return Trickful(takers, cards)


def ways_after(view: View, possible: Sequence[int], card: int) -> list[Fallen]:
    """How the points may stand after this trick; or at the end, if seat 0 must win every trick."""
    takers, cards = trick_after(view, possible, card)
    kept = (held.index for held in view.hand if held.index != card)
    if takers == [0] and not any(view.out.mask & masks.above(held) for held in kept):
        cards |= view.hand.mask | view.out.mask
    return list({fallen(view, seat, cards) for seat in takers})


def fallen(view: View, taker: int = 0, cards: int = 0) -> Fallen:
    """The points so far, if `taker` wins `cards` as well."""
    taken = [won.mask for won in view.taken]
    taken[taker] |= cards
    queen, bonus = (
        next((seat for seat in SEATS if taken[seat] & card), None)
        for card in (QUEEN, bonus_mask(view))
    )
    return Fallen(tuple((won & ALL_HEARTS).bit_count() for won in taken), queen, bonus)


class Certain(NamedTuple):
    """For seat 0, what is the same in every way that the hand can go. None where they differ."""

    queen_risk: bool | None
    moon_risk: bool | None
    own_moon: bool | None
    bonus: bool | None
    hearts: int | None


def certain(view: View, ways: Sequence[Fallen]) -> Certain:
    each = (_certain(view, way) for way in ways)
    return Certain(*(same[0] if len(set(same)) == 1 else None for same in zip(*each, strict=True)))


def _certain(view: View, way: Fallen) -> Certain:
    shooters, unless_over = way.shooters, way.is_whole or None
    own_moon = 0 in shooters and unless_over
    hearts_are_known = sum(way.hearts) == 13 and own_moon is not None
    return Certain(
        queen_risk=None if way.queen is None else way.queen == 0,
        moon_risk=any(shooters) and unless_over,
        own_moon=own_moon,
        bonus=None if view.rules.bonus and way.bonus is None else way.bonus == 0,
        hearts=way.hearts[0] * (not own_moon) if hearts_are_known else None,
    )


def win_by_moons(view: View, ways: Sequence[Fallen], own: float, theirs: float) -> float | None:
    """The chance of winning the game, if nothing but a moon can still change it."""
    plain = {win for way in ways for win in _wins_without_a_moon(view, way)}
    if len(plain) > 1:
        return None
    chances = [(1 - own - theirs, list(plain))] if plain else []
    for share, seats in ((own, (0,)), (theirs, (1, 2, 3))):
        moons = [
            Tally(tuple(13 * (other == seat) for other in SEATS), seat, bonus)
            for way in ways
            for seat in way.shooters
            for bonus in _bonus_takers(view, way)
            if seat in seats
        ]
        if moons:
            chances.append((share, [win_after(view, moon) for moon in moons]))
    weight = sum(share for share, _ in chances)
    return sum(share / weight * (sum(wins) / len(wins)) for share, wins in chances)


def win_after(view: View, tally: Tally) -> float:
    return win_chances(view.totals, tally.scores(view.rules, view.totals), view.rules)[0]


def _bonus_takers(view: View, way: Fallen) -> Sequence[int | None]:
    return SEATS if view.rules.bonus and way.bonus is None else [way.bonus]


def _wins_without_a_moon(view: View, way: Fallen) -> Iterator[float]:
    """Seat 0's chance of winning, for each way to settle the rest: 0 and 1 if it is open."""
    left = 13 - sum(way.hearts)
    queens = SEATS if way.queen is None else [way.queen]
    for queen, bonus in product(queens, _bonus_takers(view, way)):
        if not left:
            if (tally := Tally(way.hearts, queen, bonus)).shooter is None:
                yield win_after(view, tally)
            continue
        extra = [QUEEN_POINTS * (seat == queen) + BONUS * (seat == bonus) for seat in SEATS]
        mine, *others = totals = add_scores(add_scores(view.totals, way.hearts), extra)
        last_safe = view.rules.target - 1
        may_go_on = max(totals) <= last_safe and 4 * last_safe - sum(totals) >= left
        if may_go_on or sum(max(0, mine - other) for other in others) <= left:
            yield 1
        if may_go_on or mine + left >= min(others):
            yield 0
