"""How a play leads to one of your cards winning points."""

from collections.abc import Iterator

from ...game import QUEEN, Card, Cards, Suit
from ..causes import Cause
from ..clauses import odds_of_winning, queen_may_drop, thrown_on, way_it_wins
from ..phrases import points
from ..scene import Scene
from .fault import Fault

_NO_HUNT = Fault(
    "would let the Q♠'s holder off a round of spades",
    "While she is out, any trick that you win could hold her.",
    sort="no hunt",
)


def for_a_card(s: Scene, card: Card, cause: Cause) -> Iterator[Fault]:
    assert cause.culprit
    culprit, queen = cause.culprit, cause.by_the_queen
    if s.plan.shooting:
        yield from _if_the_moon_fails(s, card, culprit, queen)
    elif culprit == card:
        yield _now(s, card, queen)
    elif culprit in s.equals(s.hinted[0]):
        yield from _left_with_the_hint(s, card, queen)
    else:
        harm = f"the {culprit} {way_it_wins(s, culprit, s.hand - card, queen)}."
        if _hunts(s, card) and s.gap(Cards(card)) > 2 * cause.rise:
            yield _NO_HUNT._replace(culprit=culprit)
        for fault in _later(s, card, s.hinted[0], culprit):
            then = {"no void": "Kept,", "wins now": "That leaves you on lead, and then"}.get(
                fault.sort or "", "Then"
            )
            yield fault._replace(how=f"{then} {harm}", culprit=culprit)


def _if_the_moon_fails(s: Scene, card: Card, culprit: Card, queen: bool) -> Iterator[Fault]:
    too_soon = "too soon, while your moon may still fail"
    if card == QUEEN and s.may_win(card):
        wins = "would" if s.sure_winner(card) else "could"
        yield Fault(f"{wins} win you her 13 points {too_soon}", "", card)
    elif culprit != card:
        then = f"Then the {culprit} {way_it_wins(s, culprit, s.hand - card, queen)}."
        if s.height(card) <= 0.35:
            yield Fault("would give up a low card that you need if your moon fails", then, culprit)
        yield Fault(f"would leave you stuck with the {culprit} if your moon fails", then, culprit)
    elif queen and s.catches_queen(card):
        yield Fault(f"could catch the Q♠ {too_soon}", "", card)
    else:
        what = "the Q♠" if queen and QUEEN in s.held_later | s.trick.cards else "points"
        yield Fault(f"could bring you {what} {too_soon}", "", card)


def _hunts(s: Scene, card: Card) -> bool:
    """Whether the hint hunts the queen, and this card does not."""
    hunting = s.leading and s.queen_out and not s.catchers and s.hinted[0] in s.guards
    return hunting and card.suit is not Suit.SPADES


def _empties_a_suit(s: Scene) -> bool:
    suit = s.hinted[0].suit
    return s.hand.of(suit) == s.hinted and len(s.hand) > 3 and len(s.out.of(suit)) > 1


def _left_with_the_hint(s: Scene, card: Card, queen: bool) -> Iterator[Fault]:
    (hinted,) = s.hinted
    way = way_it_wins(s, hinted, s.hand - card, queen)
    if hinted == QUEEN:
        yield Fault(
            "would miss the chance to be rid of the Q♠", f", who {way}.", hinted, "leaves the hint"
        )
        yield Fault("would leave you a card that could cost you 13 points later", "", hinted)
        return
    if _hunts(s, card):
        yield _NO_HUNT._replace(culprit=hinted)
    waste = ""
    if s.following and s.sure_winner(card) and not s.may_win(hinted):
        waste = "put you on lead, and "
    elif s.following and s.may_win(card) and not s.may_win(hinted):
        waste = "risk this trick, and "
    elif s.leading and s.sure_winner(card) and not s.sure_winner(hinted):
        waste = "keep you on lead, and "
    elif s.clean_trick and s.following and card < hinted:
        waste = "waste the free trick, and "
    elif s.following and card < hinted:
        waste = f"spend a {hinted.suit.singular} that you need later, and "
    elif s.trick and not s.following and _empties_a_suit(s) and s.height(hinted) < 0.6:
        waste = f"miss the chance to run out of {hinted.suit}, and "
    elif s.trick and not s.following and s.exits(s.hand) == {card}:
        waste = "give up your only way off lead, and "
    elif s.trick and not s.following and (s.height(card) <= 0.35 or not s.out.of(card.suit)):
        waste = "waste a free throw on a card that is little danger, and "
    yield Fault(
        f"would {waste}leave you the {hinted}", f", which {way}.", hinted, "leaves the hint"
    )
    harm = "win the Q♠" if queen and s.queen_out else "win points"
    kind = hinted.suit.singular
    yield Fault(f"would {waste}leave you a {kind} that could {harm} later", "", hinted)


def _now(s: Scene, card: Card, by_the_queen: bool) -> Fault:
    """The card itself wins this trick."""
    wins, suit, how = "would win" if s.sure_winner(card) else "could win", card.suit, ""
    if card == QUEEN:
        what = f"{wins} the trick and cost you her 13 points"
        if s.leading and s.out.above(card):
            how = "The others will play lower spades if they have them."
    elif QUEEN in s.trick.cards:
        what = f"{wins} the trick, with the Q♠ in it"
    elif by_the_queen and s.catches_queen(card):
        what, how = "could catch the Q♠", f"{queen_may_drop(s)}."
    elif by_the_queen and QUEEN in s.held_later and suit is not Suit.SPADES:
        what = f"{wins} the trick, and {thrown_on(s, suit, s.to_come, 'the Q♠')}"
    elif s.trick.points:
        what = f"{wins} the trick, which holds {points(s.trick.points)} already"
        if s.may_win(s.hinted[0]) and not s.sure_winner(card):
            how = f"{odds_of_winning(s, card)}."
    elif suit is Suit.HEARTS:
        what, how = f"{wins} a trick of hearts", f", as {odds_of_winning(s, card)}."
    elif s.last or s.clean_trick:
        what = f"{wins} the trick and put you on lead"
    else:
        what = f"{wins} the trick, and {thrown_on(s, suit, s.to_come)}"
    return Fault(what, how, card)


def _later(s: Scene, card: Card, hinted: Card, culprit: Card) -> Iterator[Fault]:
    """What the play does to a card that stays in the hand."""
    suit, now = card.suit, s.dangers(Cards(card))[card]
    high_spade = culprit.suit is Suit.SPADES and culprit >= QUEEN and QUEEN not in s.view.played
    shields = suit is culprit.suit and (card < culprit or culprit == QUEEN)
    shields &= (hinted.suit is not suit or card < hinted) and card not in s.equals(culprit)
    higher = card > hinted if suit is hinted.suit else s.height(card) > s.height(hinted) + 0.3
    takes_lead = s.may_win(card) and (higher or not s.may_win(hinted))
    verb = "would" if s.sure_winner(card) else "could"
    on_lead = f"{verb} {'keep' if s.leading else 'put'} you on lead"
    if shields and high_spade and s.leading and hinted.suit is not suit:
        exposed = QUEEN if s.queen_mine and card != QUEEN else culprit
        yield Fault(f"would start a round of spades, which costs your {exposed} a guard")
    if takes_lead and now.points >= 1:
        yield Fault(_now(s, card, now.points < 26 * now.queen).what, sort="wins now")
    lowest = card == s.hand.of(suit)[0] and s.height(card) < 0.5 and card not in s.equals(hinted)
    if lowest and (hinted.suit is suit or (shields and s.height(culprit) < 0.5)):
        yield Fault(
            f"would give up your lowest {suit.singular}, which you need for losing a later trick",
            sort="an exit",
        )
    if shields and (high_spade or s.height(card) < 0.5):
        yield Fault(f"would use up a {suit.singular} that guards your {culprit}")
    if takes_lead and s.height(card) >= 0.5:
        yield Fault(
            on_lead if s.exits(s.hand - card) else f"{on_lead}, with no safe card to get off it",
            sort="on lead",
        )
    if _hunts(s, card):
        yield _NO_HUNT
    left = len(s.hand.of(hinted.suit)) - 1
    worth_throwing = hinted.suit not in (suit, culprit.suit) and s.height(culprit) >= 0.3
    if worth_throwing and left < 2 and len(s.out.of(hinted.suit)) > left:
        yield Fault(
            f"would put off running out of {hinted.suit}, on which you could throw the {culprit}",
            sort="no void",
        )
    if card in s.exits(s.hand) and hinted not in s.exits(s.hand):
        yield Fault("would use up a card that you need later, for getting off lead", sort="an exit")
    if takes_lead:
        yield Fault(on_lead, sort="on lead")
    if hinted in s.catchers and s.trick:
        yield Fault(f"would leave you the {hinted}, which could catch the Q♠ or put you on lead")
    if s.height(hinted) > s.height(card) and s.out.below(hinted):
        yield Fault(f"would leave you the {hinted}, which could put you on lead at a bad moment")
        yield Fault("would leave you another card that could put you on lead at a bad moment")
    if s.leading and s.sure_loser(hinted) and len(s.out.of(hinted.suit)) < 3:
        yield Fault(
            f"would put off the {hinted}, which gets you off lead only while others have "
            f"{hinted.suit}"
        )
    if s.sure_winner(hinted) and not s.sure_winner(card):
        yield Fault("would give up the lead, and with it the choice of the next suit")
    if suit is culprit.suit and s.leading and s.out.of(suit):
        yield Fault(f"would leave the others fewer {suit} to follow your {culprit} with")
    if shields:
        yield Fault(f"would use up a {suit.singular} that guards your {culprit}")
    if s.leading and hinted.suit is culprit.suit is not suit:
        yield Fault(f"would put off the {hinted.suit}, which are safer played early")
    if s.trick and not s.following and s.out.above(card) and s.height(card) <= 0.5:
        yield Fault("would give up a card that could have lost you the lead later")
    yield Fault(f"would do less for your {culprit}", sort="vague")
