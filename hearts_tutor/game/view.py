"""All that one seat may know, and what follows from it."""

from dataclasses import dataclass
from functools import cached_property

from . import masks
from .cards import DECK, NO_CARDS, TWO_OF_CLUBS, Card, Cards, Suit
from .drawn import Drawn
from .rules import PASS_OFFSET, Passing, Phase, Rules
from .tricks import Play, Trick

OTHERS = (1, 2, 3)


@dataclass(frozen=True)
class View(Drawn):
    """A hand as one seat sees it. That seat is always 0 here, with 1 on its left.

    `passing` is None, and `passed` or `received` empty, where they are not known.
    """

    hand: Cards
    play: Play | None  # None until the passes have arrived
    passing: Passing | None
    passed: Cards
    received: Cards
    totals: tuple[int, ...]
    rules: Rules

    @property
    def phase(self) -> Phase:
        if self.play is None:
            return "passing"
        return "over" if len(self.tricks) == 13 else "playing"

    @property
    def my_turn(self) -> bool:
        return bool(self.hand) and self.trick.turn == 0 if self.play else not self.passed

    @cached_property
    def legal_cards(self) -> Cards:
        """What this seat may play or pass now: nothing, when it is another's turn."""
        if not self.my_turn:
            return NO_CARDS
        return self.play.allowed(self.hand, self.rules)[0] if self.play else self.hand

    def objection(self, card: Card | str) -> str | None:
        """Why this card may not be played now, or None if it may."""
        if self.play is None:
            return "The pass comes first."
        if not self.my_turn:
            return "It is not your turn."
        return self.play.objection(Card(card), self.hand, self.rules)

    @property
    def trick(self) -> Trick:
        return self.play.trick if self.play else Trick(0)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        return self.play.tricks if self.play else ()

    @property
    def played(self) -> Cards:
        return self.play.played if self.play else NO_CARDS

    @property
    def taken(self) -> tuple[Cards, ...]:
        return self.play.taken if self.play else (NO_CARDS,) * 4

    @cached_property
    def points(self) -> tuple[int, ...]:
        """Each seat's hearts and queen so far in this hand."""
        return tuple(cards.points for cards in self.taken)

    @property
    def hearts_broken(self) -> bool:
        return masks.hearts_broken(self.played.mask, self.rules.queen_breaks_hearts)

    @cached_property
    def out(self) -> Cards:
        """The cards that the other three hold between them."""
        return DECK - self.hand - self.played

    @property
    def receiver(self) -> int | None:
        """The seat that gets this seat's pass."""
        return PASS_OFFSET[self.passing or "hold"] or None

    @property
    def giver(self) -> int | None:
        return self.receiver and 4 - self.receiver

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        on_table = {seat for seat, _ in self.trick}
        return tuple(13 - len(self.tricks) - (seat in on_table) for seat in range(4))

    @cached_property
    def possible(self) -> tuple[Cards, ...]:
        """For each seat, the cards that it may hold, by this seat's pass and the rules of play."""
        out = self.out.mask
        may = [self.hand.mask, out, out, out]
        if self.play is None:
            return tuple(map(Cards.from_mask, may))
        for seat in OTHERS:
            if self.receiver and seat != self.receiver:
                may[seat] &= ~self.passed.mask
            if not self.played and seat != self.trick.leader:
                may[seat] &= ~(1 << TWO_OF_CLUBS.index)
        played = 0
        house = self.rules.of_play
        for trick in (*self.tricks, self.trick):
            for seat, card in trick:
                if seat:
                    may[seat] &= ~masks.ruled_out(card.index, trick.cards[0].index, played, *house)
                played |= 1 << card.index
        return tuple(map(Cards.from_mask, may))

    def holders(self, card: Card | str) -> tuple[int, ...]:
        """The seats that may hold this card now: none, once it is played."""
        return tuple(seat for seat, cards in enumerate(self.possible) if card in cards)

    def void_seats(self, suit: Suit) -> tuple[int, ...]:
        """The other seats that are known to hold none of this suit."""
        return tuple(seat for seat in OTHERS if not self.possible[seat].of(suit))
