"""What is really so at one turn, worked out from the whole deal and not by the coach."""

from functools import cached_property, lru_cache
from math import prod

from hearts_tutor import Cards, whereabouts
from hearts_tutor.game import OTHERS, QUEEN, Suit
from hearts_tutor.judge import shipped_judge

HEARTS, SPADES = Suit.HEARTS, Suit.SPADES


@lru_cache(maxsize=16)
def _dangers(view, mask):
    return shipped_judge().dangers(view, Cards.from_mask(mask))


class Facts:
    """Seats are counted from the player. `cards` is the choice supposed, and `it` the subject."""

    def __init__(self, deal, advice, cards=None, guesses=None):
        self.view = view = deal.view(deal.turn)
        self.hands = deal.hands[deal.turn :] + deal.hands[: deal.turn]
        self.hand, self.out = self.hands[0], self.hands[1] | self.hands[2] | self.hands[3]
        self.legal, self.trick, self.bonus = deal.legal_cards, view.trick, view.rules.bonus
        self.hinted, self.usual = Cards(advice.cards), Cards(advice.usual)
        self.choose(cards or self.hinted)
        self.to_come = range(1, 4 - len(self.trick))
        self.points = [taken.points for taken in view.taken]
        self.standing = [a + b for a, b in zip(view.totals, self.points, strict=True)]
        self.leading = bool(view.play) and not self.trick
        self.following = bool(self.trick and self.hand.of(self.trick.suit))
        self.throwing = bool(self.trick) and not self.following
        self.guesses = [] if guesses is None else guesses
        self.named = None  # the seat last spoken of

    def choose(self, cards):
        self.cards = Cards(cards)
        return self.about(self.cards) and self.cards <= self.legal

    def suppose_the_usual_pass(self, cards):
        self.cards = self.usual
        return cards <= self.usual

    def about(self, cards):
        self.them = Cards(cards)
        self.it = self.them[-1]
        return self.them <= self.hand

    def played(self):
        """The subject, now as the choice supposed. A pass stays as it is."""
        if self.view.play:
            self.cards = self.them
        return self.it

    def naming(self, seat):
        self.named = seat
        return True

    @property
    def kept(self):
        return self.hand - self.cards

    @property
    def stake(self):
        return self.trick.points + self.it.points

    def price(self, cards=None):
        return shipped_judge().prices(self.view)[Cards(cards or self.cards).mask]

    def gap(self, cards=None):
        return self.price(cards).shortfall - self.price(self.hinted).shortfall

    def danger(self, card, cards=None):
        found = _dangers(self.view, (cards or self.cards).mask)
        return found[card].points if card in found else 0

    def goes_ahead(self, card):
        return self.leading or (self.following and card in self.hand.above(self.trick.best))

    def may_win(self, card):
        """Some layout lets it win: a lead cannot if all that is out is higher."""
        doomed = self.leading and self.out.above(card) and not self.out.below(card)
        return self.goes_ahead(card) and not doomed

    def wins(self, card):
        return self.goes_ahead(card) and not self.later(lambda hand: hand.above(card))

    def will(self, mood, card):
        return self.wins(card) if mood == "would" else self.may_win(card)

    def later(self, test):
        return any(test(self.hands[seat]) for seat in self.to_come)

    def goes_to(self, seat):
        beaten = self.later(lambda hand: hand.above(self.trick.best)) or self.goes_ahead(self.it)
        return self.trick.winner == seat and not beaten

    def higher(self, card):
        """The share of its suit's unseen cards that beat it."""
        return len(self.out.above(card)) / max(1, len(self.out.of(card.suit)))

    def split(self, suit):
        if suit is not self.it.suit:
            return None, None
        return len(self.out.above(self.it)), len(self.out.of(suit))

    def guards(self, card, hand):
        return len(
            hand.of(SPADES) - QUEEN
            if card == QUEEN
            else hand.below(card) - hand.above(QUEEN) - QUEEN
        )

    def queen_with(self, seats):
        return any(QUEEN in self.hands[seat] for seat in seats)

    @property
    def queen_loose(self):
        """She is with another player, or may be once the cards are passed."""
        return QUEEN not in self.view.played and QUEEN not in (
            self.hand if self.view.play else self.kept
        )

    @property
    def points_loose(self):
        return sum(self.points) < 26

    def has_all(self, seat):
        return self.points[seat] == sum(self.points)

    @property
    def moon_open(self):
        """For another player."""
        return any(self.has_all(seat) for seat in OTHERS)

    @cached_property
    def _whereabouts(self):
        return whereabouts(self.view)

    def chance(self, seat, card):
        return self._whereabouts[card][seat - 1]

    def chance_of_none(self, seat, cards):
        return prod(1 - self.chance(seat, card) for card in cards)

    def guess(self, kind, chance, came_true):
        """A "probably" must be probable to the judge, and is counted against the real deal."""
        self.guesses.append((kind, bool(came_true)))
        return chance >= 0.59

    def turn(self, seat, number):
        """That seat's card in a trick, and the trick as it found it."""
        trick = (*self.view.tricks, self.trick)[number - 1]
        place = (seat - trick.leader) % 4
        return trick.cards[place], type(trick)(trick.leader, trick.cards[:place])
