"""How a choice hurts your chance of winning the game, apart from its points."""

from collections.abc import Iterator

from ...game import NAMES, OTHERS, Card, Cards
from ..clauses import taker
from ..phrases import sentences
from ..scene import Scene
from ..standings import on_the_brink, race
from .fault import Fault


def of_a_play(s: Scene, card: Card) -> Iterator[Fault]:
    hinted, rival, target = s.hinted[0], NAMES[s.rival], s.view.rules.target
    if not s.trick:
        return
    gives, hint_gives = card not in s.takers, hinted not in s.takers
    ends_lost = s.standing[s.trick.winner] + s.trick.points + card.points >= target and s.standing[
        0
    ] > min(s.standing)
    if gives and ends_lost and (card.points > hinted.points or (s.trick.points and not hint_gives)):
        yield Fault(
            f"could take {taker(s)} to {target} and end the game with somebody else lowest",
            f"{race(s)}.",
        )
    if hint_gives and s.winners_if_given(hinted) == (0,) and hinted.points > card.points:
        yield Fault(f"would miss the chance to take {taker(s)} to {target} while you are lowest")
    if gives and card.points > hinted.points and s.trick.winner != s.rival:
        yield Fault(
            f"would spend points on {taker(s)}, when {rival} is the one to beat",
            f"{race(s)}.",
            card,
        )
    if (
        s.trick.winner == s.rival
        and hint_gives
        and (hinted.points > card.points or (s.trick.points and not gives))
    ):
        yield Fault(f"would let {rival} off points, and {rival} is the one to beat", f"{race(s)}.")


def of_any_choice(s: Scene, cards: Cards) -> Fault:
    """No one trick decides it, so say what the score asks for."""
    highest = max(OTHERS, key=s.standing.__getitem__)
    worse, better = s.price(cards), s.price(s.hinted)
    score = sentences(f"{race(s)}, and {on_the_brink(s)}.")
    if s.standing[0] < s.standing[s.rival]:
        return Fault("would do less to end the game while you are ahead", score)
    if better.own_moon - worse.own_moon >= 0.01 and s.standing[0] > s.standing[s.rival]:
        return Fault("would give up on a moon, which is your way back into the game", score)
    if s.standing[highest] > s.standing[0] > s.standing[s.rival]:
        return Fault(
            f"would do less to steer points to {NAMES[s.rival]} and away from {NAMES[highest]}",
            score,
        )
    return Fault("would do less to keep you in the game", score)
