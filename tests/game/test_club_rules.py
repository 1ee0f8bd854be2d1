"""The rules that clubs play, and the codes that carry them."""

import pytest

from hearts_tutor import Cards, Deal, HeartsError, Rules, ScoreSheet, analyse, bot, position
from hearts_tutor.bots import play_out
from hearts_tutor.game import passing_for
from hearts_tutor.game.codes import from_code, read_shared, share_code, to_code, unplayed_code
from hearts_tutor.progress.pads import pad_state, read_pad

# North wins the first trick, and is left with the Q♠ and eleven hearts.
PBN = "N:Q.KQJT9876543..A AKJ.A.AKQJT.KQJ2 T987.2.9876.T987 65432..5432.6543"
CLUB = Rules(heart_instead_of_queen=True, passes="none")


def after_one_trick(rules):
    deal = Deal(PBN, "hold", rules)
    for card in ("2C", "7C", "3C", "AC"):
        deal = deal.play(card)
    return deal


def test_a_deal_in_pbn_is_the_same_from_any_seat():
    north, *others = PBN[2:].split()
    assert Deal(f'[Board "1"]\n[Deal "E:{" ".join(others)} {north}"]') == Deal(PBN)
    assert "QS" in Deal(PBN).hands[0]


def test_a_heart_may_be_led_rather_than_the_queen():
    assert after_one_trick(Rules()).legal_cards == Cards("QS")
    deal = after_one_trick(CLUB)
    assert deal.legal_cards == deal.hands[0]
    assert len(analyse(deal.view(0))) == 12


def test_that_lead_proves_a_hand_of_hearts_and_perhaps_the_queen():
    view = after_one_trick(CLUB).play("3H").view(1)
    assert view.possible[3] == view.out & "QS 2H 4H 5H 6H 7H 8H 9H TH JH QH KH"
    assert position(view.hand, "2C 7C 3C AC 3H", "hold", rules=CLUB) == view


def test_typing_in_that_lead_needs_the_rule():
    hand, played = "Q.KQJT987654..", "2C 7C 3C AC 3H AH 2H 2D KC 8C 4C"
    assert position(hand, played, rules=CLUB).my_turn
    with pytest.raises(HeartsError, match=r"holding the Q♠.*“A heart may be led when only"):
        position(hand, played)


@pytest.mark.parametrize(
    ("passes", "players", "ways"),
    [
        ("Left, across, right, keeper", 4, "left across right hold"),
        (["left", "across", "right"], 5, "left right left right"),
        ("none", 2, "hold hold hold hold"),
    ],
)
def test_cycles_of_passes(passes, players, ways):
    assert [passing_for(hand, players, Rules(passes=passes)) for hand in range(4)] == ways.split()


@pytest.mark.parametrize("passes", ["", "left left", "sideways", 3])
def test_a_cycle_that_is_none_is_refused(passes):
    with pytest.raises(HeartsError, match="each once"):
        Rules(passes=passes)


def test_landing_on_the_target_halves_and_the_rows_still_add_up():
    sheet = ScoreSheet(["Ann", "Bo"], Rules(target=50), halve_on_target=True)
    sheet = sheet.add_hand([12, 1], 0).add_hand([12, 1], 0)
    assert (sheet.totals, sheet.winners) == ((25, 2), ())
    assert sheet.rows()[2:] == [["Halved", -25, 0], ["Total", 25, 2]]
    assert read_pad(pad_state(sheet)) == sheet
    assert sheet.correct_hand(1, [0, 13], 1).winners == ("Bo",)


def test_only_the_unusual_rules_are_listed():
    assert Rules(target=10, passes="none").unusual == ["The game is to 10.", "Nobody passes."]


def test_spare_cards():
    removed = ScoreSheet("A B C D E".split(), spare_cards="removed")
    assert (removed.cards_each, removed.face_down, removed.removed) == (10, 0, Cards("2D 3C"))
    assert ScoreSheet("A B C".split(), spare_cards="first trick").face_down == 1


def test_a_shared_hand_carries_how_it_was_played():
    deal = play_out(Deal.shuffled(7, rules=CLUB, totals=(9, 99, 0, 5)), [bot("steady")] * 4)
    how = ("sharp", "gentle", "canny"), "shooter", (0, 55)
    assert read_shared(share_code(deal, *how)) == (deal, *how)
    assert from_code(to_code(deal.view(2))) == deal.view(2)
    assert read_shared(unplayed_code(deal, how[0]))[:2] == (Deal.shuffled(7, rules=CLUB), how[0])


def test_codes_of_the_second_version_still_open():
    assert read_shared("deal2-ax7oyacx5xlertc2q4vnhwdv3slzryijml2q")[:2] == (
        Deal.shuffled(7, rules=CLUB),
        ("sharp", "gentle", "canny"),
    )


def test_a_code_is_text():
    with pytest.raises(HeartsError, match="is text"):
        from_code(None)
