"""Words for a cause: what a choice would do, and to which card."""

from collections.abc import Iterator

from ...game import Cards
from ..causes import Cause
from ..clauses import your_moon
from ..scene import Scene
from . import bonus, game, moons, passes, plays
from .fault import Fault

__all__ = ["Fault", "faults"]


def faults(s: Scene, cards: Cards, cause: Cause) -> Iterator[Fault]:
    """The ways to word the cause, best first."""
    play = s.view.play is not None
    if cause.kind == "your moon":
        yield from moons.for_yours(s, cards[0]) if play else passes.for_your_moon(s, cards)
        yield Fault(f"would do less for {your_moon(s)}")
    elif cause.kind == "their moon":
        yield from moons.for_theirs(s, cards[0]) if play else passes.for_their_moon(s, cards)
        yield Fault("would make a moon easier for somebody else")
    elif cause.kind == "game":
        yield from game.of_a_play(s, cards[0]) if play else ()
        yield game.of_any_choice(s, cards)
    elif cause.for_the_bonus:
        yield from bonus.for_the_bonus(s, cards)
    else:
        yield from (
            plays.for_a_card(s, cards[0], cause) if play else passes.for_a_card(s, cards, cause)
        )
