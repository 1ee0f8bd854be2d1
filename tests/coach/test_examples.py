import pytest

from hearts_tutor import Card, Cards, IllegalMove, hint, position, show_me
from hearts_tutor.coach.narration import scores, shooter, standings, won_with
from tests.coach.test_causes import LOSING, SHOOTING, UNDER_THE_QUEEN


def test_one_layout_that_fits_the_view_is_played_both_ways_and_the_cause_happens():
    example = show_me(UNDER_THE_QUEEN, "KS")
    mine, sharps = example.lines
    assert (mine.cards, sharps.cards) == ((Card("KS"),), hint(UNDER_THE_QUEEN).cards)
    assert mine.end.dealt == sharps.end.dealt
    for line in example.lines:
        before = next(deal for deal, move in line.end.history() if move == line.cards)
        assert before.view(0) == UNDER_THE_QUEEN
        assert [frame.telling for frame in line.frames].index(True) == len(line.frames) - 1
    assert won_with(mine.end, Card("KS")) >= 13
    assert mine.frames[-1].caption.endswith("This is where your K♠ catches the Q♠.")
    assert f"you score {scores(mine.end)[0]} points" in example.summary
    assert scores(mine.end)[0] > scores(sharps.end)[0]
    assert str(sharps.cards[0]) not in str(example)
    assert example == show_me(UNDER_THE_QUEEN, "KS")


def test_a_lost_moon_is_shown_being_lost():
    mine, sharps = show_me(SHOOTING, "2D").lines
    assert (shooter(mine.end), shooter(sharps.end)) == (None, 0)
    assert mine.frames[-1].caption.endswith("That ends your moon.")


def test_a_lost_game_is_shown_being_lost():
    mine, sharps = show_me(LOSING, "QS").lines
    assert standings(mine.end).winners not in ((), (0,), standings(sharps.end).winners)
    assert "wins the game" in mine.outcome


def test_a_lesson_before_the_moon_shows_no_moon():
    view = position("AS KS QS JS AH KH QH AD KD QD KC 3C 2D", passing="left")
    worst = Cards("AH KH AD")
    example = show_me(
        position("3C 8C KC 4D 7D QD AD 4S KS AS 2H 9H KH", passing="left"),
        "3C 4S 2H",
        theme="passing",
    )
    assert [shooter(line.end) for line in example.lines] == [None, None]
    assert shooter(show_me(view, worst).lines[1].end) == 0


def test_the_hint_has_no_example_and_an_illegal_card_is_refused():
    assert show_me(UNDER_THE_QUEEN, hint(UNDER_THE_QUEEN).cards) is None
    with pytest.raises(IllegalMove, match="follow suit"):
        show_me(UNDER_THE_QUEEN, "2H")
