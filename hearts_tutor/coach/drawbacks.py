"""The plain facts that count against a choice, where the hint does not share them."""

from collections.abc import Iterator

from ..bots.techniques import Situation
from ..game import QUEEN, Card, Cards, Suit
from .clauses import cover, lack, odds_of_losing, odds_of_winning, taker
from .phrases import listed, names, points, sentences


def play_drawback(s: Situation, card: Card, hinted: Card) -> str:
    if s.plan.shooting:
        faults = _for_a_moon
    else:
        faults = _of_a_lead if s.leading else _of_following if s.following else _of_a_throw
    return sentences(next(_for_the_table(s, card, hinted), "") or next(faults(s, card, hinted), ""))


def _for_the_table(s: Situation, card: Card, hinted: Card) -> Iterator[str]:
    gives = bool(s.trick) and card not in s.takers
    if gives and 0 not in (s.winners_if_given(card) or (0,)):
        yield (
            f"Those points could take {taker(s)} to {s.view.rules.target} and end the game with "
            "somebody else lowest."
        )
    if gives and card == s.bonus:
        yield f"It gives away the {card}, which takes 10 points off the winner's score."
    if hinted == s.bonus and s.sure_winner(hinted):
        yield "It lets a sure 10 points off your score go by."
    if s.plan.wary and card == s.stopper and not s.sure_winner(card):
        yield f"The {card} is your best hope of stopping a moon, and this wastes it."
    if s.threat and gives and s.trick.winner == s.threat and s.trick.points + card.points:
        yield f"It lets {taker(s)} go on collecting every point."


def _for_a_moon(s: Situation, card: Card, hinted: Card) -> Iterator[str]:
    if s.trick and card not in s.takers and s.trick.points + card.points:
        yield "It lets somebody else take a point, which ends your moon."
    if s.leading and s.sure_winner(hinted) and s.out.above(card):
        yield f"It may be beaten, and a moon needs you on lead: {odds_of_losing(s, card)}."
    if s.trick and card not in s.takers and s.height(card) > s.height(hinted):
        yield "It throws away a high card that a moon needs."


def _of_a_lead(s: Situation, card: Card, hinted: Card) -> Iterator[str]:
    if not s.out.of(card.suit):
        yield f"Nobody else has any {card.suit}, so it wins, and all three can throw points on it."
    if card == QUEEN and not s.sure_loser(card):
        yield "The others need only play lower spades, and you take her 13 points yourself."
    if card in s.catchers:
        yield "The Q♠ is still out, and her holder can drop her under it."
    voids = s.voids_to_come(card.suit)
    if voids and s.out.below(card):
        yield f"{lack(voids, card.suit)} and may throw points on it, and it could win the trick."
    if card in s.guards and (s.queen_mine or s.catchers) and hinted not in s.guards:
        yield (
            "It spends one of the low spades that guard your "
            f"{'Q♠' if s.queen_mine else s.catchers[-1]}."
        )
    if s.height(card) > s.height(hinted) + 0.2:
        verb = "may win" if s.out.above(card) else "wins"
        yield f"It {verb} the trick: {odds_of_winning(s, card)}."
    if s.height(card) < 0.3 and s.height(hinted) > s.height(card):
        yield (
            "It spends a low card that you may need later, and leaves your high ones to be dealt "
            "with."
        )


def _of_following(s: Situation, card: Card, hinted: Card) -> Iterator[str]:
    if hinted == QUEEN and QUEEN in s.losers:
        yield "It misses the chance to give away the Q♠, and you may not get another."
    if card in s.takers:
        if s.catches_queen(card):
            holders = (seat for seat in s.view.holders(QUEEN) if seat in s.to_come)
            yield f"{names(holders, 'or')} may drop the Q♠ on it."
        stake, voids = s.trick.points + card.points, s.voids_to_come(card.suit)
        if stake and (card == QUEEN or hinted not in s.takers or not s.sure_winner(hinted)):
            verb = "wins" if s.sure_winner(card) else "may win"
            yield f"It {verb} the trick, with {points(stake)} in it{'' if s.last else ' already'}."
        if voids and card > hinted:
            yield f"It may win the trick, and {lack(voids, card.suit)} and may throw points on it."
        if hinted in s.losers:
            yield (
                f"It {'wins' if s.sure_winner(card) else 'may win'} a trick that you could stay "
                "out of, and then you have to lead."
            )
    if card < hinted:
        yield (
            f"It spends a low {card.suit.singular} that you may need later, and leaves you a "
            "higher one that could win a costly trick."
        )


def _of_a_throw(s: Situation, card: Card, hinted: Card) -> Iterator[str]:
    if hinted == QUEEN:
        yield "It misses the chance to give away the Q♠, and you may not get another."
    if card in s.guards and (s.queen_mine or s.catchers):
        yield "It throws away one of the low spades that guard your high ones."
    if hinted in s.catchers:
        yield "It leaves you a high spade that could catch the Q♠."
    if s.out.of(card.suit) and s.height(card) < min(0.5, s.height(hinted)):
        yield f"It wastes a free throw on a card that is little danger: {odds_of_losing(s, card)}."
    if s.danger(hinted.suit) > max(0, s.danger(card.suit)):
        yield "It leaves you a more dangerous card in another suit."


def pass_drawback(s: Situation, cards: Cards, hinted: Cards) -> str:
    return sentences(*list(_of_a_pass(s, cards - hinted, hinted - cards, s.hand - cards))[:2])


def _of_a_pass(s: Situation, given: Cards, held: Cards, kept: Cards) -> Iterator[str]:
    """`given` are the cards that the hint keeps, and `held` those that it passes."""
    if s.plan.shooting:
        if high := [card for card in given if card.rank > 11]:
            yield f"It gives away the {listed(high)}, which a moon needs."
        return
    guards = kept.below(QUEEN)
    if (exposed := held.of(Suit.SPADES) - s.guards) and len(guards) < 4:
        yield f"It keeps the {listed(exposed)} with {cover(guards)} for cover."
    if spades := given.below(QUEEN):
        yield (
            f"It gives away the {listed(spades)}, and low spades are your defence against the "
            "queen."
        )
    if low := [card for card in given - s.guards if card.rank <= 5 and kept.above(card)]:
        yield f"It gives away the {listed(low)}, and you need low cards for ducking."
    for suit in (Suit.CLUBS, Suit.DIAMONDS):
        if held.of(suit) and held.of(suit) == kept.of(suit) and not given.of(suit):
            yield f"It misses the chance to run out of {suit}."
    if high := [card for card in held if card.rank >= 10 and card.suit is not Suit.SPADES]:
        yield f"It keeps the {listed(high)}, which could win points later."
