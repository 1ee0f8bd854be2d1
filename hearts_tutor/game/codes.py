"""One-line codes for views and deals, for links and for the store.

A code reads `view1-…` or `deal1-…`: the kind, the format's version, then in base 32 one large
number and a CRC. The number's digits, each in its own base, say which option was taken at each
step. Codes are stored, so a change to any order below needs a new version.

Version 2 adds the club rules, and how a shared hand was played. What version 1 can say is still
written in it, so a hand or a position has one code for ever.
"""

import re
from base64 import b32decode, b32encode
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import Any, NamedTuple
from zlib import crc32

from . import masks
from .cards import DECK, Card, Cards
from .deal import Deal
from .errors import HeartsError, NotationError
from .position import check_view
from .rules import SEATS, STANDARD, Rules, one_of
from .text import plain
from .tricks import Play, Trick
from .view import View

VERSION = 2
MAX_LINK = 2000
_CODE = re.compile(r"(view|deal)(\d{1,3})-([a-z\d]*)", re.ASCII)
_DAMAGED = "This link or code is damaged or cut short. Copy the whole of it again."

_WAYS = ("left", "right", "across", "hold")
_EITHER = (False, True)
_RULES: dict[str, Sequence[Any]] = {
    "moon": ("others", "shooter", "choice"),
    "points_on_first_trick": _EITHER,
    "queen_breaks_hearts": _EITHER,
    "bonus_card": (None, "JD", "TD"),
    "share_win": _EITHER,
    "target": range(1, 1001),
}
_CLUB_RULES: dict[str, Sequence[Any]] = {
    "passes": [" ".join(ways) for count in range(1, 5) for ways in permutations(_WAYS, count)],
    "heart_instead_of_queen": _EITHER,
}
_LEVELS = ("gentle", "steady", "canny", "sharp", "beginner")
_MOONS = (None, "others", "shooter")
_PLACES = range(56)  # of a hand's moves
_TOTALS = range(20_000)  # a negative total wraps round


class Shared(NamedTuple):
    """What a code holds: the friends' levels, the shooter's choice and the moves made with help."""

    value: View | Deal
    levels: tuple[str, ...] = ()
    moon: str | None = None
    hinted: tuple[int, ...] = ()


@dataclass
class _Number:
    """Choices packed into one integer, and read back in the order that they were put."""

    value: int = 0
    place: int = 1

    def put[T](self, choice: T, options: Sequence[T]) -> None:
        self.value += self.place * options.index(choice)
        self.place *= len(options)

    def put_card(self, card: Card, pool: int) -> None:
        """As `put`, but from a mask, which is quicker."""
        self.value += self.place * (pool % (1 << card.index)).bit_count()
        self.place *= pool.bit_count()

    def take[T](self, options: Sequence[T]) -> T:
        self.value, digit = divmod(self.value, len(options))
        return options[digit]

    def put_cards(self, cards: Cards, pool: Cards) -> None:
        self.put(len(cards), range(14))
        for card in cards:
            self.put_card(card, pool.mask)
            pool -= card

    def take_cards(self, pool: Cards) -> Cards:
        left = pool
        for _ in range(self.take(range(14))):
            left -= self.take(left)
        return pool - left


def to_code(value: View | Deal) -> str:
    """The code of a view, or of a deal at any stage. A deal's code holds all four hands."""
    if not isinstance(value, View | Deal):
        raise HeartsError(f"Only a deal or a view has a code, not {value!r:.40}.")
    return _code(Shared(value))


def share_code(
    deal: Deal, levels: Sequence[str] = (), moon: str | None = None, hinted: Collection[int] = ()
) -> str:
    """The whole of a finished hand; of a hand in play, only what seat 0 can see."""
    if deal.phase != "over":
        return to_code(deal.view(0))
    moon = one_of("The shooter's choice", moon, ("others", "shooter")) if moon else None
    return _code(Shared(deal, tuple(levels), moon, tuple(hinted)))


def unplayed_code(deal: Deal, levels: Sequence[str] = ()) -> str:
    """The same cards for someone else to play, without the sharer's game."""
    return _code(Shared(Deal(deal.dealt, deal.passing, deal.rules), tuple(levels)))


@lru_cache(maxsize=4)  # a table asks again at every click
def _code(shared: Shared) -> str:
    number, value = _Number(), shared.value
    club = any(getattr(value.rules, name) != getattr(STANDARD, name) for name in _CLUB_RULES)
    version = 2 if club or any(shared[1:]) else 1
    for name, options in _rules_of(version).items():
        number.put(getattr(value.rules, name), options)
    if version > 1:
        _put_manner(number, shared)
    if isinstance(value, Deal):
        _put_deal(number, value)
    else:
        _put_view(number, value)
    for total in value.totals:  # last, where zeros take no room
        number.put(total % len(_TOTALS), _TOTALS)
    body = number.value.to_bytes((number.value.bit_length() + 7) // 8)
    return _sealed("deal" if isinstance(value, Deal) else "view", version, body)


def _rules_of(version: int) -> dict[str, Sequence[Any]]:
    return _RULES | _CLUB_RULES if version > 1 else _RULES


def read_shared(text: str) -> Shared:
    """All that a code holds. `text` may be a whole link."""
    return _read(*_unsealed(text))


@lru_cache(maxsize=512)  # a class page lists its teacher's exercises again at every keystroke
def _read(kind: str, version: int, value: int) -> Shared:
    number = _Number(value)
    rules = Rules(**{name: number.take(options) for name, options in _rules_of(version).items()})
    manner = _take_manner(number) if version > 1 else ((), None, ())
    try:
        return Shared((_take_deal if kind == "deal" else _take_view)(number, rules), *manner)
    except (HeartsError, ZeroDivisionError) as cause:
        raise NotationError(_DAMAGED) from cause


def from_code(text: str) -> View | Deal:
    return read_shared(text).value


def deal_from_code(text: str) -> Deal:
    if isinstance(deal := from_code(text), Deal):
        return deal
    raise NotationError("That is the code of one player's position, and a whole deal is needed.")


def view_from_code(text: str) -> View:
    if isinstance(view := from_code(text), View):
        return view
    raise NotationError("That is the code of a whole deal, and one player's position is needed.")


def _sealed(kind: str, version: int, body: bytes) -> str:
    head = f"{kind}{version}-"
    check = crc32(head.encode() + body).to_bytes(4)
    return head + b32encode(body + check).decode().rstrip("=").lower()


def _unsealed(text: str) -> tuple[str, int, int]:
    if not isinstance(text, str):
        raise NotationError(f"A link or code is text, not {text!r:.40}.")
    if len(text) > MAX_LINK:
        raise NotationError(f"That is too long for a link: the limit is {MAX_LINK:,} characters.")
    if not (found := _CODE.search(plain(text).lower())):
        raise NotationError(
            "There is no hand in that link or code, or its start is damaged. "
            "A code begins with “deal” or “view”, a digit and a dash."
        )
    kind, version, letters = found.groups()
    if int(version) > VERSION:
        raise NotationError("This link or code is damaged, or comes from a newer Hearts Tutor.")
    try:
        body = b32decode(letters.upper() + "=" * (-len(letters) % 8))[:-4]
    except ValueError:
        raise NotationError(_DAMAGED) from None
    if version == "0" or _sealed(kind, int(version), body) != found[0]:
        raise NotationError(_DAMAGED)
    return kind, int(version), int.from_bytes(body)


def _put_manner(number: _Number, shared: Shared) -> None:
    if len(shared.levels) not in (0, 3):
        raise HeartsError(f"A table has three friends, not {len(shared.levels)}.")
    number.put(len(shared.levels), (0, 3))
    for level in shared.levels:
        number.put(one_of("A level", level, _LEVELS), _LEVELS)
    number.put(shared.moon, _MOONS)
    number.put(bool(shared.hinted), _EITHER)
    for place in _PLACES if shared.hinted else ():
        number.put(place in shared.hinted, _EITHER)


def _take_manner(number: _Number) -> tuple[tuple[str, ...], str | None, tuple[int, ...]]:
    levels = tuple(number.take(_LEVELS) for _ in range(number.take((0, 3))))
    moon, places = number.take(_MOONS), _PLACES if number.take(_EITHER) else ()
    return levels, moon, tuple(place for place in places if number.take(_EITHER))


def _put_deal(number: _Number, deal: Deal) -> None:
    number.put(deal.passing, _WAYS)
    seats = {card.index: seat for seat, hand in enumerate(deal.dealt) for card in hand}
    for index in range(52):
        number.put(seats[index], SEATS)
    plays = list(deal.record or ())
    number.put(len(deal.passes) + len(plays), range(57))
    for passed, hand in zip(deal.passes, deal.dealt, strict=False):
        number.put_cards(passed, hand)
    # A table stores its code at every move, so the hand is replayed on masks alone.
    held, played, best = [hand.mask for hand in deal.hands], 0, masks.NO_CARD
    for seat, card in plays:
        held[seat] |= 1 << card.index
    for place, (seat, card) in enumerate(plays):
        best = best if place % 4 else masks.NO_CARD
        legal, _ = masks.allowed(held[seat] & ~played, played, best, *deal.rules.of_play)
        number.put_card(card, legal)
        played |= 1 << card.index
        best = card.index if masks.beats(card.index, best) else best


def _take_deal(number: _Number, rules: Rules) -> Deal:
    passing = number.take(_WAYS)
    seats = {card: number.take(SEATS) for card in DECK}
    deal = Deal([[card for card in DECK if seats[card] == seat] for seat in SEATS], passing, rules)
    for _ in range(number.take(range(57))):
        take = number.take_cards if deal.phase == "passing" else number.take
        deal = deal.move(take(deal.legal_cards))
    return deal._with(totals=_take_totals(number))


def _put_view(number: _Number, view: View) -> None:
    number.put(view.passing, (*_WAYS, None))
    number.put(view.play is not None, _EITHER)
    if view.play:
        number.put((*view.tricks, view.trick)[0].leader, SEATS)
        number.put(len(view.played), range(53))
        pool = DECK
        for _, card in view.play:
            number.put_card(card, pool.mask)
            pool -= card
    number.put_cards(view.hand, DECK - view.played)
    number.put_cards(view.passed, DECK)
    number.put_cards(view.received, DECK)


def _take_view(number: _Number, rules: Rules) -> View:
    passing: Any = number.take((*_WAYS, None))
    play = None
    if number.take(_EITHER):
        play = Play(Trick(number.take(SEATS)))
        for _ in range(number.take(range(53))):
            play = play.after(number.take(DECK - play.played))
    hand = number.take_cards(DECK - play.played if play else DECK)
    passed, received = number.take_cards(DECK), number.take_cards(DECK)
    return check_view(View(hand, play, passing, passed, received, _take_totals(number), rules))


def _take_totals(number: _Number) -> tuple[int, ...]:
    half = len(_TOTALS) // 2
    return tuple((number.take(_TOTALS) + half) % len(_TOTALS) - half for _ in SEATS)
