import pytest

from hearts_tutor import HeartsError, Rules, bot
from hearts_tutor.bots import play_out
from hearts_tutor.coach import THEMES
from hearts_tutor.course import find
from hearts_tutor.course.checking import check_exercise
from hearts_tutor.course.drills import MINED, drills
from hearts_tutor.course.themed import DEAL_THEMES, themed_deal
from hearts_tutor.game import QUEEN


@pytest.mark.parametrize("theme", MINED)
def test_each_theme_has_its_drills_and_the_judge_agrees_with_them(theme):
    found = drills(theme)
    assert len({drill.id for drill in found}) == len(found) >= MINED[theme]
    assert len({drill.difficulty for drill in found}) >= (3 if theme in THEMES else 2)
    for drill in found:
        report = check_exercise(find(drill.id))
        assert report, report


def test_an_unknown_drill_is_named():
    with pytest.raises(HeartsError, match="drill-ducking-x"):
        find("drill-ducking-x")


@pytest.mark.parametrize("theme", DEAL_THEMES)
def test_a_themed_deal_depends_on_its_seed_alone(theme):
    assert themed_deal(theme, 1).hands == themed_deal(theme, 1, Rules(bonus_card="JD")).hands
    assert themed_deal(theme, 1).hands != themed_deal(theme, 2).hands


def test_themed_deals_hold_their_theme():
    sharp, steady = bot("sharp"), bot("steady")
    hand = themed_deal("queen", 3).hands[0]
    assert QUEEN in hand
    assert len(hand.below(QUEEN)) < 3
    assert play_out(themed_deal("stopping", 3), [steady, sharp, sharp, sharp]).tally().shooter
    assert (
        play_out(themed_deal("shooting", 3), [sharp, steady, steady, steady]).tally().shooter == 0
    )
