import json

import pytest

from hearts_tutor import Deal, HeartsError, History, Review, Rules, bot, hint
from hearts_tutor.bots import play_out
from hearts_tutor.coach.review import review_hand
from hearts_tutor.game.codes import from_code, to_code, view_from_code
from hearts_tutor.legacy.history import PAGE
from hearts_tutor.pages.table.records import hand_record
from hearts_tutor.progress import open_store

LEVELS = ["steady"] * 3


def played(seed, passing="left"):
    return play_out(Deal.shuffled(seed, passing), [bot("gentle"), *map(bot, LEVELS)])


@pytest.fixture(scope="module")
def deal():
    """A hand with two real mistakes or more."""
    deals = map(played, range(50))
    return next(d for d in deals if sum(each.mistake for each in review_hand(d).decisions) > 1)


def test_it_opens_on_the_costliest_moment_with_sharps_choice_and_reason(deal):
    worst, shown = review_hand(deal).costliest[0], Review(deal).snapshot
    moment = shown["summary"]["moments"][0]
    assert shown["place"] == moment["place"]
    assert moment["lost"] == max(bar["lost"] for bar in shown["bars"]) == worst.lost
    assert moment["advised"] == [card.code for card in hint(worst.view).cards]
    assert moment["reason"] == shown["step"]["reason"] == hint(worst.view).reason
    assert shown["step"]["contrast"]


@pytest.mark.parametrize(("passing", "steps"), [("across", 14), ("hold", 13)])
@pytest.mark.parametrize("sharp", [False, True])
def test_every_trick_can_be_stepped_through(passing, steps, sharp):
    review, tricks = Review(played(2, passing)), []
    for place in range(steps):
        review.dispatch("go", place=place, sharp=sharp)
        assert not review.error
        step = json.loads(json.dumps(review.snapshot["step"]))
        assert set(step["played"]) <= set(review.snapshot["felt"]["hand"]["cards"])
        tricks += [play["card"] for play in step.get("trick", {}).get("plays", [])]
    expected = review.walk.sharps_deal if sharp else played(2, passing)
    assert tricks == [card.code for _, card in expected.record]
    review.dispatch("go", place=99)
    assert review.snapshot["place"] == steps - 1


def test_the_other_hands_are_hidden_until_turned_face_up(deal):
    review = Review(deal)
    review.dispatch("go", place=0)
    assert [seat["cards"] for seat in review.snapshot["felt"]["seats"]] == [None] * 4
    review.dispatch("turn_cards", face_up=True)
    assert review.snapshot["felt"]["seats"][2]["cards"] == deal.dealt[2].codes.split()


def test_its_codes_are_the_hand_and_the_unplayed_deal(deal):
    summary = Review(to_code(deal)).snapshot["summary"]
    assert from_code(summary["handCode"]) == deal
    assert from_code(summary["dealCode"]) == deal.restarted()


@pytest.mark.parametrize(
    ("levels", "cause"), [("grand", "level must be one of"), (["sharp"] * 2, "or three, not 2")]
)
def test_bad_levels_are_refused(deal, levels, cause):
    with pytest.raises(HeartsError, match=cause):
        Review(deal, levels=levels)


def test_real_mistakes_join_the_schedule_unless_made_with_help(deal):
    helped, *alone = [each for each in review_hand(deal).decisions if each.mistake]
    store = open_store()
    store.add_hand(hand_record(deal, game="g", number=1, levels=LEVELS, hinted={helped.at}))
    assert {view_from_code(due.item) for due in store.due()} == {each.view for each in alone}


def test_history_lists_hands_and_games_a_page_at_a_time(deal):
    for at in range(PAGE + 2):
        record = hand_record(deal, game=f"g{at // 10}", number=at % 10 + 1, levels=LEVELS)
        open_store().add_hand(record)
    history = History()
    assert repr(history) == f"History({PAGE + 2} hands in 2 games)"
    assert (len(history.snapshot["rows"]), history.snapshot["hasOlder"]) == (PAGE, True)
    history.dispatch("browse", page=1)
    assert [row["number"] for row in history.snapshot["rows"]] == [2, 1]
    history.dispatch("browse", by_game=True)
    assert [row["number"] for row in history.snapshot["rows"]] == [PAGE - 8, 10]
    history.dispatch("browse", by_game=True, game="g0")
    assert [row["game"] for row in history.snapshot["rows"]] == ["g0"] * 10


def test_a_stored_hand_reopens_as_it_was_scored():
    suits = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDSH"]
    moon = play_out(Deal(suits, "hold", Rules(moon="choice")), [bot("steady")] * 4)
    record = hand_record(moon, game="g", number=1, levels=LEVELS, moon="shooter")
    open_store().add_hand(record)
    history = History()
    history.dispatch("hello", search=f"?hand={record.id}")
    assert history.guest.snapshot["summary"]["score"] == -26
    history.dispatch("dismiss")
    assert history.snapshot["guest"] is None


def test_somebody_elses_history_link_gets_a_message():
    history = History()
    history.dispatch("hello", search="?hand=0123")
    assert "not among those played here" in history.error


def test_every_turn_can_be_retried_and_no_try_is_stored(deal):
    review = Review(deal)
    turns = [before for before, _ in deal.history() if before.turn == 0]
    for place, before in enumerate(turns):
        review.dispatch("go", place=place)
        review.dispatch("retry")
        assert review.guest.sitting.deal == before
    review.dispatch("go", place=0)
    review.dispatch("retry")
    table = review.guest
    while (now := table.sitting.deal).phase != "over":
        if now.turn == 0:
            table.dispatch("move", cards=[card.code for card in hint(now.view(0)).cards])
        else:
            table.dispatch("finish" if now.settled else "advance")
        assert table.sitting.deal != now, table.error
    assert open_store().count_hands() == 0
