"""Simulated learners, who sit the drills: the levels, and the judge with a blurred eye."""

import random
from collections.abc import Callable, Collection
from functools import lru_cache, partial
from statistics import fmean

from hearts_tutor import Cards, View, analyse, bot
from hearts_tutor.bots import LEVELS

type Solver = Callable[[View, random.Random], Cards]
EASY = 0.75  # the share of the weaker members' answers that are right, in an easy drill


def move_of(level: str, view: View, seed: int = 0) -> Cards:
    player = bot(level, seed)
    return Cards(player.choose_card(view) if view.play else player.choose_pass(view))


def by_level(level: str, view: View, rng: random.Random) -> Cards:
    return move_of(level, view, rng.getrandbits(30)) if level == "gentle" else _usual(level, view)


_usual = lru_cache(maxsize=8)(move_of)  # only Gentle has whims


def by_eye(blur: float, view: View, rng: random.Random) -> Cards:
    """The judge's choice, when it misjudges each by about `blur` points."""
    regrets = _considered(view)
    return min(regrets, key=lambda cards: regrets[cards] + rng.gauss(0, blur))


@lru_cache(maxsize=1)
def _considered(view: View) -> dict[Cards, float]:
    """Nobody weighs 286 passes: only those that some level would make, and three others."""
    regrets = {Cards(option.cards): option.regret for option in analyse(view)}
    if view.play:
        return regrets
    passes = [*(_usual(level, view) for level in LEVELS), *list(regrets)[10:40:10]]
    return {cards: regrets[cards] for cards in passes}


def learners(*blurs: float) -> dict[str, Solver]:
    levels: dict[str, Solver] = {level: partial(by_level, level) for level in LEVELS[:-1]}
    return levels | {f"blur {blur}": partial(by_eye, blur) for blur in blurs}


def is_easy(view: View, accept: Collection[Cards]) -> bool:
    """Steady gets it right, and so do Gentle and a very blurred eye, most of the time."""
    rng, weakest = random.Random(0), (partial(by_level, "gentle"), partial(by_eye, 10))
    return _usual("steady", view) in accept and (
        fmean(solve(view, rng) in accept for solve in weakest for _ in range(30)) >= EASY
    )
