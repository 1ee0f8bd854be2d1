"""Measures the odds that the lessons for good players quote, in hands between four Sharps."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, pstdev

from hearts_tutor import Card, Cards, Deal, View, bot
from hearts_tutor.bots import take_turn
from hearts_tutor.bots.techniques.situation import SIDE_SUITS
from hearts_tutor.game import QUEEN, Suit, passing_for
from hearts_tutor.judge import shipped_judge
from tools.habits import best_pass

PASSES_A_HAND = 20  # a pass is quick to price, and a bare A♥ is rare
Sightings = Iterator[tuple[str, float]]


def price_of_keeping(view: View, card: Card) -> float:
    """What the best pass that keeps the card gives up, against the best that gives it away."""
    prices = shipped_judge().prices(view)
    kept, given = (prices[best_pass(view, card, gives=gives).mask] for gives in (False, True))
    return kept.cost - given.cost


def at_the_pass(view: View) -> Sightings:
    if QUEEN in view.hand:
        others = min(len(view.hand.of(Suit.SPADES)) - 1, 5)
        yield f"points lost by keeping the Q♠ with {others} spades", price_of_keeping(view, QUEEN)
    if view.hand.of(Suit.HEARTS) == Cards("AH"):
        yield "points lost by keeping a bare A♥", price_of_keeping(view, Card("AH"))


def tells(view: View, card: Card) -> Sightings:
    """What a play suggests, and whether it is so. The view is that of the seat that plays."""
    trick, left = view.trick, view.hand - card
    is_void, has_queen = not left.of(card.suit), QUEEN in left
    queen_is_live = QUEEN not in view.played | card
    follows, is_side = bool(trick) and card.suit is trick.suit, card.suit in SIDE_SUITS
    if not view.tricks:
        if follows and card.rank <= 7:
            yield "a club under the 8 on the first trick: no more clubs", is_void
        return
    if follows and is_side and card < trick.best and len(view.tricks) < 8:
        between = (view.hand | view.out).above(card).below(trick.best)
        if len(between) >= 4:
            yield "a duck with four cards to spare: no more of the suit", is_void
    if trick and not follows:
        if is_side and card.rank < 10 and len(view.tricks) < 8:
            yield "a club or diamond under the 10 thrown: no more of the suit", is_void
        if queen_is_live:
            yield "another card thrown: has the Q♠", has_queen
    if queen_is_live and not trick and len(view.tricks) < 5:
        if card.suit is not Suit.SPADES:
            yield "another suit led early: has the Q♠", has_queen
        elif card < QUEEN:
            yield "a low spade led early: has the Q♠", has_queen
    by_choice = not trick or (follows and len(trick) < 3 and left.below(QUEEN))
    if queen_is_live and by_choice and card.suit is Suit.SPADES and card > QUEEN:
        yield "the A♠ or K♠ risked by choice: has the Q♠", has_queen


def sightings(hands: int) -> Sightings:
    for number in range(PASSES_A_HAND * hands):
        yield from at_the_pass(Deal.shuffled(f"pass {number}", passing_for(number % 3)).view(0))
    sharp = bot("sharp")
    for number in range(hands):
        deal = Deal.shuffled(f"odds {number}", passing_for(number))
        while not deal.settled:
            if (view := deal.view(deal.turn)).play:
                yield from tells(view, sharp.choose_card(view))
            deal = take_turn(deal, sharp)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=600)
    seen = defaultdict(list)
    for name, value in sightings(parser.parse_args().hands):
        seen[name].append(float(value))
    for name, values in sorted(seen.items()):
        margin = 2 * pstdev(values) / len(values) ** 0.5
        print(f"{name}: {fmean(values):.2f} ± {margin:.2f} ({len(values)} times)")


if __name__ == "__main__":
    main()
