import pytest

from hearts_tutor import Card, Cards, Deal, HeartsError, IllegalMove, Rules, arena, bot, position
from hearts_tutor.bots import play_out

HAND = "3C 8C KC 4D 7D QD AD 4S QS KS 2H 9H KH"


@pytest.mark.parametrize("level", ["beginner", "gentle", "steady", "canny", "sharp"])
def test_every_level_finishes_hands_under_every_rule_and_repeats_itself(level):
    rules = Rules("choice", True, True, "TD", target=50, share_win=True)
    for seed, passing in enumerate(["left", "right", "across", "hold"]):
        start = Deal.shuffled(seed, passing, rules, (45, 20, 30, 25))
        ends = [play_out(start, [bot(level, 3)] * 4) for _ in range(2)]
        assert ends[0].phase == "over"
        assert ends[0] == ends[1]


def test_the_simple_passes():
    view = position(HAND, passing="left")
    assert Cards(bot("gentle").choose_pass(view)) <= Cards("AD KC KS KH")
    assert Cards(bot("steady").choose_pass(view)) == Cards("QS KS KH")


def test_the_beginner_follows_low_where_steady_ducks():
    view = position("3C 6C 2D 5D 9D KD 2S 5S 8S 2H 5H 9H", "2C 9C AC 5C 4D JD 7D")
    assert bot("beginner").choose_card(view) == Card("2D")
    assert bot("steady").choose_card(view) == Card("9D")


@pytest.mark.parametrize(
    ("stronger", "weaker", "deals"),
    [("steady", "gentle", 30), ("canny", "steady", 60), ("sharp", "canny", 60)],
)
def test_each_level_clearly_beats_the_one_below(stronger, weaker, deals):
    lead = arena(stronger, weaker, deals=deals).lead()
    assert lead.mean > lead.margin


def test_a_bot_refuses_a_view_with_nothing_to_choose():
    deal = Deal.shuffled(1, "hold")
    with pytest.raises(IllegalMove, match="turn"):
        bot("sharp").choose_card(deal.view((deal.turn + 1) % 4))
    with pytest.raises(IllegalMove, match="pass is over"):
        bot("steady").choose_pass(deal.view(deal.turn))
    with pytest.raises(HeartsError, match="gentle, steady"):
        bot("genius")
