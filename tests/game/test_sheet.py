import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_tutor import Deal, HeartsError, Rules, ScoreSheet, bot
from hearts_tutor.bots import play_out
from hearts_tutor.progress.pads import pad_state, read_pad

PEOPLE = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
THREE = ScoreSheet(PEOPLE[:3])
every_count = pytest.mark.parametrize("players", range(2, 8))
house_rules = st.builds(
    Rules,
    moon=st.sampled_from(["others", "shooter", "choice"]),
    bonus_card=st.sampled_from([None, "JD", "TD"]),
    target=st.sampled_from([50, 100]),
    share_win=st.booleans(),
)


@st.composite
def hands(draw, players, rules):
    player = st.integers(0, players - 1)
    queen = draw(player)
    takers = draw(st.just([queen] * 13) | st.lists(player, min_size=13, max_size=13))
    choosing = rules.moon == "choice"
    return {
        "hearts": [takers.count(each) for each in range(players)],
        "queen": queen,
        "bonus": draw(player) if rules.bonus else None,
        "moon": draw(st.sampled_from(["others", "shooter"])) if choosing else None,
    }


def expected_scores(rules, hearts, queen, bonus, moon):
    def score(player):
        if hearts[queen] < 13:
            return hearts[player] + 13 * (player == queen)
        return 26 * (player != queen) - 26 * ((moon or rules.moon) == "shooter")

    return [score(player) - 10 * (player == bonus) for player in range(len(hearts))]


@every_count
@settings(max_examples=25)
@given(rules=house_rules, data=st.data())
def test_totals_and_the_end_follow_the_rules(players, rules, data):
    sheet, totals, reached = ScoreSheet(PEOPLE[:players], rules), [0] * players, False
    while not sheet.winners and len(sheet.entries) < 20:
        hand = data.draw(hands(players, rules))
        sheet = sheet.add_hand(**hand)
        totals = list(map(sum, zip(totals, expected_scores(rules, **hand), strict=True)))
        reached |= max(totals) >= rules.target
        lowest = tuple(PEOPLE[at] for at, total in enumerate(totals) if total == min(totals))
        assert list(sheet.totals) == totals
        assert sheet.winners == (lowest if reached and (rules.share_win or not lowest[1:]) else ())
    assert read_pad(pad_state(sheet)) == sheet


@every_count
@settings(max_examples=15)
@given(rules=house_rules, data=st.data())
def test_a_correction_is_as_if_the_slip_was_never_made(players, rules, data):
    blank = ScoreSheet(PEOPLE[:players], rules)
    first, slip, meant = (data.draw(hands(players, rules)) for _ in range(3))
    sheet = blank.add_hand(**slip).add_hand(**first)
    assert sheet.correct_hand(0, **meant) == blank.add_hand(**meant).add_hand(**first)
    assert sheet.remove_hand(0) == blank.add_hand(**first)


@pytest.mark.parametrize(
    ("players", "each", "down", "passes"),
    [
        (2, 26, 0, "across across across across across"),
        (3, 17, 1, "left right hold left right"),
        (4, 13, 0, "left right across hold left"),
        (5, 10, 2, "left right hold left right"),
        (6, 8, 4, "left right across hold left"),
        (7, 7, 3, "left right hold left right"),
    ],
)
def test_the_deal_and_the_pass(players, each, down, passes):
    sheet = ScoreSheet(PEOPLE[:players])
    assert (sheet.cards_each, sheet.face_down) == (each, down)
    for number, way in enumerate(passes.split()):
        assert (sheet.passing, sheet.dealer) == (way, PEOPLE[number % players])
        sheet = sheet.add_hand({"Ann": 13}, "Bo")


def test_it_scores_a_hand_as_the_table_does():
    rules = Rules(bonus_card="JD")
    deal = play_out(Deal.shuffled(3, rules=rules), [bot("steady")] * 4)
    tally = deal.tally()
    sheet = ScoreSheet(PEOPLE[:4], rules).add_hand(tally.hearts, tally.queen, tally.bonus)
    assert sheet.totals == deal.scores()


def test_a_correction_reopens_a_game_or_ends_it():
    sheet = ScoreSheet(PEOPLE[:3], Rules(target=50))
    sheet = sheet.add_hand([12, 1, 0], "Ann").add_hand([12, 1, 0], " ann ")
    assert (sheet.winners, sheet.ranking[0]) == (("Cy",), (1, "Cy", 0))
    with pytest.raises(HeartsError, match="game is over"):
        sheet.add_hand([12, 1, 0], 0)
    reopened = sheet.correct_hand(0, [12, 1, 0], "Cy").add_hand([0, 13, 0], "Cy")
    assert (reopened.totals, reopened.winners) == ((37, 15, 26), ())
    assert reopened.correct_hand(0, [12, 1, 0], "Ann").winners == ("Cy",)


def test_the_suggested_moon_saves_the_shooter_and_then_stays_fixed():
    sheet = ScoreSheet(PEOPLE[:3], Rules(moon="choice", target=50))
    sheet = sheet.add_hand([12, 1, 0], 0).add_hand([0, 12, 1], 1).add_hand([1, 12, 0], 2)
    sheet = sheet.correct_hand(2, [6, 7, 0], 0).add_hand([13, 0, 0], 0)
    assert sheet.scores[-1] == (-26, 0, 0)
    assert sheet.remove_hand(0).remove_hand(0).remove_hand(0).totals == (-26, 0, 0)


@pytest.mark.parametrize(
    ("hand", "cause"),
    [
        (([3, 8, 0], 0), "add up to 11, not 13: 2 still to place"),
        (([3, 8, 5], 0), "3 too many"),
        (([3, 8, 0], None), "still to place. Say who took the Q♠"),
        (([13, 0], 0), "3 counts"),
        (({3, 10, 0}, 0), "in order"),
        (({"Ann": 5, "ann": 3, "Cy": 10}, 0), "given twice"),
        (([14, -1, 0], 0), "Ann’s hearts"),
        (([6.5, 6.5, 0], 0), "whole number"),
        (([13, 0, 0], "Di"), "not a player"),
        (([13, 0, 0], -1), "not a player"),
        (([13, 0, 0], 1, 1), "no bonus card"),
        (([13, 0, 0], 0, None, "shooter"), "does not choose"),
    ],
)
def test_a_bad_hand_is_refused_with_the_cause(hand, cause):
    with pytest.raises(HeartsError, match=cause):
        THREE.add_hand(*hand)


@pytest.mark.parametrize("hearts", ["3, 10, 0", "3-10-0", ["3", " 10", "0"], [3.0, 10.0, 0.0]])
def test_hearts_as_they_are_typed_or_come_from_a_spreadsheet(hearts):
    assert THREE.add_hand(hearts, "Cy").totals == (3, 10, 13)


def test_a_name_cannot_turn_the_words_after_it_round():
    assert ScoreSheet(["\u202eAnn", "B\0o \u200b B"]).names == ("Ann", "Bo B")


def test_the_bonus_card_must_be_taken():
    with pytest.raises(HeartsError, match="who took the 10♦"):
        ScoreSheet(PEOPLE[:2], Rules(bonus_card="TD")).add_hand([6, 7], 0)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ann"], "two to seven"),
        ([*PEOPLE, "Hal"], "two to seven"),
        ("Ann", "list of names"),
        (["Ann", " \u200b "], "Player 2’s name is empty"),
        (["Zoë", "ZOE\u0308 "], "Two players"),
        (["Ann", "x" * 41], "too long"),
        ({"Ann", "Bo"}, "list of names"),
        (["Ann", 2], "must be text"),
    ],
)
def test_bad_names_are_refused_with_the_cause(names, cause):
    with pytest.raises(HeartsError, match=cause):
        ScoreSheet(names)


def test_names_stay_text_in_a_spreadsheet_and_a_page():
    names = ["=1+1", "\t@Bo", '<b>"Cy", jr', "Zoë 👩‍🚀", "007"]
    sheet = ScoreSheet(names, Rules(moon="shooter")).add_hand({"007": 13}, "007")
    assert list(csv.reader(io.StringIO(sheet.to_csv()))) == [
        ["Hand", "'=1+1", "'@Bo", '\'<b>"Cy", jr', "Zoë 👩‍🚀", "'007"],
        ["1", "0", "0", "0", "0", "-26"],
        ["Total", "0", "0", "0", "0", "-26"],
    ]
    assert "<b>" not in sheet._repr_html_()
    assert "&lt;b&gt;" in sheet._repr_html_()


def test_a_sheet_is_a_value():
    assert len({THREE, ScoreSheet(PEOPLE[:3]), THREE.add_hand([3, 10, 0], 2)}) == 2
    with pytest.raises(AttributeError):
        THREE.names = ()
