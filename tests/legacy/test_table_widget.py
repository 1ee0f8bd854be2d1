import json
import re

import pytest
from ipywidgets.widgets.widget import _instances

from hearts_tutor import Card, Deal, HeartsError, Practice, Rules, Table, bot
from hearts_tutor.bots import take_turn
from hearts_tutor.game import DECK, Suit
from hearts_tutor.game.codes import view_from_code
from hearts_tutor.progress import open_store


def step(table):
    hand = table.snapshot["felt"]["hand"]
    legal = [card for card in hand["cards"] if card not in hand["objections"]]
    if hand["choose"]:
        table.dispatch("move", cards=legal[: hand["choose"]])
    else:
        table.dispatch("advance")
    assert not table.error


def play_out(table):
    while not table.snapshot["result"]:
        step(table)
    return table.snapshot["result"]


def test_the_browser_learns_nothing_from_where_the_unseen_cards_lie():
    hands = Deal.shuffled(3).dealt
    swapped = [hands[0], hands[3], hands[1], hands[2]]
    one, other = (Table(deal=Deal(each), hints="always") for each in (hands, swapped))
    for table in (one, other):
        table.dispatch("show_costs", shown=True)
        del table.snapshot["hand"]  # the game's random id
    assert one.snapshot == other.snapshot


def test_the_seed_and_the_other_hands_stay_back_until_the_hand_is_over():
    table = Table(seed=987654321)
    while not table.snapshot["result"]:
        assert "987654321" not in json.dumps(table.get_state(), default=str) + repr(table)
        assert not any(seat["cards"] for seat in table.snapshot["felt"]["seats"])
        assert view_from_code(table.snapshot["code"]) == table.sitting.deal.view(0)
        step(table)
    assert table.snapshot["result"]["seed"] == "987654321"


def test_open_hands_are_sent_face_up():
    seats = Table(seed=3, open_hands=True).snapshot["felt"]["seats"]
    assert tuple(map(Card, seats[2]["cards"])) == tuple(Deal.shuffled(3).hands[2])


def test_a_table_leaves_the_practice_game_alone_and_its_arguments_win():
    practice = Practice()
    practice.dispatch("open_menu", kind="settings")
    practice.menu.fields["Hazel"].value = "sharp"
    practice.menu.fields["pace"].value = "quick"
    saved = open_store().practice(), open_store().settings()
    table = Table("gentle", seed=1)
    assert (table.sitting.levels, table.sitting.settings.pace) == (("gentle",) * 3, "quick")
    assert Table(pace="relaxed").sitting.settings.pace == "relaxed"
    table.dispatch("open_menu", kind="settings")
    table.menu.fields["Mabel"].value = "canny"
    table.dispatch("close_menu")
    play_out(table)
    assert (open_store().practice(), open_store().settings()) == saved
    assert open_store().count_hands() == 1
    assert Practice().sitting.levels == ("sharp", "steady", "steady")


def test_a_table_carries_on_from_mid_hand_and_need_not_record():
    deal = Deal.shuffled(5)
    for _ in range(21):
        deal = take_turn(deal, bot("steady"))
    table = Table(deal=deal, record=False)
    play_out(table)
    assert table.sitting.deal.moves[:21] == deal.moves
    assert open_store().count_hands() == 0


def test_the_new_game_menu_deals_what_it_says_and_the_friends_wait_for_it():
    table = Table(seed=3)
    while not table.snapshot["friendToPlay"]:
        step(table)
    deal = table.sitting.deal
    table.dispatch("open_menu", kind="game")
    table.dispatch("advance")
    table.menu.fields["seed"].value = "9" * 41
    assert "seed" in table.dispatch("new_game") and table.sitting.deal == deal
    for name, value in {"seed": " 12 ", "target": 50, "bonus_card": "JD"}.items():
        table.menu.fields[name].value = value
    table.dispatch("new_game")
    assert table.sitting.deal == Deal.shuffled(12, rules=Rules(target=50, bonus_card="JD"))
    assert table.snapshot["menu"] is None


def test_a_shooter_sees_both_sheets_and_the_end_ranks_all_four():
    deal = Deal([DECK.of(suit) for suit in Suit], "hold", Rules(moon="choice"), (70, 80, 20, 10))
    table = Table(deal=deal)
    ways = play_out(table)["ways"]
    assert [(way["moon"], way["suggested"]) for way in ways] == [
        ("others", False),
        ("shooter", True),
    ]
    table.dispatch("choose_moon", moon="others")
    result = table.snapshot["result"]
    assert result["title"] == "Mabel wins the game"
    assert [(row["place"], row["total"]) for row in result["rows"]] == [
        (1, 36), (2, 46), (3, 70), (4, 106),
    ]  # fmt: skip


def test_a_themed_link_resumes_its_hand_on_a_reload():
    first = Practice()
    first.dispatch("hello", search="?theme=Queen")
    step(first)
    second = Practice()
    second.dispatch("hello", search="?theme=queen")
    assert second.sitting.round.theme == "queen" and second.sitting.deal == first.sitting.deal


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"level": "expert"}, "level"),
        ({"level": ["sharp"]}, "three friends"),
        ({"theme": "bidding"}, "theme"),
        ({"hints": "never"}, "Hints"),
        ({"seed": 1.5}, "seed"),
        ({"rules": "standard"}, "Rules(...)"),
        ({"deal": "QS"}, "Deal"),
        ({"tutor": -1}, "tutor"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    with pytest.raises(HeartsError, match=re.escape(cause)):
        Table(**arguments)


def test_a_closed_menu_or_guest_leaves_no_widget_behind():
    table = Table(seed=7)
    before = set(_instances)
    table.dispatch("open_menu", kind="game")
    table.invite(Table(seed=8))
    assert set(_instances) > before
    table.dispatch("close_menu")
    table.dispatch("dismiss")
    assert set(_instances) == before
