"""How a choice lets the bonus card go."""

from collections.abc import Iterator

from ...game import Cards
from ..clauses import the
from ..scene import Scene
from .fault import Fault


def for_the_bonus(s: Scene, cards: Cards) -> Iterator[Fault]:
    assert s.bonus
    card, hinted, prize = cards[0], s.hinted[0], f"the {s.bonus} and its 10 points off"
    catchers = (cards - s.hinted) & s.hand.above(s.bonus)
    if s.view.play is None:
        if given := catchers | (cards - s.hinted) & s.bonus:
            yield Fault(
                f"would give away {the(given)}, and a chance of 10 points off", "", given[-1]
            )
    elif card == s.bonus and not s.sure_winner(card):
        yield Fault(
            f"{'could' if s.may_win(card) else 'would'} give somebody else the 10 points off",
            "",
            card,
        )
    elif s.bonus in (hinted, *s.trick.cards) and s.may_win(hinted) and not s.sure_winner(card):
        yield Fault("would pass up a chance of 10 points off your score")
    elif catchers:
        yield Fault(f"would spend a diamond that you need for winning {prize}", "", card)
    elif card.suit is s.bonus.suit is not hinted.suit and (
        s.bonus in s.hand or s.hand.above(s.bonus)
    ):
        yield Fault(f"would use up a diamond that guards your chance of {prize}", "", card)
    elif s.may_win(hinted) and not s.sure_winner(card) and s.height(hinted) > s.height(card):
        yield Fault(f"would give up the lead, which you need for winning {prize}")
    yield Fault("would do less for your chance of 10 points off")
