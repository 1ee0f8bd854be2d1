import random

import pytest

from hearts_tutor import Deal, Rules, bot, hint
from hearts_tutor.bots import take_turn
from hearts_tutor.game import passing_for


@pytest.fixture(scope="session")
def hinted_turns():
    """Thousands of turns at mixed tables, under all the rules: (the real deal, its hint)."""
    rng, turns = random.Random(0), []
    for number in range(120):
        bonus = rng.choice([None, None, None, "JD", "TD"])
        rules = Rules("others", rng.random() < 0.2, rng.random() < 0.2, bonus)
        totals = [rng.randint(50, 99) for _ in range(4)] if number % 3 == 0 else [0] * 4
        deal = Deal.shuffled(number, passing_for(number), rules, totals)
        players = [
            bot(level) for level in rng.choices(["sharp", "steady", "gentle"], [4, 1, 1], k=4)
        ]
        while deal.phase != "over":
            turns.append((deal, hint(deal.view(deal.turn))))
            deal = take_turn(deal, players[deal.turn])
    return turns
