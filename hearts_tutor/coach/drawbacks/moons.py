"""How a play spoils your moon, or helps another's."""

from collections.abc import Iterator

from ...game import NAMES, QUEEN, Card, Suit
from ..clauses import collecting, lacking, odds_of_losing, taker, the, thrown_on, your_moon
from ..odds import POSSIBLE
from ..scene import Scene
from .fault import Fault


def for_yours(s: Scene, card: Card) -> Iterator[Fault]:
    hinted, stake, moon = s.hinted[0], s.trick.points + card.points, your_moon(s)
    beatable, winner = s.may_win(card) and not s.sure_winner(card), s.height(card) >= 0.6
    bolder = s.height(hinted) > s.height(card)
    if stake and not s.may_win(card):
        yield Fault(f"would let somebody else take a point, which ends {moon}", "", card)
    if stake and beatable:
        over = s.held_later.above(card)
        how = f"It loses to {the(over, 'or')}." if len(over) < 4 else f"{odds_of_losing(s, card)}."
        yield Fault(f"could be beaten with points in the trick, and that ends {moon}", how, card)
    if not s.sure_winner(card) and s.may_win(hinted) and (bolder or not s.may_win(card)):
        suit = s.trick.suit if s.trick else card.suit
        safe = s.last or s.clean_trick or not lacking(s, suit, s.to_come, POSSIBLE)
        how = "" if safe else f"{thrown_on(s, suit, s.to_come)}."
        yield Fault(
            f"{'could' if beatable else 'would'} give up the lead, which {moon} needs", how, card
        )
    spend = "spend" if s.may_win(card) else "give up"
    keeps_a_loser = bool(s.out.above(hinted)) and s.height(hinted) < s.height(card)
    if keeps_a_loser and winner:
        yield Fault(
            f"would {spend} a winner that {moon} needs",
            f", and leave you the {hinted} to lose a trick later.",
            card,
        )
    left_a_loser = Fault(
        f"would leave you the {hinted}, which could lose a trick and spoil {moon}", "", hinted
    )
    if keeps_a_loser:
        yield left_a_loser
        yield Fault(f"would leave you a card that could lose a trick and spoil {moon}", "", hinted)
    if s.leading and card.points and not hinted.points and not s.view.points[0]:
        yield Fault(f"would take points early, and warn the others of {moon}", "", card)
    if s.leading and beatable and card.suit is not hinted.suit:
        yield Fault(f"could lose the lead too soon for {moon}", f"{odds_of_losing(s, card)}.", card)
    if s.leading and s.sure_winner(card) and s.sure_winner(hinted):
        yield from _in_the_wrong_order(s, card, hinted)
    if winner:
        yield Fault(f"would {spend} a winner that {moon} needs later", "", card)
    if len(s.hand.of(card.suit)) >= max(3, len(s.out.of(card.suit)) - 1):
        yield Fault(
            f"would give up one of your long {card.suit}, which {moon} needs",
            "They win once the others have run out.",
            card,
        )
    if s.out.above(hinted):
        yield left_a_loser


def _in_the_wrong_order(s: Scene, card: Card, hinted: Card) -> Iterator[Fault]:
    losers = s.beatable
    if drawn_for := [loser for loser in losers if loser.suit is hinted.suit is not card.suit]:
        yield Fault(
            f"would put off drawing the {hinted.suit} that could beat your {drawn_for[-1]}",
            "",
            card,
        )
    if losers and s.out.of(card.suit):
        yield Fault("would spend a winner that you may need for getting the lead back", "", card)


def for_theirs(s: Scene, card: Card) -> Iterator[Fault]:
    hinted, stake = s.hinted[0], s.trick.points + card.points
    who = s.collector or (s.trick.winner if s.trick and not any(s.view.points) else None)
    moon = f"{NAMES[s.collector]}'s moon" if s.collector else "a moon"
    so_far = f"{collecting(s)}." if s.collector else ""
    feeds = bool(s.trick) and not s.may_win(card) and s.trick.winner == who
    if feeds and s.trick.points and s.may_win(hinted):
        takes = "go on collecting every point" if s.collector else "take the first points"
        yield Fault(f"would let {taker(s)} {takes}, when you could stop a moon now", so_far)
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
    gives_up_a_stopper = Fault(
        f"would give up a card that could stop {moon}",
        f"Kept, it may win a trick with a point in it. {so_far}".strip(),
        card,
    )
    if s.height(card) >= 0.5 and (card.suit is not hinted.suit or card > hinted):
        yield gives_up_a_stopper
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
        yield Fault(f"could hand {NAMES[s.collector]} the lead, and that helps a moon", so_far)
    if s.leading and s.collector in s.view.void_seats(card.suit):
        yield Fault(
            f"would let {NAMES[s.collector or 0]} throw away a loser on the way to a moon", so_far
        )
    if card.suit is not hinted.suit and s.out.below(card):
        yield gives_up_a_stopper
