import subprocess
import sys

import pytest

from hearts_tutor import HeartsError, Rules, arena, bot
from hearts_tutor.bots.results import HandRecord, Results, Sitting
from hearts_tutor.game import Tally

OWN_BOT = """
class Low:
    def choose_pass(self, view): return view.hand[:3]
    def choose_card(self, view): return view.legal_cards[0]
"""


def test_luck_cancels_between_equal_players():
    assert arena("steady", "steady", deals=5).lead() == pytest.approx((0, 0))


def test_the_result_does_not_depend_on_the_number_of_cores():
    assert arena("gentle", "steady", deals=6, jobs=2) == arena("gentle", "steady", deals=6)


def test_a_bot_that_no_worker_could_import_plays_on_two_cores():
    notebook = {"__name__": "__main__"}
    exec(OWN_BOT, notebook)
    low = notebook["Low"]
    assert arena(low, "steady", deals=2, jobs=2) == arena(low, "steady", deals=2)


@pytest.mark.parametrize(
    "option", [{"deals": 2.5}, {"deals": "3"}, {"jobs": 1.5}, {"seed": "x"}, {"rules": "JD"}]
)
def test_a_bad_option_is_named(option):
    with pytest.raises(HeartsError, match=next(iter(option))):
        arena("steady", "gentle", **option)


def test_a_player_that_is_already_made_and_rules_in_a_dict():
    made = arena(bot("steady"), "beginner", deals=2, rules={"bonus_card": "JD"})
    assert made.rounds == arena("steady", "beginner", deals=2, rules=Rules(bonus_card="JD")).rounds


def test_whole_games_each_have_a_winner():
    results = arena("beginner", "steady", "steady", "steady", deals=5, whole_games=True)
    assert results.wins(0).mean + 3 * results.wins(1).mean == pytest.approx(1)
    assert "20 games" in repr(results)


def test_the_interval_counts_deals_and_not_seats():
    def deal(points):
        hand = HandRecord((0, 0, points, points), Tally((0, 0, 6, 7), 2))
        return (Sitting((0, 0, 1, 1), (hand,), ()),) * 6

    assert Results(("a", "b"), (deal(2), deal(4))).lead() == pytest.approx((3, 1.96))


def test_the_command_seats_a_bot_from_the_current_folder(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOT)
    command = [sys.executable, "-m", "hearts_tutor", "arena", "mine:Low", "steady", "--deals", "20"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "steady leads mine:Low by" in done.stdout


@pytest.mark.parametrize(
    ("entrants", "cause"),
    [
        (("sharp",), "two players or four"),
        (("sharp", "nowhere:bot"), "nowhere"),
        (("sharp", "builtins:object"), "choose_pass"),
    ],
)
def test_bad_entrants_are_refused(entrants, cause):
    with pytest.raises(HeartsError, match=cause):
        arena(*entrants)
