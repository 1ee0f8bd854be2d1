"""The facts that techniques act on and that the coach puts into words. All come from the view."""

from dataclasses import dataclass
from functools import cached_property

from ...game import NO_CARDS, OTHERS, QUEEN, Card, Cards, Suit, View, masks
from ...game.scoring import winners

SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS)


@dataclass(frozen=True)
class Plan:
    """Whether this seat is trying for the moon, and whether it fears another's."""

    shooting: bool = False
    wary: bool = False
    stoppers: Cards = NO_CARDS  # cards to keep, because playing one would help another's moon


class Situation:
    def __init__(self, view: View, plan: Plan) -> None:
        self.view, self.plan = view, plan
        self.hand, self.legal, self.out, self.trick = (
            view.hand,
            view.legal_cards,
            view.out,
            view.trick,
        )
        self.leading = not self.trick
        self.following = bool(self.trick and self.hand.of(self.trick.suit))
        self.last = len(self.trick) == 3
        self.to_come = OTHERS[: 3 - len(self.trick)]
        self.queen_mine, self.queen_out = QUEEN in self.hand, QUEEN in self.out
        self.bonus = view.rules.bonus
        self.clean_trick = not view.tricks and not view.rules.points_on_first_trick

    @cached_property
    def losers(self) -> Cards:
        """The cards that follow suit and stay under the winning card."""
        return self.legal.below(self.trick.best) if self.following else NO_CARDS

    @cached_property
    def takers(self) -> Cards:
        """The cards that would go ahead in this trick."""
        return self.legal.above(self.trick.best) if self.following else NO_CARDS

    @cached_property
    def harmless(self) -> Cards:
        """The legal cards that score nothing."""
        return self.legal - self.legal.of(Suit.HEARTS) - QUEEN - (self.bonus or NO_CARDS)

    @cached_property
    def held_later(self) -> Cards:
        """All that the seats still to play in this trick may hold."""
        later = NO_CARDS
        for seat in self.to_come:
            later |= self.view.possible[seat]
        return later

    @cached_property
    def collector(self) -> int | None:
        """The one seat that has taken every point so far."""
        scorers = [seat for seat, points in enumerate(self.view.points) if points]
        return scorers[0] if len(scorers) == 1 else None

    @cached_property
    def threat(self) -> int | None:
        """The seat whose moon is feared."""
        if not self.plan.wary:
            return None
        if any(self.view.points):
            return self.collector or None
        return self.trick.winner if self.trick.points else None

    @cached_property
    def catchers(self) -> Cards:
        """The A♠ and K♠ in hand, while the queen is with somebody else."""
        return self.hand.above(QUEEN) if self.queen_out else NO_CARDS

    @cached_property
    def guards(self) -> Cards:
        return self.hand.below(QUEEN)

    @cached_property
    def rival(self) -> int:
        """The other seat with the lowest score."""
        return min(OTHERS, key=self.standing.__getitem__)

    @cached_property
    def standing(self) -> tuple[int, ...]:
        """The game totals, with the points taken so far in this hand."""
        return tuple(map(sum, zip(self.view.totals, self.view.points, strict=True)))

    def winners_if_given(self, card: Card) -> tuple[int, ...]:
        """Who would be lowest, if adding `card` to this trick takes its winner to the target."""
        totals = list(self.standing)
        totals[self.trick.winner] += self.trick.points + card.points
        ends_now = (
            self.standing[self.trick.winner] < self.view.rules.target <= totals[self.trick.winner]
        )
        return winners(totals, self.view.rules) if ends_now and card.points else ()

    def sure_winner(self, card: Card) -> bool:
        ahead = self.leading or card in self.takers
        return ahead and not self.held_later.above(card)

    def sure_loser(self, card: Card) -> bool:
        """Whether this lead must be beaten: some seat has to follow, and only higher."""
        return bool(self.out.above(card)) and not self.out.below(card)

    def voids_to_come(self, suit: Suit) -> tuple[int, ...]:
        return tuple(seat for seat in self.view.void_seats(suit) if seat in self.to_come)

    def fresh(self, suit: Suit) -> bool:
        """Whether the seats still to play will probably all follow."""
        enough = len(self.out.of(suit)) >= 2 * len(self.to_come)
        return suit is not Suit.HEARTS and enough and not self.voids_to_come(suit)

    def catches_queen(self, card: Card) -> bool:
        return card in self.catchers and QUEEN in self.held_later

    def danger(self, suit: Suit) -> float:
        """How likely this holding is to be forced to win a trick: each low card buys one round."""
        mine, out = self.hand.of(suit), self.out.of(suit)
        if not mine or not out:
            return -9
        return max(len(out.below(card)) - 2.2 * place for place, card in enumerate(mine))

    def height(self, card: Card) -> float:
        """From 0, under every card out in its suit, to 1, over them all."""
        out = self.out.of(card.suit)
        return len(out.below(card)) / len(out) if out else 1

    def tops(self, cards: Cards) -> list[Card]:
        return [held[-1] for suit in Suit if (held := cards.of(suit))]

    def bottoms(self, cards: Cards) -> list[Card]:
        return [held[0] for suit in Suit if (held := cards.of(suit))]

    def equals(self, card: Card) -> Cards:
        """The legal cards that are just as good as this one, itself included."""
        live = self.out | self.trick.best if self.trick else self.out
        bonus = 1 << self.bonus.index if self.bonus else 0
        return (
            Cards.from_mask(masks.touching(card.index, self.hand.mask, live.mask, bonus))
            & self.legal
        )

    @cached_property
    def stopper(self) -> Card | None:
        """The best of the cards kept against a moon: a high heart, if there is one."""
        able = [card for card in self.tops(self.plan.stoppers - QUEEN) if self.height(card) >= 0.5]
        return max(able, key=lambda c: (c.suit is Suit.HEARTS, self.height(c)), default=None)
