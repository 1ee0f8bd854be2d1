"""Techniques for a trick in which you cannot follow suit."""

from collections.abc import Iterator

from ...game import QUEEN, Card, Suit
from .situation import Situation


def dump_the_queen(s: Situation) -> Iterator[Card]:
    if QUEEN in s.legal:
        yield QUEEN


def dump_a_high_spade(s: Situation) -> Iterator[Card]:
    if len(s.guards) < 4:
        yield from s.catchers[-1:]


def dump_a_high_heart(s: Situation) -> Iterator[Card]:
    if s.danger(Suit.HEARTS) > 0 and s.danger(Suit.HEARTS) + 1 >= max(map(s.danger, Suit)):
        yield from s.legal.of(Suit.HEARTS)[-1:]


def make_a_void(s: Situation) -> Iterator[Card]:
    alone = [card for card in _spare_tops(s) if len(s.hand.of(card.suit)) == 1]
    alone = [card for card in alone if not (card in s.guards and s.queen_out)]
    if len(s.hand) > 3:
        yield from sorted((c for c in alone if s.height(c) > 0.3), key=s.height, reverse=True)


def dump_a_danger(s: Situation) -> Iterator[Card]:
    """The top card of a suit that has too few low cards to hide behind."""
    yield from (
        card
        for card in _spare_tops(s)
        if s.danger(card.suit) > 0 and not (card in s.guards and s.queen_out)
    )


def give_a_heart(s: Situation) -> Iterator[Card]:
    yield from s.legal.of(Suit.HEARTS)[-1:]


def throw_high(s: Situation) -> Iterator[Card]:
    yield from s.catchers[-1:]
    yield from (card for card in _spare_tops(s) if s.out.below(card))


def shorten_a_suit(s: Situation) -> Iterator[Card]:
    if len(s.hand) > 3:
        yield from (card for card in _spare_tops(s) if len(s.hand.of(card.suit)) <= 2)


def throw_a_dead_card(s: Situation) -> Iterator[Card]:
    """A suit that nobody else holds can never get you off lead."""
    yield from (card for card in s.tops(s.harmless) if not s.out.of(card.suit))


def keep_the_top_card(s: Situation) -> Iterator[Card]:
    """While one other player has every point, a suit's top card may yet stop a moon."""
    if s.collector:
        for top in s.tops(s.legal - QUEEN)[::-1]:
            if s.out.below(top):
                yield from (s.legal.below(top) - s.equals(top) - QUEEN)[::-1]


def _spare_tops(s: Situation) -> list[Card]:
    """Each live suit's top card, most dangerous first. Guards are worth keeping."""
    spare = s.legal - QUEEN - (s.bonus or ())
    if s.queen_mine or s.catchers:
        spare -= s.guards
    live = [card for card in s.tops(spare) if s.out.of(card.suit)]
    return sorted(live, key=lambda card: (s.danger(card.suit), s.height(card)), reverse=True)


TECHNIQUES = {
    "dump the queen": dump_the_queen,
    "dump a high spade": dump_a_high_spade,
    "dump a high heart": dump_a_high_heart,
    "make a void": make_a_void,
    "dump a danger": dump_a_danger,
    "give a heart": give_a_heart,
    "throw high": throw_high,
    "shorten a suit": shorten_a_suit,
    "throw a dead card": throw_a_dead_card,
    "keep the top card": keep_the_top_card,
}
