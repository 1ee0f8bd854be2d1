"""OpenSpiel's Hearts, written by other people, checks ours move by move."""

import random

import pyspiel
import pytest

from hearts_tutor import Deal, Rules
from hearts_tutor.game import DECK

ACTION = {card: 4 * (card.rank - 2) + "CDHS".index(card.code[1]) for card in DECK}
PASSES = ("hold", "left", "across", "right")


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(points_on_first_trick=True),
        Rules(queen_breaks_hearts=True),
        Rules(bonus_card="JD"),
        Rules(heart_instead_of_queen=True),
    ],
    ids=["standard", "first trick", "queen breaks", "bonus", "heart instead"],
)
def test_a_thousand_random_deals(rules):
    game = pyspiel.load_game(
        "hearts",
        {
            "no_pts_on_first_trick": not rules.points_on_first_trick,
            "qs_breaks_hearts": rules.queen_breaks_hearts,
            "can_lead_hearts_instead_of_qs": rules.heart_instead_of_queen,
            "jd_bonus": bool(rules.bonus_card),
        },
    )
    rng, moons = random.Random(str(rules)), 0
    for number in range(1000):
        deal, state = (
            Deal.shuffled(rng.random(), PASSES[number % 4], rules),
            game.new_initial_state(),
        )
        state.apply_action(number % 4)
        for cards in zip(*deal.hands, strict=True):
            for card in cards:
                state.apply_action(ACTION[card])
        while deal.phase != "over":
            legal = list(deal.legal_cards)
            assert state.current_player() == deal.turn
            assert state.legal_actions() == sorted(ACTION[card] for card in legal)
            deal = deal.move(cards := rng.sample(legal, 3 if deal.phase == "passing" else 1))
            for card in cards:
                state.apply_action(ACTION[card])
        assert state.is_terminal()
        assert [26 - result for result in state.returns()] == list(deal.scores())
        moons += deal.tally().shooter is not None
    assert moons > 0
