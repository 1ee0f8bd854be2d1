"""How a play spoils your moon, or helps another's."""

from collections.abc import Iterator

from ...game import NAMES, QUEEN, Card, Suit
from ..clauses import collecting, odds_of_losing, taker, the, thrown_on
from ..scene import Scene
from .fault import Fault

ENDS_YOUR_MOON = "would let somebody else take a point, which ends your moon"


def for_yours(s: Scene, card: Card) -> Iterator[Fault]:
    hinted, stake = s.hinted[0], s.trick.points + card.points
    beatable = s.may_win(card) and not s.sure_winner(card)
    if stake and not s.may_win(card):
        yield Fault(ENDS_YOUR_MOON, "", card)
    if stake and beatable:
        over = s.held_later.above(card)
        how = f"It loses to {the(over, 'or')}." if len(over) < 4 else f"{odds_of_losing(s, card)}."
        yield Fault(
            "could be beaten with points in the trick, and that would end your moon", how, card
        )
    if not s.sure_winner(card) and s.height(hinted) > s.height(card) and s.may_win(hinted):
        verb = "could" if beatable else "would"
        risk = (
            ""
            if s.last or s.clean_trick
            else f"{thrown_on(s, s.trick.suit if s.trick else card.suit, s.to_come)}."
        )
        yield Fault(
            f"{verb} let somebody else have this trick and the lead, which a moon needs", risk, card
        )
    if s.out.above(hinted) and s.height(hinted) < s.height(card):
        spends = "spend" if s.may_win(card) else "throw away"
        if s.height(card) >= 0.6:
            yield Fault(
                f"would {spends} a winner that a moon needs, and leave you the {hinted} to lose a "
                "trick later",
                "",
                hinted,
            )
            yield Fault(f"would {spends} a winner that a moon needs", "", card)
        yield Fault(
            f"would leave you the {hinted}, which could lose a trick and spoil a moon", "", hinted
        )
        yield Fault(
            "would leave you a weaker card, which could lose a trick and spoil a moon", "", hinted
        )
    if not s.may_win(card) and s.height(card) >= 0.6:
        yield Fault("would throw away a winner that a moon needs", "", card)
    if (
        card.suit is not hinted.suit
        and not s.leading
        and len(s.hand.of(card.suit)) >= len(s.out.of(card.suit)) - 1
    ):
        yield Fault(
            f"would throw away one of your long {card.suit}, which win once the others run out",
            "",
            card,
        )
    if s.leading and card.points and not hinted.points and not s.view.points[0]:
        yield Fault("would take points early, and warn the others of your moon", "", card)
    if s.leading and card.suit is not hinted.suit:
        if not s.sure_winner(card):
            yield Fault(
                "could lose the lead too soon for a moon", f"{odds_of_losing(s, card)}.", card
            )
        yield Fault(
            f"would play your suits in the wrong order: a moon needs the {hinted.suit} first, "
            "with this card kept to win a later trick",
            "",
            card,
        )
    if s.out.above(hinted):
        yield Fault(
            f"would leave you the {hinted}, which could lose a trick and spoil a moon", "", hinted
        )
    if s.height(card) >= 0.6:
        yield Fault("would spend a winner that a moon needs", "", card)


def for_theirs(s: Scene, card: Card) -> Iterator[Fault]:
    hinted, stake = s.hinted[0], s.trick.points + card.points
    who = s.collector or (s.trick.winner if s.trick and not any(s.view.points) else None)
    moon = f"{NAMES[s.collector]}'s moon" if s.collector else "a moon"
    so_far = f"{collecting(s)}." if s.collector else ""
    feeds = bool(s.trick) and not s.may_win(card) and s.trick.winner == who
    if feeds and s.trick.points and s.may_win(hinted):
        yield Fault(
            f"would let {taker(s)} go on collecting every point, when you could stop a moon now",
            so_far,
        )
    if s.trick and hinted.points and not stake and s.collector and s.trick.winner != who:
        yield Fault(f"would miss the chance to give {taker(s)} a point, which stops {moon}", so_far)
    if s.sure_winner(hinted) and s.trick.points + hinted.points and not s.sure_winner(card):
        yield Fault(f"would miss a sure chance to take a point and stop {moon}", so_far)
    if card == QUEEN and not s.may_win(card):
        yield Fault(
            f"would give away 13 points that {moon} needs",
            "While you hold her, nobody can shoot without winning her from you.",
            card,
        )
    if s.height(card) >= 0.5 and (card.suit is not hinted.suit or card > hinted):
        yield Fault(
            f"would give up a card that could stop {moon}",
            f"Kept, it may win a trick with a point in it. {so_far}".strip(),
            card,
        )
    stoppers = [
        top for top in s.hand.above(card) if 0 < len(s.out.above(top)) <= len(s.hand.below(top))
    ]
    if stoppers and card.suit is not hinted.suit:
        yield Fault(
            f"would use up a guard of your {stoppers[-1]}, which could stop {moon}", so_far, card
        )
    if feeds and card.suit is Suit.HEARTS:
        yield Fault(
            f"would hand {taker(s)} a heart, which could stop a moon if somebody else got it",
            so_far,
            card,
        )
    if s.may_win(hinted) and not s.sure_winner(card) and s.height(hinted) > s.height(card):
        yield Fault(f"would leave the lead to others, and that helps {moon}", so_far)
    if s.leading and s.collector and s.view.possible[s.collector].above(card):
        yield Fault(f"could hand {NAMES[s.collector]} the lead, and with it a moon", so_far)
    if s.leading and s.collector in s.view.void_seats(card.suit):
        yield Fault(
            f"would let {NAMES[s.collector or 0]} throw away a loser on the way to a moon", so_far
        )
    if card.suit is not hinted.suit and s.out.below(card):
        yield Fault(
            f"would give up a card that could stop {moon}",
            f"Kept, it may win a trick with a point in it. {so_far}".strip(),
            card,
        )
