"""Tricks, and the public record of the cards played in a hand."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from . import masks
from .cards import BY_INDEX, NO_CARDS, PENALTIES, Card, Cards, Suit
from .rules import Rules


@dataclass(frozen=True, slots=True)
class Trick:
    """Up to four cards, played clockwise from the leader. Empty, it is false."""

    leader: int
    cards: tuple[Card, ...] = ()

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[tuple[int, Card]]:
        """Each seat with its card, in the order played."""
        return (((self.leader + place) % 4, card) for place, card in enumerate(self.cards))

    @property
    def suit(self) -> Suit:
        return self.cards[0].suit

    @property
    def best(self) -> Card:
        """The card that is winning so far."""
        return BY_INDEX[self.best_index]

    @property
    def best_index(self) -> int:
        best = masks.NO_CARD
        for card in self.cards:
            if masks.beats(card.index, best):
                best = card.index
        return best

    @property
    def winner(self) -> int:
        """The seat that is winning so far."""
        return (self.leader + self.cards.index(self.best)) % 4

    @property
    def mask(self) -> int:
        return sum(1 << card.index for card in self.cards)

    @property
    def points(self) -> int:
        return masks.points(self.mask)

    @property
    def turn(self) -> int:
        return (self.leader + len(self.cards)) % 4

    def seen_from(self, seat: int) -> Trick:
        return Trick((self.leader - seat) % 4, self.cards)


@dataclass(frozen=True, slots=True)
class Play:
    """All that has been played: finished tricks, the one in progress, and who took what."""

    trick: Trick
    tricks: tuple[Trick, ...] = ()
    # These follow from the tricks, and are slow to hash.
    taken: tuple[Cards, ...] = field(default=(NO_CARDS,) * 4, hash=False)
    played: Cards = field(default=NO_CARDS, hash=False)

    def after(self, card: Card) -> Play:
        trick = Trick(self.trick.leader, (*self.trick.cards, card))
        if len(trick) < 4:
            return Play(trick, self.tricks, self.taken, self.played | card)
        winner, taken = trick.winner, list(self.taken)
        taken[winner] = Cards.from_mask(taken[winner].mask | trick.mask)
        return Play(Trick(winner), (*self.tricks, trick), tuple(taken), self.played | card)

    def __iter__(self) -> Iterator[tuple[int, Card]]:
        """Each seat with its card, in the order played."""
        return (play for trick in (*self.tricks, self.trick) for play in trick)

    def seen_from(self, seat: int) -> Play:
        """The same play with the seats renumbered, so that `seat` is 0."""
        if seat == 0:
            return self
        tricks = tuple(trick.seen_from(seat) for trick in self.tricks)
        taken = self.taken[seat:] + self.taken[:seat]
        return Play(self.trick.seen_from(seat), tricks, taken, self.played)

    def allowed(self, hand: Cards, rules: Rules) -> tuple[Cards, int]:
        """What the seat to play may choose from `hand`, and the rule that bars the rest."""
        best = self.trick.best_index
        legal, rule = masks.allowed(hand.mask, self.played.mask, best, *rules.of_play)
        return Cards.from_mask(legal), rule

    def objection(self, card: Card, hand: Cards, rules: Rules) -> str | None:
        """Why `card` may not be played from `hand`, or None if it may."""
        legal, rule = self.allowed(hand, rules)
        if card in legal:
            return None
        if card not in hand:
            return f"The {card} is not in this hand."
        if rule == masks.OPEN_WITH_TWO:
            return "The 2♣ must open the first trick."
        if rule == masks.FOLLOW_SUIT:
            suit = self.trick.suit
            return f"You must follow suit: {suit} were led, and you have a {suit.singular}."
        if rule == masks.CLEAN_FIRST_TRICK:
            return "No heart and no Q♠ may be played on the first trick."
        return "Hearts are not broken yet, so you cannot lead one while you hold another suit."

    def settled(self, rules: Rules) -> bool:
        """Whether every card that scores has been taken, so that the rest cannot matter."""
        scoring = PENALTIES | (rules.bonus or NO_CARDS)
        return not scoring.mask & ~(self.played.mask ^ self.trick.mask)
