import random
from dataclasses import replace
from statistics import fmean

import pytest

from hearts_tutor import Cards, Deal, IllegalMove, Rules, analyse, bot, hint, position
from hearts_tutor.bots import play_out
from hearts_tutor.coach import JUDGE_ERROR
from hearts_tutor.coach.grades import BEST, grade_for
from hearts_tutor.coach.review import decide, played_by_sharp, review_hand
from hearts_tutor.game import imagined_deals, passing_for

FRIENDS = [bot("steady")] * 3


def played(level, seed):
    return play_out(Deal.shuffled(seed, passing_for(seed)), [bot(level), *FRIENDS])


@pytest.fixture(scope="module")
def careless():
    return [review_hand(played("gentle", seed)) for seed in range(20)]


@pytest.mark.parametrize(
    ("regret", "name"),
    [
        (-0.1, "best"),
        (0, "best"),
        (JUDGE_ERROR - 0.01, "fine"),
        (JUDGE_ERROR, "slip"),
        (2, "mistake"),
        (26, "blunder"),
    ],
)
def test_grades_are_bands_of_points(regret, name):
    assert grade_for(regret).name == name


@pytest.mark.parametrize("seed", range(8))
def test_following_every_hint_loses_nothing(seed):
    deal = Deal.shuffled(seed, passing_for(seed), totals=(80, 90, 70, 85) if seed % 2 else [0] * 4)
    review = review_hand(play_out(deal, [bot("sharp"), *FRIENDS]))
    assert {decision.grade for decision in review.decisions} == {BEST}
    assert review.given_up == 0
    assert review.costliest == ()


@pytest.mark.parametrize(
    ("hand", "is_choice"),
    [
        ("5C 2D 3D 4D", False),  # forced
        ("5C 6C 7C 2D", False),  # touching
        ("5C 7C 2D 3D", True),  # the 6♣ is out
        ("8C TC 2D 3D", True),  # one ducks the 9♣
        ("3C 5C 2D 3D", False),  # the 4♣ has lost already
    ],
)
def test_forced_and_touching_cards_are_no_real_choice(hand, is_choice):
    view = position(hand + " 2S 3S 4S 5S 2H 3H 4H 5H 6H", "2C 9C 4C")
    assert (decide(view, view.legal_cards[0]) is not None) == is_choice


def test_a_card_that_touches_the_hint_is_as_good():
    view = position("5C 6C JC QC 2S 3S 4S 5S 2H 3H 4H 5H 6H", "2C 9C")
    twin = {"5C": "6C", "6C": "5C", "JC": "QC", "QC": "JC"}[hint(view).cards[0].code]
    assert decide(view, twin).grade == BEST


def test_the_queen_and_the_bonus_card_touch_nothing():
    rest = " 3C 4C 5C 2H 3H 4H 5H 6H"
    spades = position("JS QS 2D 3D" + rest, "2C AC KC QC 2S 3S")
    diamonds = position("TD JD 4S 5S" + rest, "2C AC KC QC 2D 3D")
    assert decide(spades, "JS")
    assert not decide(diamonds, "TD")
    assert decide(replace(diamonds, rules=Rules(bonus_card="JD")), "TD")


def test_each_loss_is_the_judges_price_unless_within_its_error(careless):
    decisions = [decision for review in careless[:6] for decision in review.decisions]
    for decision in decisions:
        [regret] = [o.regret for o in analyse(decision.view) if Cards(o.cards) == decision.played]
        assert decision.lost == pytest.approx(regret if regret >= JUDGE_ERROR else 0)
        assert decision.hint == hint(decision.view)
        assert decision.view.play is None or not decision.view.play.settled(Rules())
    assert {bool(decision.lost) for decision in decisions} == {True, False}
    assert any(decision.when == "the pass" for decision in decisions)


def test_a_grade_does_not_depend_on_the_hidden_cards(careless):
    for decision in careless[0].decisions:
        other = next(imagined_deals(decision.view, random.Random(1))).move(decision.played)
        review = review_hand(play_out(other, [bot("steady")] * 4))
        assert decision in review.decisions


def test_the_costliest_moments_are_three_at_most_and_worst_first(careless):
    for review in careless:
        losses = sorted((each.lost for each in review.decisions if each.lost), reverse=True)
        assert [each.lost for each in review.costliest] == losses[:3]
    assert any(sum(bool(each.lost) for each in review.decisions) > 3 for review in careless)


def test_hinted_moves_are_graded_but_left_out_of_the_measure(careless):
    alone = max(careless, key=lambda review: review.points_lost)
    worst = alone.costliest[0]
    helped = review_hand(alone.deal, hinted={worst.at})
    assert helped.given_up == alone.given_up
    assert helped.points_lost == pytest.approx(alone.points_lost - worst.counted)


def test_the_measure_counts_a_blunder_as_five_points(careless):
    review = max(careless, key=lambda review: review.given_up)
    assert review.costliest[0].lost > 5
    assert review.points_lost == pytest.approx(sum(min(each.lost, 5) for each in review.decisions))


def test_skill_and_luck_add_up_to_the_result(careless):
    for review in careless:
        average = 6.5 if review.deal.tally().shooter is None else 19.5
        assert review.scores[0] == pytest.approx(average + review.given_up - review.luck)


def test_the_queen_taken_through_no_fault():
    deals = (played("sharp", seed) for seed in range(200))
    deal = next(d for d in deals if d.tally().queen == 0 and d.tally().shooter is None)
    assert review_hand(deal).verdict == "You took the queen, but you played it right."


def test_nobody_who_lost_points_is_told_that_they_played_it_right(careless):
    verdicts = {review.verdict for review in careless if review.given_up}
    assert not any("right" in verdict or "Well played" in verdict for verdict in verdicts)
    assert any("made that likelier" in verdict for verdict in verdicts)


def test_sharp_gets_the_same_cards_and_the_same_passes():
    deal = play_out(Deal.shuffled(4), [bot("beginner")] * 4)
    again = played_by_sharp(deal, ["steady"] * 3)
    assert (again.dealt, again.passes[1:]) == (deal.dealt, deal.passes[1:])
    assert review_hand(again).given_up == 0


def test_the_measure_tells_gentle_from_steady(careless):
    steady = fmean(review_hand(played("steady", seed)).points_lost for seed in range(20))
    assert fmean(review.points_lost for review in careless) > steady > 0


def test_an_unfinished_hand_and_an_illegal_choice_are_refused():
    deal = Deal.shuffled(1)
    with pytest.raises(IllegalMove, match="played to the end"):
        review_hand(deal)
    with pytest.raises(IllegalMove, match="not one of the legal choices"):
        decide(deal.view(0), deal.hands[1][:3])
