"""One hand of Hearts, from the pass to the last trick."""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from numbers import Integral
from typing import Any

from .cards import BY_INDEX, NO_CARDS, QUEEN, TWO_OF_CLUBS, Card, Cards, CardsLike, Suit, in_order
from .drawn import Drawn
from .errors import HeartsError, IllegalMove, ImpossiblePosition
from .pbn import split_deal
from .rules import PASS_OFFSET, SEATS, STANDARD, Passing, Phase, Rules, read_passing, read_rules
from .scoring import Tally, read_totals
from .tricks import Play, Trick
from .view import View

type Move = tuple[Card, ...]  # the three cards of a pass, or the one card of a play


@dataclass(frozen=True, init=False)
class Deal(Drawn):
    """All four hands. A move returns a new Deal. Passed cards move once all four have passed."""

    dealt: tuple[Cards, ...]
    hands: tuple[Cards, ...]
    passes: tuple[Cards, ...]
    record: Play | None  # None until all four have passed
    passing: Passing
    rules: Rules
    totals: tuple[int, ...]

    def __init__(
        self,
        hands: Iterable[CardsLike] | str,
        passing: str = "left",
        rules: Rules | Mapping[str, Any] = STANDARD,
        totals: Iterable[int] | str = (0, 0, 0, 0),
    ) -> None:
        hands = split_deal(hands) if isinstance(hands, str) else hands
        dealt = tuple(map(Cards, islice(hands, 5))) if isinstance(hands, Iterable) else ()
        if len(dealt) != 4:
            raise ImpossiblePosition("A deal needs exactly four hands.")
        in_order(card for hand in dealt for card in hand)
        for seat, hand in enumerate(dealt):
            if len(hand) != 13:
                raise ImpossiblePosition(f"Seat {seat} has {len(hand)} cards, but needs 13.")
        passing = read_passing(passing)
        vars(self).update(
            dealt=dealt,
            hands=dealt,
            passes=(),
            record=_opening(dealt) if passing == "hold" else None,
            passing=passing,
            rules=read_rules(rules),
            totals=read_totals(totals),
        )

    @classmethod
    def shuffled(
        cls,
        seed: int | str | None = None,
        passing: str = "left",
        rules: Rules | Mapping[str, Any] = STANDARD,
        totals: Iterable[int] | str = (0, 0, 0, 0),
    ) -> Deal:
        """The deal that belongs to `seed`."""
        if isinstance(seed, Integral):  # numpy's, which `random` refuses
            seed = int(seed)
        if not isinstance(seed, int | float | str | bytes | None):
            raise HeartsError(f"A seed is a number or a word, not {seed!r:.40}.")
        # Python promises the same `random()` in every version, but not the same `shuffle`.
        rng = random.Random(seed)
        deck = sorted(BY_INDEX, key=lambda _: rng.random())
        return cls([deck[seat::4] for seat in SEATS], passing, rules, totals)

    @property
    def phase(self) -> Phase:
        if self.record is None:
            return "passing"
        return "over" if len(self.record.tricks) == 13 else "playing"

    @property
    def turn(self) -> int:
        """The seat to act. Once the hand is over, the winner of the last trick."""
        return self.record.trick.turn if self.record else len(self.passes)

    @property
    def legal_cards(self) -> Cards:
        hand = self.hands[self.turn]
        return self.record.allowed(hand, self.rules)[0] if self.record else hand

    @property
    def settled(self) -> bool:
        """Whether the scores are fixed, however the remaining tricks go."""
        return self.record is not None and self.record.settled(self.rules)

    def pass_cards(self, cards: CardsLike) -> Deal:
        if self.record:
            held = self.passing == "hold"
            raise IllegalMove("Nobody passes on a hold hand." if held else "The pass is over.")
        try:
            chosen = Cards(cards)
        except ImpossiblePosition as twice:
            raise IllegalMove(f"A pass is three different cards. {twice}") from None
        if len(chosen) != 3:
            raise IllegalMove(f"A pass is exactly three cards, not {len(chosen)}.")
        if missing := chosen - self.hands[self.turn]:
            raise IllegalMove(f"The {missing[0]} is not in this hand.")
        passes = (*self.passes, chosen)
        if len(passes) < 4:
            return self._with(passes=passes)
        offset = PASS_OFFSET[self.passing]
        hands = tuple(self.hands[seat] - passes[seat] | passes[seat - offset] for seat in SEATS)
        return self._with(passes=passes, hands=hands, record=_opening(hands))

    def play(self, card: Card | str) -> Deal:
        if self.record is None:
            raise IllegalMove("Everyone must pass three cards before the first trick.")
        if self.phase == "over":
            raise IllegalMove("The hand is over.")
        card, hands = Card(card), list(self.hands)
        if objection := self.record.objection(card, hands[self.turn], self.rules):
            raise IllegalMove(objection)
        hands[self.turn] -= card
        return self._with(hands=tuple(hands), record=self.record.after(card))

    def move(self, cards: CardsLike) -> Deal:
        """Pass these three cards or play this one, whichever is due."""
        if self.record is None:
            return self.pass_cards(cards)
        if len(chosen := in_order(cards)) != 1:
            raise IllegalMove(f"A play is one card, not {len(chosen)}.")
        return self.play(chosen[0])

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every pass and play so far, in order."""
        return (*map(tuple, self.passes), *((card,) for _, card in self.record or ()))

    def restarted(self) -> Deal:
        return Deal(self.dealt, self.passing, self.rules, self.totals)

    def history(self) -> Iterator[tuple[Deal, Move]]:
        """Each earlier state of this hand, with the move made from it."""
        deal = self.restarted()
        for move in self.moves:
            yield deal, move
            deal = deal.move(move)

    def tally(self) -> Tally:
        if self.record is None or not self.settled:
            raise IllegalMove("The hand is not over, so it has no scores yet.")
        taken = self.record.taken
        bonus = self.rules.bonus
        return Tally(
            hearts=tuple(len(cards.of(Suit.HEARTS)) for cards in taken),
            queen=_holder(QUEEN, taken),
            bonus=_holder(bonus, taken) if bonus else None,
        )

    def scores(self, moon: str | None = None) -> tuple[int, ...]:
        """Each seat's score. `moon` is the shooter's choice, "others" or "shooter"."""
        if self.phase != "over":
            raise IllegalMove("The hand is not over, so it has no scores yet.")
        return self.tally().scores(self.rules, self.totals, moon)

    def view(self, seat: int) -> View:
        """All that `seat` may know, with the seats renumbered so that it is 0."""
        if seat not in SEATS or isinstance(seat, float):
            raise HeartsError(f"A seat is a number from 0 to 3, not {seat!r:.40}.")
        arrived = self.record and self.passes
        return View(
            hand=self.hands[seat],
            play=self.record and self.record.seen_from(seat),
            passing=self.passing,
            passed=self.passes[seat] if seat < len(self.passes) else NO_CARDS,
            received=self.passes[seat - PASS_OFFSET[self.passing]] if arrived else NO_CARDS,
            totals=self.totals[seat:] + self.totals[:seat],
            rules=self.rules,
        )

    def _with(self, **changes: Any) -> Deal:
        deal = object.__new__(Deal)
        vars(deal).update(vars(self), **changes)
        return deal


def _holder(card: Card, hands: Sequence[Cards]) -> int:
    return next(seat for seat, hand in enumerate(hands) if card in hand)


def _opening(hands: Sequence[Cards]) -> Play:
    return Play(Trick(_holder(TWO_OF_CLUBS, hands)))
