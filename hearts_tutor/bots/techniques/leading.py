"""Techniques for the first card of a trick."""

from collections.abc import Iterator

from ...game import QUEEN, Card, Cards, Suit
from .situation import SIDE_SUITS, Situation


def lead_the_queen(s: Situation) -> Iterator[Card]:
    """Only higher spades are out, so somebody must take her."""
    if s.queen_mine and s.sure_loser(QUEEN):
        yield QUEEN


def hunt_the_queen(s: Situation) -> Iterator[Card]:
    if s.queen_out and not s.catchers:
        yield from s.guards[-1:]


def clear_a_short_suit(s: Situation) -> Iterator[Card]:
    """Lead from one or two cards while the suit is still safe, to be void in it soon."""
    short = [suit for suit in SIDE_SUITS if len(s.hand.of(suit)) <= 2]
    for suit in sorted(short, key=lambda suit: len(s.hand.of(suit))):
        if s.fresh(suit) or (s.queen_mine and len(s.out.of(suit)) > 3):
            yield from _leads(s).of(suit)[-1:]


def exit_safely(s: Situation) -> Iterator[Card]:
    """The highest lead that cannot win."""
    exits = Cards(card for card in _leads(s) if s.sure_loser(card))
    yield from sorted(
        s.tops(exits), key=lambda card: (_spends_a_guard(s, card), s.danger(card.suit))
    )


def lead_low(s: Situation) -> Iterator[Card]:
    def chance_of_winning(card: Card) -> float:
        exposed = len(s.voids_to_come(card.suit))
        return s.height(card) * (1 + exposed) + 0.5 * _spends_a_guard(s, card)

    low = [card for card in s.bottoms(_leads(s)) if s.height(card) <= 0.5]
    yield from sorted(low, key=chance_of_winning)


def lead_high_early(s: Situation) -> Iterator[Card]:
    """Spend a high card while everyone should still follow, or while the queen cannot fall."""
    for card in sorted(s.tops(_leads(s)), key=lambda card: -len(s.out.of(card.suit))):
        cheap = s.fresh(card.suit) or not (s.queen_out or s.voids_to_come(card.suit))
        if cheap and card.suit is not Suit.HEARTS and s.height(card) > 0.5:
            yield card


def lead_a_middle_card(s: Situation) -> Iterator[Card]:
    """It can still be beaten, and the lowest is kept for later."""
    middling = [card for card in _leads(s) if s.out.above(card) and s.hand.below(card)]
    worth_it = [card for card in middling if s.hand.below(card) - s.equals(card)]
    yield from sorted(worth_it, key=s.height)


def hope_to_be_beaten(s: Situation) -> Iterator[Card]:
    yield from sorted((card for card in s.bottoms(_leads(s)) if s.out.above(card)), key=s.height)


def cash_a_winner(s: Situation) -> Iterator[Card]:
    """A card that will win some time does least harm while the others can follow."""
    winners = [card for card in s.tops(_leads(s)) if not s.out.above(card)]
    yield from sorted(winners, key=lambda card: (card.points, -len(s.out.of(card.suit))))


def take_what_is_left(s: Situation) -> Iterator[Card]:
    """Every lead wins, so at least put no points in it."""
    if not _leads(s):
        yield from (card for card in s.harmless if not s.out.of(card.suit))


def _leads(s: Situation) -> Cards:
    """Never the queen, a spade that may catch her, the bonus card, or a suit nobody else holds."""
    live = Cards(card for card in s.legal if s.out.of(card.suit))
    return live - QUEEN - s.catchers - (s.bonus or ())


def _spends_a_guard(s: Situation, card: Card) -> bool:
    return card in s.guards and bool(s.queen_mine or s.catchers)


TECHNIQUES = {
    "lead the queen": lead_the_queen,
    "hunt the queen": hunt_the_queen,
    "clear a short suit": clear_a_short_suit,
    "exit safely": exit_safely,
    "lead low": lead_low,
    "lead high early": lead_high_early,
    "lead a middle card": lead_a_middle_card,
    "hope to be beaten": hope_to_be_beaten,
    "cash a winner": cash_a_winner,
    "take what is left": take_what_is_left,
}
