from datetime import date

import pytest

from hearts_tutor import bot
from hearts_tutor.bots import play_out
from hearts_tutor.game import Cards
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.daily.contract import Leave, Open, Start
from hearts_tutor.pages.daily.page import DailyDealPage
from hearts_tutor.pages.history.page import HistoryPage
from hearts_tutor.pages.home.page import HomePage
from hearts_tutor.pages.shared.forms import Fill
from hearts_tutor.pages.table.contract import Advance, AskHint, Finish, Move, Undo
from hearts_tutor.progress import Store, daily, open_store
from hearts_tutor.progress.transfer import export_progress, import_progress

DAY, NEXT_DAY = date(2027, 3, 1), date(2027, 3, 2)


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(daily, "today", lambda: day)

    set_to(DAY)
    return set_to


def play(page, level="steady", moves=99):
    table, player = page.page.children["table"], bot(level)
    while moves and not table.round.scored:
        view = table.view
        if view.my_turn and not table.round.deal.settled:
            cards = Cards(player.choose_card(view) if view.play else player.choose_pass(view))
            event, moves = Move(cards.codes.split()), moves - 1
        else:
            event = Finish() if table.round.deal.settled else Advance()
        assert not page.send(event, "table").error
    return page


def started(open_page):
    page = open_page(DailyDealPage)
    page.send(Start())
    return page


def by_level(level, day=DAY):
    return play_out(daily.deal_for(day), [bot(level), *map(bot, daily.FRIENDS)])


def test_a_days_cards_and_the_habits_that_play_them_never_change():
    assert daily.deal_for(DAY).dealt[0].codes == "2C JC QC 4D 5D 9D KD 4S 9S 3H 9H QH AH"
    assert [by_level(level).scores() for level in ("gentle", "steady")] == [
        (18, 0, 8, 0),
        (15, 0, 11, 0),
    ]
    assert daily.deal_for(NEXT_DAY).dealt != daily.deal_for(DAY).dealt


@pytest.mark.parametrize("level", ["gentle", "canny"])
def test_whoever_plays_as_a_level_does_gets_that_levels_score(open_page, level):
    page = play(started(open_page), level)
    assert page.snapshot.is_over
    page.send(Leave())
    scores = {row.name: row.score for row in page.snapshot.result.placings}
    assert scores["You"] == scores[level.title()] == str(by_level(level).scores()[0])
    assert "tied with" in page.snapshot.result.words
    assert [row.title for row in open_page(HistoryPage).snapshot.rows] == ["Deal of the day"]
    assert page.snapshot.result.headline in open_page(HomePage).snapshot.tiles[0].words


def test_there_is_no_help_and_no_way_to_begin_again(open_page):
    page = play(started(open_page), moves=3)
    deal = page.page.children["table"].round.deal
    cheats = Undo(), AskHint(True), Fill("open_hands", "on"), Fill("Hazel", "gentle")
    assert all(page.send(event, "table").error for event in cheats)
    for event in (Leave(), Start(), Open(DAY)):
        page.send(event)
    assert open_page(DailyDealPage).page.children["table"].round.deal == deal
    play(page).send(Leave())
    assert (page.send(Start()).shown.children, page.snapshot.is_open) == ({}, False)


def test_a_hand_begun_before_midnight_counts_for_its_own_day(open_page, set_day):
    play(started(open_page), moves=2)
    set_day(NEXT_DAY)
    play(open_page(DailyDealPage))
    page = open_page(DailyDealPage)
    assert (page.snapshot.is_open, page.snapshot.result.day) == (True, DAY)
    page.send(Start())
    play(page).send(Leave())
    assert [row.day for row in page.snapshot.record.rows] == [NEXT_DAY, DAY]


def test_a_review_follows_the_address_and_only_a_played_day_has_one(open_page):
    assert "not among" in open_page(DailyDealPage, search=f"?review={DAY}").frame.error
    assert "damaged" in open_page(DailyDealPage, search="?review=soon").frame.error
    daily.save_result(open_store(), DAY, by_level("gentle"), shipped_judge())
    query = open_page(DailyDealPage).send(Open(DAY)).query
    assert "review" in open_page(DailyDealPage, search=f"?review={query['review']}").page.children
    assert open_page(DailyDealPage).page.children == {}


def test_the_first_try_wins_over_a_later_one_on_another_device():
    first, later = Store(None), Store(None)
    daily.save_result(first, DAY, by_level("gentle"), shipped_judge())
    daily.save_result(later, DAY, by_level("canny"), shipped_judge())
    import_progress(later, export_progress(first).data)
    assert daily.results(later, 9) == daily.results(first, 9) != []
