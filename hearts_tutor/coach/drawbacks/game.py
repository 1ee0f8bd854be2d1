"""How a choice hurts your chance of winning the game, apart from its points."""

from collections.abc import Iterator

from ...game import NAMES, OTHERS, Card, Cards
from ..clauses import taker
from ..phrases import sentences
from ..scene import Scene
from ..standings import loses_the_game, misses_the_win, on_the_brink, race
from .fault import Fault


def of_a_play(s: Scene, card: Card) -> Iterator[Fault]:
    hinted, rival, target = s.hinted[0], NAMES[s.rival], s.view.rules.target
    if not s.trick:
        return
    if loses_the_game(s, card):
        yield Fault(
            f"could take {taker(s)} to {target} and end the game with somebody else lowest",
            f"{race(s)}.",
        )
    if misses_the_win(s, card):
        yield Fault(f"would miss the chance to take {taker(s)} to {target} while you are lowest")
    given, otherwise = (
        (s.trick.points + each.points) * (each not in s.takers) for each in (card, hinted)
    )
    if s.trick.winner != s.rival and given > otherwise and card.points:
        yield Fault(
            f"would spend points on {taker(s)}, when {rival} is the one to beat",
            f"{race(s)}.",
            card,
        )
    if s.trick.winner == s.rival and given < otherwise:
        yield Fault(f"would let {rival} off points, and {rival} is the one to beat", f"{race(s)}.")


def of_any_choice(s: Scene, cards: Cards) -> Fault:
    """No one trick decides it, so say what the score asks for."""
    highest = max(OTHERS, key=s.standing.__getitem__)
    worse, better = s.price(cards), s.price(s.hinted)
    score = sentences(f"{race(s)}, and {on_the_brink(s)}.")
    if s.standing[0] < s.standing[s.rival]:
        what = "would do less to end the game while you are ahead"
    elif better.own_moon - worse.own_moon >= 0.01:
        return Fault("would give up on a moon, which could decide the game", score)
    elif s.standing[highest] > s.standing[0] > s.standing[s.rival]:
        what = f"would do less to steer points to {NAMES[s.rival]} and away from {NAMES[highest]}"
    else:
        what = "would do less to keep you in the game"
    return Fault(what, score, sort="vague")
