import random

import pytest

from hearts_tutor import Deal, Rules, bot
from hearts_tutor.bots import play_out

RULES = [
    Rules(),
    Rules(bonus_card="JD", moon="choice"),
    Rules(points_on_first_trick=True, moon="shooter"),
    Rules(queen_breaks_hearts=True, bonus_card="TD", heart_instead_of_queen=True),
]


@pytest.fixture(scope="session")
def finished_hands():
    """Hands under every rule, a third of them near the end of a game, at mixed tables."""
    rng, hands = random.Random(0), []
    for seed in range(48):
        totals = [rng.randint(60, 99) if seed % 3 == 0 else 0 for _ in range(4)]
        passing = ["left", "right", "across", "hold"][seed // 4 % 4]
        players = [bot(rng.choice(["sharp", "sharp", "steady", "gentle"]), seed) for _ in range(4)]
        hands.append(play_out(Deal.shuffled(seed, passing, RULES[seed % 4], totals), players))
    return hands


@pytest.fixture(scope="session")
def turns(finished_hands):
    """Each deal in which a move was due, with the move and the hand's end."""
    return [(deal, move, end) for end in finished_hands for deal, move in end.history()]
