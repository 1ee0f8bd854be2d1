"""A card, and a set of cards."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Any, overload

from . import masks
from .drawn import Drawn
from .errors import ImpossiblePosition, NotationError
from .notation import RANK_NAMES, RANKS, SUIT_NAMES, SUITS, SYMBOLS, read_cards


class Suit(IntEnum):
    """In the order in which a hand is sorted."""

    CLUBS = masks.CLUBS
    DIAMONDS = masks.DIAMONDS
    SPADES = masks.SPADES
    HEARTS = masks.HEARTS

    def __str__(self) -> str:
        return SUIT_NAMES[self]

    @property
    def singular(self) -> str:
        return SUIT_NAMES[self][:-1]

    @property
    def symbol(self) -> str:
        return SYMBOLS[self]


_SUITS = tuple(Suit)


@dataclass(frozen=True, slots=True, order=True, init=False, repr=False)
class Card(Drawn):
    """One card: `Card("QS")`, `Card("q♠")` or `Card("10d")`."""

    index: int

    def __init__(self, card: Card | str) -> None:
        found = [card.index] if isinstance(card, Card) else read_cards(_text(card))
        if len(found) != 1:
            raise NotationError(f"One card is needed here, but “{card}” has {len(found)}.")
        object.__setattr__(self, "index", found[0])

    @property
    def suit(self) -> Suit:
        return _SUITS[self.index // 13]

    @property
    def rank(self) -> int:
        """From 2 up to 14, the ace."""
        return self.index % 13 + 2

    @property
    def points(self) -> int:
        return masks.points(1 << self.index)

    @property
    def code(self) -> str:
        return RANKS[self.index % 13] + SUITS[self.suit]

    @property
    def name(self) -> str:
        """As spoken: "queen of spades"."""
        return f"{RANK_NAMES[self.index % 13]} of {self.suit}"

    def __str__(self) -> str:
        return self.code[0].replace("T", "10") + self.suit.symbol

    def __repr__(self) -> str:
        return f"Card('{self.code}')"


type CardsLike = Card | str | Iterable[Card | str]


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise NotationError(f"{value!r:.40} is not a card. Write it as text, such as 'QS'.")
    return value


BY_INDEX = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)


def in_order(cards: CardsLike) -> tuple[Card, ...]:
    """The cards as given, each once."""
    found: dict[Card, None] = {}
    for item in cards if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]:
        for index in [item.index] if isinstance(item, Card) else read_cards(_text(item)):
            if BY_INDEX[index] in found:
                raise ImpossiblePosition(f"The {BY_INDEX[index]} appears twice.")
            found[BY_INDEX[index]] = None
    return tuple(found)


@dataclass(frozen=True, slots=True, init=False, repr=False, eq=False)
class Cards(Set[Card], Sequence[Card], Drawn):
    """A set of cards that reads in hand order: clubs, diamonds, spades, hearts, low to high."""

    mask: int

    def __init__(self, cards: CardsLike = ()) -> None:
        object.__setattr__(self, "mask", _mask(cards))

    @staticmethod
    def from_mask(mask: int) -> Cards:
        cards = object.__new__(Cards)
        object.__setattr__(cards, "mask", mask)
        return cards

    def of(self, suit: Suit) -> Cards:
        return Cards.from_mask(self.mask & masks.suit_mask(suit))

    def below(self, card: Card) -> Cards:
        """Those of the card's suit that it beats."""
        return Cards.from_mask(self.mask & masks.below(card.index))

    def above(self, card: Card) -> Cards:
        """Those of the card's suit that beat it."""
        return Cards.from_mask(self.mask & masks.above(card.index))

    @property
    def highest(self) -> Card:
        return max(self, key=lambda card: (card.rank, card.suit))

    @property
    def lowest(self) -> Card:
        return min(self, key=lambda card: card.rank)

    @property
    def points(self) -> int:
        return masks.points(self.mask)

    @property
    def codes(self) -> str:
        return " ".join(card.code for card in self)

    def __iter__(self) -> Iterator[Card]:
        return iter(_listed(self.mask))

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __contains__(self, card: object) -> bool:
        card = Card(card) if isinstance(card, str) else card
        return isinstance(card, Card) and bool(self.mask >> card.index & 1)

    @overload
    def __getitem__(self, at: int) -> Card: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[Card, ...]: ...
    def __getitem__(self, at: int | slice) -> Card | tuple[Card, ...]:
        return _listed(self.mask)[at]

    def __or__(self, other: CardsLike | Set[Any]) -> Cards:
        return Cards.from_mask(self.mask | _mask(other))

    def __and__(self, other: CardsLike | Set[Any]) -> Cards:
        return Cards.from_mask(self.mask & _mask(other))

    def __sub__(self, other: CardsLike | Set[Any]) -> Cards:
        return Cards.from_mask(self.mask & ~_mask(other))

    def __eq__(self, other: object) -> bool:
        return self.mask == other.mask if isinstance(other, Cards) else Set.__eq__(self, other)

    def __hash__(self) -> int:
        return _hash(self.mask)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"Cards('{self.codes}')"


@lru_cache(maxsize=2048)
def _listed(mask: int) -> tuple[Card, ...]:
    cards = []
    while mask:
        cards.append(BY_INDEX[(mask & -mask).bit_length() - 1])
        mask &= mask - 1
    return tuple(cards)


@lru_cache(maxsize=2048)
def _hash(mask: int) -> int:
    """That of the frozenset which these cards equal."""
    return hash(frozenset(_listed(mask)))


def _mask(cards: CardsLike) -> int:
    if type(cards) is Cards:
        return cards.mask
    if type(cards) is Card:
        return 1 << cards.index
    return sum(1 << card.index for card in in_order(cards))


NO_CARDS = Cards()
DECK = Cards.from_mask(masks.DECK)
PENALTIES = Cards.from_mask(masks.PENALTIES)
TWO_OF_CLUBS = Card("2C")
QUEEN = Card("QS")
