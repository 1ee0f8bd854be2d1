import ipywidgets
import pytest

from hearts_tutor import Deal, HeartsError, Review, Rules, bot, hint, why_not
from hearts_tutor.bots import play_out
from hearts_tutor.coach.review import review_hand
from hearts_tutor.game.codes import from_code, to_code, view_from_code
from hearts_tutor.pages.history.contract import Browse
from hearts_tutor.pages.history.page import PAGE, HistoryPage
from hearts_tutor.pages.review.contract import Go, Leave, Retry, ShowMe, TurnCards
from hearts_tutor.pages.review.page import ReviewPage
from hearts_tutor.pages.table.contract import Advance, Finish, Move
from hearts_tutor.pages.table.records import hand_record
from hearts_tutor.progress import open_store

LEVELS = ["steady"] * 3


def played(seed, passing="left", **table):
    return play_out(Deal.shuffled(seed, passing, **table), [bot("gentle"), *map(bot, LEVELS)])


def with_mistakes(**table):
    deals = (played(seed, **table) for seed in range(50))
    return next(d for d in deals if sum(each.mistake for each in review_hand(d).decisions) > 1)


@pytest.fixture(scope="module")
def deal():
    return with_mistakes()


@pytest.fixture(scope="module")
def moon():
    suits = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDSH"]
    return play_out(Deal(suits, "hold", Rules(moon="choice")), [bot("steady")] * 4)


def figures(shown):
    return {figure.name: figure.value for figure in shown.summary.figures}


def test_it_opens_on_the_costliest_moment_with_its_cause_and_sharps_choice(open_page, deal):
    worst, shown = review_hand(deal).costliest[0], open_page(ReviewPage, deal).snapshot
    moment = shown.summary.moments[0]
    assert shown.place == moment.place
    assert moment.turn.share == max(turn.share for turn in shown.turns)
    assert moment.turn.label == f"{worst.lost:.1f}"
    assert moment.advised == [card.code for card in hint(worst.view).cards]
    assert shown.step.hint.text == hint(worst.view).reason
    assert (
        moment.why_not.text == shown.step.why_not.text == why_not(worst.view, worst.played).reason
    )


def test_each_chapter_of_the_story_leads_to_its_turn(open_page, deal):
    shown = open_page(ReviewPage, deal).snapshot
    told = [(shown.turns[one.place].title, one.text) for one in shown.summary.story]
    assert told == [(one.when, one.text) for one in review_hand(deal).story] != []
    assert shown.summary.story[0].when == "The plan"


def test_show_me_plays_a_mistake_out_both_ways(open_page, deal):
    review = open_page(ReviewPage, deal)
    examples = [
        review.send(ShowMe(moment.place)).shown.snapshot.example
        for moment in review.snapshot.summary.moments
    ]
    assert any(len(example.lines) == 2 for example in examples)
    assert review.send(ShowMe(None)).shown.snapshot.example is None


def test_near_the_end_of_a_game_costs_are_chances_of_winning(open_page):
    shown = open_page(ReviewPage, with_mistakes(totals=(80, 84, 92, 88))).snapshot
    assert list(figures(shown)) == ["Your score", "Sharp’s score", "Winning chance lost"]
    costs = [figures(shown)["Winning chance lost"], *filter(None, (t.label for t in shown.turns))]
    assert len(costs) > 2 and all(cost.endswith("%") for cost in costs)
    assert not any("points" in turn.chip for turn in shown.turns)


@pytest.mark.parametrize(("passing", "steps"), [("across", 14), ("hold", 13)])
@pytest.mark.parametrize("sharp", [False, True])
def test_every_trick_can_be_stepped_through(open_page, passing, steps, sharp):
    review, tricks = open_page(ReviewPage, played(2, passing)), []
    for place in range(steps):
        assert not review.send(Go(place, sharp)).error
        step = review.snapshot.step
        assert set(step.played) <= set(step.felt.hand.cards)
        tricks += [play.card for play in step.outcome.plays if step.felt.number]
    expected = review.page.both.sharps_deal if sharp else played(2, passing)
    assert tricks == [card.code for _, card in expected.record]
    assert review.send(Go(99, sharp)).shown.snapshot.place == steps - 1


def test_the_other_hands_are_hidden_until_turned_face_up(open_page, deal):
    review = open_page(ReviewPage, deal)
    review.send(Go(0, False))
    assert [seat.cards for seat in review.snapshot.step.felt.seats] == [None] * 4
    review.send(TurnCards(True))
    assert review.snapshot.step.felt.seats[2].cards == deal.dealt[2].codes.split()
    assert open_page(ReviewPage, deal).snapshot == review.snapshot


def test_a_stock_slider_drives_it_and_follows_it(deal):
    review = Review(deal)
    slider = ipywidgets.IntSlider(max=review.last_place)
    ipywidgets.link((review, "place"), (slider, "value"))
    slider.value = 13
    assert review.runner.snapshot.step.turn.title == "Trick 13"
    review.dispatch(Go(2, False))
    assert slider.value == 2
    with pytest.raises(HeartsError, match="whole number"):
        review.place = "last"
    assert review.place == 2


def test_a_shared_hand_is_the_same_for_everyone(open_page, deal, moon):
    helped = {review_hand(deal).costliest[0].at}
    for given in [(deal, helped, ["canny", "gentle", "sharp"]), (moon, (), "canny", "shooter")]:
        mine = open_page(ReviewPage, *given).snapshot
        assert open_page(ReviewPage, mine.summary.hand_code).snapshot == mine
    assert figures(mine)["Your score"] == "−26"


def test_the_unplayed_deal_leaves_the_sharers_game_behind(open_page):
    late = played(1, totals=(90, 10, 20, 30))
    summary = open_page(ReviewPage, to_code(late)).snapshot.summary
    assert from_code(summary.hand_code) == late
    assert from_code(summary.deal_code) == Deal.shuffled(1)


@pytest.mark.parametrize(
    ("levels", "cause"), [("grand", "level must be one of"), (["sharp"] * 2, "friends, not 2")]
)
def test_bad_levels_are_refused(open_page, deal, levels, cause):
    with pytest.raises(HeartsError, match=cause):
        open_page(ReviewPage, deal, levels=levels)


def test_every_turn_can_be_retried_and_no_try_is_stored(open_page, deal):
    review = open_page(ReviewPage, deal)
    turns = [before for before, _ in deal.history() if before.turn == 0]
    for place, before in reversed(list(enumerate(turns))):
        review.send(Leave())
        review.send(Go(place, False))
        review.send(Retry())
        assert review.page.children["retry"].round.deal == before
    table = review.page.children["retry"]
    while (now := table.round.deal).phase != "over":
        if now.turn == 0:
            review.send(Move([card.code for card in hint(now.view(0)).cards]), "retry")
        else:
            review.send(Finish() if now.settled else Advance(), "retry")
        assert table.round.deal != now, review.frame.error
    again = open_page(ReviewPage, deal)
    assert again.page.children["retry"].round.deal == now
    assert again.snapshot.about_retry.startswith("This time you scored")
    assert open_store().count_hands() == 0


def test_real_mistakes_join_the_schedule_unless_made_with_help(deal):
    helped, *alone = [each for each in review_hand(deal).decisions if each.mistake]
    store = open_store()
    store.add_hand(hand_record(deal, game="g", number=1, levels=LEVELS, hinted={helped.at}))
    assert {view_from_code(due.item) for due in store.due()} == {each.view for each in alone}


def test_history_lists_hands_and_games_a_page_at_a_time(open_page, deal):
    for at in range(PAGE + 2):
        record = hand_record(deal, game=f"g{at // 10}", number=at % 10 + 1, levels=LEVELS)
        open_store().add_hand(record)
    history = open_page(HistoryPage)

    def titles(event):
        return [row.title for row in history.send(event).shown.snapshot.rows]

    assert history.page.describe() == f"{PAGE + 2} hands in 2 games"
    assert (len(history.snapshot.rows), history.snapshot.newer) == (PAGE, None)
    assert (titles(history.snapshot.older), history.snapshot.older) == (["Hand 2", "Hand 1"], None)
    assert titles(Browse(by_game=True)) == [f"{PAGE - 8} hands", "10 hands"]
    assert len(titles(history.snapshot.rows[1].opens)) == 10
    assert history.frame.query == {"by_game": "1", "game": "g0"}
    assert open_page(HistoryPage, search="?by_game=1&game=g0").snapshot == history.snapshot


def test_a_stored_hand_reopens_as_it_was_scored(open_page, moon):
    record = hand_record(moon, game="g", number=1, levels=LEVELS, moon="shooter")
    open_store().add_hand(record)
    history = open_page(HistoryPage, search=f"?hand={record.id}")
    assert figures(history.frame.shown.children["review"].snapshot)["Your score"] == "−26"


def test_a_reload_keeps_a_review_at_its_turn_and_back_returns_to_the_list(open_page, deal):
    open_store().add_hand(hand_record(deal, game="g", number=1, levels=LEVELS))
    history = open_page(HistoryPage)
    address = f"?hand={history.send(history.snapshot.rows[0].opens).query['hand']}"
    history.send(Go(12, False), "review")
    history = open_page(HistoryPage, search=address)
    assert history.page.children["review"].place == 12
    frame = history.receive({"type": "Look", "id": "back", "search": "", "moved": True})
    assert (frame.shown.children, frame.query) == ({}, {})


@pytest.mark.parametrize(
    ("search", "cause"), [("?hand=0123", "not among those played here"), ("?page=-1", "damaged")]
)
def test_somebody_elses_history_link_gets_a_message(open_page, search, cause):
    assert cause in open_page(HistoryPage, search=search).frame.error
