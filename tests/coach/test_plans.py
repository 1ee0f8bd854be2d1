import re
from itertools import groupby, pairwise

import pytest

from hearts_tutor import Card, Deal, IllegalMove, bot, hint, plan, position, readings
from hearts_tutor.bots import play_out
from hearts_tutor.bots.techniques.aims import earlier_turns
from hearts_tutor.coach import danger_label, latest_plan
from hearts_tutor.coach.review import review_hand
from hearts_tutor.game import passing_for


@pytest.fixture(scope="module")
def hands():
    """Seat 0's views at its turns, in hands played on hints against friends who let it shoot."""
    players = [bot("sharp"), *[bot("steady")] * 3]
    deals = (play_out(Deal.shuffled(seed, passing_for(seed)), players) for seed in range(100))
    return [[before.view(0) for before, _ in deal.history() if before.turn == 0] for deal in deals]


def test_earlier_turns_are_rebuilt_from_the_view_alone(hands):
    for views in hands[:8]:
        assert list(earlier_turns(views[-1])) == views[-2::-1]


def test_a_moon_is_steady_and_every_change_is_announced(hands):
    moons = flickers = changes = 0
    for views in hands:
        outlooks = [plan(view) for view in views]
        spells = [aim for aim, _ in groupby(outlook.aim for outlook in outlooks)].count("shoot")
        moons, flickers = moons + (spells > 0), flickers + (spells > 1)
        for view, (before, now) in zip(views[1:], pairwise(outlooks), strict=True):
            assert bool(now.change) == (before.aim != now.aim)
            assert now.text.startswith(now.change)
            if before.aim == "shoot" != now.aim:
                changes += 1
                assert hint(view).reason.startswith(now.change)
    assert moons > 8
    assert changes
    assert flickers <= 0.15 * moons


def test_a_plan_is_brief_and_prices_every_card(hinted_turns):
    for deal, _ in hinted_turns[::5]:
        outlook = plan(view := deal.view(deal.turn))
        points = [each for _, each in outlook.dangers]
        assert 1 <= len(re.findall(r"\.(?: |$)", outlook.text)) <= 3
        assert {card for card, _ in outlook.dangers} == set(view.hand)
        assert points == sorted(points, reverse=True)
        assert outlook.aim != "win" or max(view.totals) >= 74


def test_a_bare_high_spade_is_the_trouble():
    outlook = plan(position("3C 4C 5C 6C 2D 3D 4D 5D AS 2H 3H 4H 5H", "2C", passing="hold"))
    assert (outlook.aim, outlook.dangers[0][0]) == ("avoid", Card("AS"))
    assert outlook.text.startswith("Your trouble is the bare A♠.")


def test_a_hand_of_winners_is_a_moon():
    view = position("AC KC QC AD KD AS KS QS AH KH QH JH TH", "2C", passing="hold")
    assert plan(view).aim == "shoot"
    assert hint(view).theme == "shooting" or hint(view).title == "No real choice"


def test_the_latest_plan_lasts_while_the_others_play():
    deal = Deal.shuffled(3)
    passed = deal.pass_cards(deal.hands[0][:3])
    assert latest_plan(passed.view(0)) == latest_plan(deal.view(0)) == plan(deal.view(0))
    with pytest.raises(IllegalMove, match="not this seat's turn"):
        plan(passed.view(0))
    hold = Deal.shuffled(3, "hold")
    assert latest_plan(hold.view((hold.turn + 1) % 4)) is None


@pytest.mark.parametrize(("points", "label"), [(0.1, ""), (1.26, "1.3"), (11.6, "12")])
def test_a_danger_is_labelled_no_more_exactly_than_it_is_known(points, label):
    assert danger_label(points) == label


def test_a_guess_is_worded_as_one_and_has_evidence(hinted_turns):
    found = [each for deal, _ in hinted_turns[::5] for each in readings(deal.view(0))]
    guesses = [each for each in found if not each.certain]
    assert len(guesses) > 50
    assert all(each.evidence for each in guesses)
    assert all(bool(re.search("probably|likeliest", each.text)) != each.certain for each in found)


def test_the_story_follows_the_hand():
    told = set()
    for seed in range(12):
        deal = play_out(Deal.shuffled(seed, passing_for(seed)), [bot("steady")] * 4)
        story, history = review_hand(deal).story, list(deal.history())
        assert 1 <= len(story) <= 5
        assert [chapter.at for chapter in story] == sorted({chapter.at for chapter in story})
        assert story[0].text.startswith(plan(history[story[0].at][0].view(0)).text)
        for chapter in story:
            before, (card, *_) = history[chapter.at]
            trick = deal.view(0).tricks[len(before.view(0).tricks)]
            assert before.turn == 0
            if won := re.search(r"Your ([^ ,]+)[^.]* wins (\d+) point", chapter.text):
                told.add("won")
                assert (trick.winner, trick.best, trick.points) == (0, Card(won[1]), int(won[2]))
            if rid := re.search(r"You are rid of the ([^ :]+):", chapter.text):
                told.add("rid")
                assert card == Card(rid[1])
                assert trick.winner or not trick.points
    assert told == {"won", "rid"}
