import random

import msgspec
import pytest

from hearts_tutor import Ask, Cards, Deal, Rules, analyse, bot, hint, why_not
from hearts_tutor.bots import play_out
from hearts_tutor.game.codes import deal_from_code, read_shared, share_code, to_code
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.ask import contract as do
from hearts_tutor.pages.ask.guests import playing_on
from hearts_tutor.pages.ask.page import AskPage
from hearts_tutor.pages.ask.question import BLANK, BOXES, EXAMPLE, cards_in, question_about, view_of
from hearts_tutor.pages.shared.forms import Fill
from hearts_tutor.pages.table import contract as table

VIEW = view_of(EXAMPLE)
FINISHED = play_out(Deal.shuffled(7, totals=(40, 3, 0, 99)), [bot("steady")] * 4)
FULL = "AS QS JS AH 8H 2H 6D 5D 4D 3D 6C 5C 4C"


@pytest.fixture
def opened(open_page):
    return lambda code=None: open_page(AskPage, search=f"?code={code}" if code else "")


def fill(ask, **typed):
    for name, value in typed.items():
        ask.send(Fill(name, value))
    return ask


def texts(ask):
    return [box.text for box in ask.snapshot.form.boxes]


def go(ask, query):
    """The browser's Back or Forward."""
    search = "&".join(f"{name}={value}" for name, value in query.items())
    ask.receive({"type": "Look", "id": "moved", "search": search, "moved": True})


def test_tapping_gives_the_same_position_as_typing(opened):
    ask = fill(opened(), passing="right")
    for box in BOXES:
        for card in cards_in(EXAMPLE, box):
            ask.send(do.Tap(box, card.code, inside=True))
    ask.send(do.Submit())
    assert ask.page.view == VIEW == Ask(VIEW).view


def test_the_hand_follows_what_is_played_passed_and_received(opened):
    ask = fill(opened(), hand="ks 2c 10d 3c")
    ask.send(do.Tap("hand", "3C", inside=False))
    for box, card in [
        ("played", "2C"),
        ("passed", "KS"),
        ("received", "AH"),
        ("received", "2C"),
    ] * 2:
        ask.send(do.Tap(box, card, inside=True))
    assert texts(ask) == ["10♦ A♥", "2♣", "K♠", "2♣ A♥"]


def test_the_answer_is_the_hint_with_every_options_price(opened):
    ask = opened(to_code(VIEW))
    advice = ask.snapshot.answer.advice
    assert (advice.hint.text, advice.prices[0].cards) == (hint(VIEW).reason, advice.hint.cards)
    assert {price.cards[0]: price.cost for price in advice.prices} == {
        option.cards[0].code: option.label or "0" for option in analyse(VIEW)
    }
    worst = advice.prices[-1].cards
    for event in (do.Compare(worst), do.ShowBars("danger"), do.ShowMe(True)):
        ask.send(event)
    advice = opened(to_code(VIEW)).snapshot.answer.advice
    assert (advice.why_not.text, advice.bars.kind) == (why_not(VIEW, worst).reason, "danger")
    assert advice.example.intro


@pytest.mark.parametrize("hand", [FULL, FULL.removesuffix("6C 5C 4C")])
def test_a_given_pass_is_priced(opened, hand):
    ask = fill(opened(), hand=hand, passing="left", passed="6C 5C 4C")
    advice = ask.send(do.Submit()).shown.snapshot.answer.advice
    assert advice.why_not.text == why_not(ask.page.view, "6C 5C 4C").reason
    assert len({tuple(price.cards) for price in advice.prices}) == 286


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"played": "2c ac kc qc 4s 8z"}, "Played so far: “8z” is not a card"),
        ({"passed": "as as qd"}, "You passed: The A♠ appears twice"),
        ({"passed": "as qs ks"}, "You passed the K♠"),
        ({"totals": "1, 2"}, "four whole numbers"),
        ({"target": ""}, "“The game is to” needs a whole number"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_the_text(opened, changes, cause):
    ask = fill(opened(), **EXAMPLE | changes)
    assert cause in ask.send(do.Submit()).error
    assert texts(opened()) == [(EXAMPLE | changes)[box] for box in BOXES]


def test_scores_and_house_rules_reach_the_view_and_are_shown(opened):
    house = {"bonus_card": "JD", "target": "50", "heart_instead_of_queen": "on"}
    ask = fill(opened(), **EXAMPLE | house | {"totals": "45 3 -10 9"})
    ask.send(do.Submit())
    rules = Rules(bonus_card="JD", target=50, heart_instead_of_queen=True)
    assert (ask.page.view.totals, ask.page.view.rules) == ((45, 3, -10, 9), rules)
    assert ask.snapshot.answer.about == str(rules)
    assert "You win the game" in ask.snapshot.answer.advice.headings


def test_a_reload_while_changing_a_position_shows_the_form_and_not_the_old_answer(opened):
    ask = fill(opened(), **EXAMPLE)
    assert ask.send(do.Submit()).query == {"code": to_code(VIEW)}
    assert ask.send(do.Edit()).query == {}
    fill(ask, hand="AS")
    assert texts(opened())[:2] == ["AS", EXAMPLE["played"]]


@pytest.mark.parametrize("event", [do.StartAgain(False), do.StartAgain(True), do.Edit()])
def test_no_tap_or_link_destroys_the_cards_entered(opened, event):
    ask = fill(opened(), hand="AS KS")
    ask = opened(to_code(VIEW)) if event == do.Edit() else ask
    for each in (event, event, do.UndoForm()):
        ask.send(each)
    assert texts(ask)[0] == "AS KS"


def test_a_link_from_any_moment_of_a_hand_opens_and_can_be_played_on(opened):
    for deal, _ in list(FINISHED.history())[::3]:
        ask, view = opened(share_code(deal)), deal.view(0)
        assert (ask.page.view, ask.frame.error) == (view, None)
        assert bool(ask.snapshot.answer.advice) == view.my_turn
        assert (
            deal_from_code(playing_on(view, shipped_judge(), random.Random(0)).code).view(0) == view
        )
        assert not view.my_turn or view_of(question_about(view)) == view


def test_playing_on_survives_back_forward_and_a_reload_and_shows_no_hidden_card(opened, open_page):
    ask = opened(to_code(VIEW))
    playing = ask.send(do.PlayOn()).query
    assert b"deal1-" not in msgspec.json.encode(ask.frame)
    ask.send(table.Move(["2S"]), "guest")
    deal = ask.page.children["guest"].round.deal
    go(ask, {"code": to_code(VIEW)})
    assert (ask.snapshot.visiting, ask.page.view) == (None, VIEW)
    go(ask, {})
    assert ask.snapshot.form
    go(ask, playing)
    again = open_page(AskPage, search=f"code={to_code(VIEW)}&play=on")
    assert again.snapshot.visiting and again.page.children["guest"].round.deal == deal


def test_a_shared_hand_is_reviewed_as_it_was_played(opened):
    code = share_code(FINISHED, ("canny",) * 3, None, (0,))
    ask = fill(opened(), link=f"https://club.example/ask.ipynb?code={code}")
    assert ask.send(do.OpenLink()).query == {"code": code}
    assert ask.frame.shown.children["guest"].folder == "review"


def test_a_shared_deal_is_played_without_the_sharers_totals_recorded_and_reviewed(opened):
    ask = opened(to_code(FINISHED.restarted()))
    guest = ask.page.children["guest"]
    while not guest.round.scored:
        view = guest.round.deal.view(0)
        cards = [card.code for card in view.legal_cards[: 1 if view.play else 3]]
        ask.send(table.Move(cards) if cards else table.Advance(), "guest")
    (hand,) = ask.page.store.hands()
    assert (hand.totals, hand.winners) == (hand.scores, ())
    code = ask.send(do.ReviewHand()).query["code"]
    assert read_shared(code).value.scores() == hand.scores


def test_a_deal_in_pbn_opens_at_a_table(opened):
    pbn = "N:Q.KQJT9876543..A AKJ.A.AKQJT.KQJ2 T987.2.9876.T987 65432..5432.6543"
    ask = fill(opened(), link=pbn)
    ask.send(do.OpenLink())
    assert ask.page.children["guest"].round.deal.hands[0] == Cards("Q.KQJT9876543..A")


def test_a_damaged_link_leaves_a_message_and_a_form(opened):
    ask = opened(to_code(VIEW)[:-3])
    assert "damaged or cut short" in ask.frame.error
    assert texts(ask) == [BLANK[box] for box in BOXES]
