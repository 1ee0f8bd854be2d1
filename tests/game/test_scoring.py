import numpy
import pytest

from hearts_tutor import Deal, HeartsError, Rules
from hearts_tutor.game import Standings, Tally, passing_for

MOON = Tally((13, 0, 0, 0), queen=0)
LEVEL = (0, 0, 0, 0)


def test_a_moon_scores_by_the_rule():
    assert MOON.scores(Rules(), LEVEL) == (0, 26, 26, 26)
    assert MOON.scores(Rules(moon="shooter"), LEVEL) == (-26, 0, 0, 0)
    assert MOON.scores(Rules(moon="choice"), LEVEL, "shooter") == (-26, 0, 0, 0)
    with pytest.raises(HeartsError, match="does not choose"):
        MOON.scores(Rules(), LEVEL, "shooter")


def test_all_the_hearts_without_the_queen_is_no_moon():
    assert Tally((13, 0, 0, 0), queen=1).scores(Rules(), LEVEL) == (13, 13, 0, 0)


@pytest.mark.parametrize(("taker", "scores"), [(0, (-10, 26, 26, 26)), (2, (0, 26, 16, 26))])
def test_the_bonus_card_is_not_needed_for_a_moon(taker, scores):
    assert Tally((13, 0, 0, 0), 0, taker).scores(Rules(bonus_card="JD"), LEVEL) == scores


@pytest.mark.parametrize(
    ("totals", "suggested"),
    [
        (LEVEL, "others"),
        ((50, 90, 40, 60), "others"),  # adding ends the game, and wins it
        ((80, 90, 40, 60), "shooter"),  # adding would hand the game to the third player
        ((99, 100, 40, 40), "others"),  # the game is lost either way
    ],
)
def test_the_suggested_moon_avoids_losing_the_game(totals, suggested):
    assert MOON.suggested_moon(Rules(moon="choice"), totals) == suggested


def test_a_tie_plays_on_even_when_totals_drop_under_the_target():
    tied = Standings((90, 40, 40, 70), Rules()).after((13, 0, 0, 13))
    assert tied.winners == ()
    assert tied.after((-26, 0, 0, 0)).winners == ()
    assert tied.after((-26, 0, 0, 0)).after((0, 1, 0, 0)).winners == (2,)
    assert Standings((90, 40, 40, 70), Rules(share_win=True)).after((13, 0, 0, 13)).winners == (
        1,
        2,
    )


@pytest.mark.parametrize(
    ("typed", "second"),
    [
        ("60-88-40-70", 88),
        ("60 – 88 – 40 – 70", 88),
        ("\ufeff60，88，40 and 70.", 88),
        ("[60.0, -26.0, 40.0, 70.0]", -26),
        ("60 –26 40 70", -26),
        (["60", "-26", "40", "70"], -26),
        (numpy.array([60.0, -26, 40, 70]), -26),
    ],
)
def test_totals_as_people_write_them(typed, second):
    assert Deal.shuffled(1, totals=typed).totals == (60, second, 40, 70)


@pytest.mark.parametrize(
    "typed",
    [
        {60, 88, 40, 70},
        dict.fromkeys(range(4), 9),
        "60, - 5, 40, 70",
        "60, (5), 40, 70",
        [1, 2, 3, 4.5],
    ],
)
def test_totals_that_could_be_misread_are_refused(typed):
    with pytest.raises(HeartsError, match="four whole numbers"):
        Deal.shuffled(1, totals=typed)


def test_numbers_from_numpy_or_a_form_are_numbers():
    assert Deal.shuffled(numpy.int64(7)) == Deal.shuffled(7)
    assert (
        Rules(target="50", bonus_card="none") == Rules(target=numpy.int64(50)) == Rules(target=50)
    )


def test_the_cycle_of_passes():
    assert [passing_for(hand) for hand in range(5)] == ["left", "right", "across", "hold", "left"]
    assert [passing_for(hand, 5) for hand in range(4)] == ["left", "right", "hold", "left"]
