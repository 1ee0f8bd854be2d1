import random
from dataclasses import asdict, replace

import pytest

from hearts_tutor import Ask, Deal, Review, Rules, Table, analyse, bot, hint, why_not
from hearts_tutor.activities.ask import EXAMPLE, Question, fitting_deal
from hearts_tutor.bots import play_out
from hearts_tutor.game.codes import share_code, to_code

VIEW = EXAMPLE.view()
FINISHED = play_out(Deal.shuffled(7, totals=(40, 3, 0, 9)), [bot("steady")] * 4)


def opened(search=""):
    ask = Ask()
    ask.dispatch("hello", search=search)
    return ask


def test_tapping_gives_the_same_position_as_typing():
    ask = opened()
    for field in ("hand", "played", "passed", "received"):
        for card in EXAMPLE.cards(field):
            ask.dispatch("tap", field=field, card=card.code)
    ask.dispatch("ask", form=ask.snapshot["form"] | {"passing": "right"})
    assert ask.view == VIEW


def test_a_second_tap_takes_a_card_out_and_a_played_card_leaves_the_hand():
    ask = opened()
    ask.dispatch("write", form={"hand": "ks 2c 10d"})
    ask.dispatch("tap", field="hand", card="KS")
    ask.dispatch("tap", field="played", card="2C")
    assert ask.question == Question(hand="10♦", played="2♣")


def test_tapping_the_pass_in_keeps_the_hand_up_to_date():
    ask = opened()
    ask.dispatch("write", form={"hand": "ks 3c", "played": "2c"})
    for field, card in [("passed", "KS"), ("received", "AH"), ("received", "2C")]:
        ask.dispatch("tap", field=field, card=card)
    assert ask.question == Question("3♣ A♥", "2c", passed="K♠", received="2♣ A♥")


def test_the_answer_is_the_hint_with_every_options_price():
    ask = opened(f"?code={to_code(VIEW)}")
    answer = ask.snapshot["answer"]
    assert answer["hint"]["reason"] == hint(VIEW).reason
    assert answer["options"][0]["cards"] == answer["hint"]["cards"]
    assert {each["cards"][0]: each["cost"] for each in answer["options"]} == {
        option.cards[0].code: round(option.regret, 2) for option in analyse(VIEW)
    }
    ask.dispatch("compare", cards=["2S"])
    assert ask.snapshot["contrast"]["reason"] == why_not(VIEW, "2S").reason


def test_every_pass_is_priced():
    options = opened(f"?code={share_code(Deal.shuffled(1))}").snapshot["answer"]["options"]
    assert len({tuple(option["cards"]) for option in options}) == 286


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"played": "2c ac kc qc 4s 8x"}, "Played so far: “8x” is not a card"),
        ({"passed": "as as qd"}, "You passed: The A♠ appears twice"),
        ({"passed": "as qs ks"}, "You passed the K♠"),
        ({"totals": "1, 2"}, "four whole numbers"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_the_text(changes, cause):
    ask = opened()
    ask.dispatch("ask", form=asdict(EXAMPLE) | changes)
    assert cause in ask.error
    assert ask.snapshot["answer"] is None
    assert ask.question == replace(EXAMPLE, **changes)


def test_scores_and_house_rules_reach_the_view():
    ask, rules = opened(), Rules(bonus_card="JD", target=50)
    ask.dispatch("ask", form=asdict(replace(EXAMPLE, totals="45 3 -10 9", rules=rules)))
    assert ask.view == replace(VIEW, totals=(45, 3, -10, 9), rules=rules)


def test_a_link_from_any_moment_of_a_hand_opens_and_can_be_played_on():
    for deal, _ in FINISHED.history():
        ask, view = opened(f"?code={share_code(deal)}"), deal.view(0)
        assert (ask.view, ask.error) == (view, "")
        assert bool(ask.snapshot["answer"]["hint"]) == view.my_turn
        assert fitting_deal(view, random.Random(0)).view(0) == view
        if view.my_turn:
            assert ask.question.view() == view


@pytest.mark.parametrize(("deal", "kind"), [(FINISHED, Review), (FINISHED.restarted(), Table)])
def test_a_finished_hand_opens_its_review_and_a_deal_opens_a_table(deal, kind):
    ask = opened()
    ask.dispatch("open_code", text=f"https://club.example/ask.ipynb?code={to_code(deal)}")
    assert isinstance(ask.guest, kind)


def test_a_damaged_link_leaves_a_message_and_a_form():
    ask = opened(f"?code={to_code(VIEW)[:-3]}")
    assert "damaged or cut short" in ask.error
    assert ask.snapshot["form"] == asdict(Question())
