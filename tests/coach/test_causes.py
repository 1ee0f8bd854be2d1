import random
import re

import pytest

from hearts_tutor import Card, Cards, Deal, IllegalMove, Rules, analyse, hint, position, why_not
from hearts_tutor.coach import JUDGE_ERROR, cost_legend

UNDER_THE_QUEEN = position("3C 6C JC 3D 5D JD 3S 8S KS 2H 5H 9H", "2C 9C AC 5C 9S", passing="hold")
# Seat 0 has a hand of winners, and is last to a trick with a heart in it.
SHOOTING = position("AH KH QH JH TH 9H 8H AD 2D AS KS QS", "2C KC 3C 4C 5D 2H 6D", passing="hold")
LOSING = position(
    "3C 6C JC 3S 5S 7S 9S QS 2H 4H 8H KH",
    "2C 9C AC 5C KD 4D 7D",
    passing="hold",
    totals=(60, 88, 40, 70),
)


@pytest.fixture(scope="module")
def errors(hinted_turns):
    rng, found = random.Random(2), []
    for deal, _ in hinted_turns[::2]:
        view = deal.view(deal.turn)
        if costly := [option for option in analyse(view) if option.regret >= 2]:
            found.append((view, why_not(view, rng.choice(costly).cards)))
    return found


def test_the_card_that_catches_the_queen_is_named_with_the_way():
    answer = why_not(UNDER_THE_QUEEN, "k♠")
    assert (answer.cause, answer.culprit) == ("card", Card("KS"))
    assert answer.reason.startswith("The K♠ could catch the Q♠. Hazel")
    assert re.search(r"Against the [38]♠, it gives up about \d+.? points", answer.reason)


def test_a_queen_led_into_a_dead_suit_is_her_own_cause():
    played = "2C 9C QC KC 4S JS 7S 9S 3C 8C 4C 7C QD 7D JD 9D AS 8S AD KS TS 6S KD 5S 3S JC JH AH"
    answer = why_not(position("5C AC 2S QS TH KH", played), "QS")
    assert (answer.cause, answer.culprit) == ("card", Card("QS"))
    assert "13 points" in answer.reason


def test_a_moon_that_is_ended_has_no_chance_left():
    answer = why_not(SHOOTING, "2D")
    assert (answer.cause, answer.culprit) == ("your moon", Card("2D"))
    assert "ends your moon" in answer.reason
    assert "%" not in answer.reason


def test_near_the_end_the_game_is_the_cause_and_the_measure():
    answer = why_not(LOSING, "QS")
    assert answer.cause == "game"
    assert "take Hazel to 100" in answer.reason
    assert answer.loss.endswith("in your chance of winning")
    assert re.fullmatch(r"−\d+%|<1%", answer.label)
    assert cost_legend(LOSING).startswith("Chance of winning")
    assert cost_legend(UNDER_THE_QUEEN).startswith("Points")


def test_every_costly_choice_has_a_cause_and_nearly_all_say_how(errors):
    assert len(errors) > 200
    for view, answer in errors:
        assert answer.cause in ("card", "your moon", "their moon", "game")
        assert answer.culprit is None or answer.culprit in view.hand
        assert re.match(r"(The \S+|That pass) [wc]ould ", answer.reason)
    vague = [answer for _, answer in errors if re.search("do less for|easier for", answer.reason)]
    assert len(vague) < 0.04 * len(errors)


def test_a_drawback_does_not_give_away_the_hint(errors):
    for view, answer in errors:
        (hinted, *others) = hint(view).cards
        assert others or str(hinted) not in answer.drawback


def test_a_chance_says_whose_it_is(errors):
    for _, answer in errors:
        told = answer.reason.removesuffix(f"{answer.loss}.")
        assert "%" not in told or "good players" in told


def test_a_small_cost_has_no_cause(hinted_turns):
    for deal, _ in hinted_turns[::15]:
        view = deal.view(deal.turn)
        for option in analyse(view)[:4]:
            answer = why_not(view, option.cards)
            assert (answer.cause is None) == (option.regret < JUDGE_ERROR)
            assert (answer.regret, answer.label) == (option.regret, option.label)


def test_the_bonus_card_is_a_cause():
    view = position(
        "3C 6C JC 3D JD 2S 5S 8S 9S 2H 5H 9H", "2C 9C AC 5C 4D 9D 7D", rules=Rules(bonus_card="JD")
    )
    assert "10 points off" in why_not(view, "3D").reason


def test_an_illegal_choice_is_answered_by_its_rule():
    with pytest.raises(IllegalMove, match="follow suit"):
        why_not(UNDER_THE_QUEEN, "2H")
    with pytest.raises(IllegalMove, match="exactly three"):
        why_not(Deal.shuffled(1).view(0), Cards(Deal.shuffled(1).hands[0][:2]))
