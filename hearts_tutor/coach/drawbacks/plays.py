"""How a play leads to one of your cards winning points."""

from collections.abc import Iterator

from ...game import QUEEN, Card, Cards, Suit
from ..causes import Cause
from ..clauses import odds_of_winning, queen_may_drop, thrown_on, way_it_wins
from ..phrases import points
from ..scene import Scene
from .fault import Fault


def for_a_card(s: Scene, card: Card, cause: Cause) -> Iterator[Fault]:
    culprit, hinted = cause.culprit, s.hinted[0]
    assert culprit
    yield from _for_the_bonus(s, card, hinted)
    if culprit == card:
        yield _now(s, card, cause.by_the_queen)._replace(culprit=card)
        return
    culprit = hinted if culprit in s.equals(hinted) else culprit
    way = way_it_wins(s, culprit, s.hand - card, cause.by_the_queen)
    hunting = s.leading and s.queen_out and not s.catchers and hinted in s.guards
    if hunting and card.suit is not Suit.SPADES and s.gap(Cards(card)) > 2 * cause.rise:
        yield Fault(
            "would let the Q♠'s holder off a round of spades",
            f"While she is out, your {culprit} {way}.",
            culprit,
        )
    if culprit != hinted:
        for what in _later(s, card, hinted, culprit):
            yield Fault(what, f"Then the {culprit} {way}.", culprit)
        return
    if culprit == QUEEN:
        yield Fault("would miss the chance to be rid of the Q♠", f", who {way}.", culprit)
        yield Fault("would leave you a card that could cost you 13 points later", "", culprit)
        return
    if s.following and card < hinted:
        waste = f"spend a {culprit.suit.singular} that you need later, and "
    elif s.trick and not s.following and (s.height(card) <= 0.35 or not s.out.of(card.suit)):
        waste = "waste a free throw on a card that is little danger, and "
    else:
        waste = ""
    yield Fault(f"would {waste}leave you the {hinted}", f", which {way}.", hinted)
    harm = "win the Q♠" if cause.by_the_queen and s.queen_out else "win points"
    yield Fault(
        f"would {waste}leave you a {hinted.suit.singular} that could {harm} later", "", hinted
    )


def _for_the_bonus(s: Scene, card: Card, hinted: Card) -> Iterator[Fault]:
    if not s.bonus:
        return
    if card == s.bonus and not s.sure_winner(card):
        verb = "could" if s.may_win(card) else "would"
        yield Fault(f"{verb} give somebody else the 10 points off", "", card)
    elif s.bonus in (hinted, *s.trick.cards) and s.may_win(hinted) and not s.sure_winner(card):
        yield Fault("would pass up a chance of 10 points off your score")
    elif s.bonus in s.out and card in s.hand.above(s.bonus) and hinted not in s.hand.above(s.bonus):
        yield Fault(f"would spend a diamond that could catch the {s.bonus}", "", card)


def _now(s: Scene, card: Card, by_the_queen: bool) -> Fault:
    """The card itself wins this trick."""
    wins, suit = "would win" if s.sure_winner(card) else "could win", card.suit
    if card == QUEEN:
        ducked = s.leading and s.out.above(card)
        how = "The others will play lower spades if they have them." if ducked else ""
        return Fault(f"{wins} the trick and cost you her 13 points", how)
    if QUEEN in s.trick.cards:
        return Fault(f"{wins} the trick, with the Q♠ in it")
    if by_the_queen and s.catches_queen(card):
        return Fault("could catch the Q♠", f"{queen_may_drop(s)}.")
    if by_the_queen and QUEEN in s.held_later and suit is not Suit.SPADES:
        return Fault(f"{wins} the trick, and {thrown_on(s, suit, s.to_come, 'the Q♠')}")
    if s.trick.points:
        return Fault(f"{wins} the trick, which holds {points(s.trick.points)} already")
    if suit is Suit.HEARTS:
        return Fault(f"{wins} a trick of hearts", f", as {odds_of_winning(s, card)}.")
    if s.last or s.clean_trick:
        return Fault(f"{wins} the trick and put you on lead")
    return Fault(f"{wins} the trick, and {thrown_on(s, suit, s.to_come)}")


def _later(s: Scene, card: Card, hinted: Card, culprit: Card) -> Iterator[str]:
    """What the play does to a card that stays in the hand."""
    kept, suit = s.hand - card, card.suit
    high_spade = culprit.suit is Suit.SPADES and culprit >= QUEEN and QUEEN not in s.view.played
    shields = suit is culprit.suit and (card < culprit or culprit == QUEEN)
    shields &= (hinted.suit is not suit or card < hinted) and card not in s.equals(culprit)
    takes_lead = s.may_win(card) and (
        not s.may_win(hinted) or s.height(card) > s.height(hinted) + 0.3
    )
    if shields and high_spade and s.leading:
        yield f"would start a round of spades, which costs your {culprit} a guard"
    if shields and (high_spade or s.height(card) < 0.5):
        yield f"would use up a {suit.singular} that guards your {culprit}"
    if takes_lead and s.height(card) >= 0.5:
        stuck = "" if s.exits(kept) else ", with no safe card to get off it"
        verb = "would" if s.sure_winner(card) else "could"
        yield f"{verb} {'keep' if s.leading else 'put'} you on lead{stuck}"
    if (
        s.leading
        and s.queen_out
        and not s.catchers
        and hinted in s.guards
        and suit is not Suit.SPADES
    ):
        yield "would let the Q♠'s holder off a round of spades"
    left = len(s.hand.of(hinted.suit)) - 1
    if hinted.suit not in (suit, culprit.suit) and left < 2 and len(s.out.of(hinted.suit)) > left:
        yield f"would put off running out of {hinted.suit}, on which you could throw the {culprit}"
    if card in s.exits(s.hand) and hinted not in s.exits(s.hand):
        yield "would use up a card that you need later, for getting off lead"
    if takes_lead:
        yield f"could {'keep' if s.leading else 'put'} you on lead"
    if s.height(hinted) > s.height(card) and s.out.below(hinted):
        yield f"would leave you the {hinted}, which could put you on lead at a bad moment"
        yield "would leave you another card that could put you on lead at a bad moment"
    if s.sure_winner(hinted) and not s.sure_winner(card):
        yield "would give up the lead, and with it the choice of the next suit"
    if suit is culprit.suit and s.leading and s.out.of(suit):
        yield f"would leave the others fewer {suit} to follow your {culprit} with"
    if shields:
        yield f"would use up a {suit.singular} that guards your {culprit}"
    if s.leading and hinted.suit is culprit.suit is not suit:
        yield f"would put off the {hinted.suit}, which are safer played early"
    yield f"would do less for your {culprit}"
