"""The place in a lesson, its finish, and the tiny deals that open the course."""

import nbformat
import pytest

from hearts_tutor import HeartsError
from hearts_tutor.pages.steps.contract import Go
from hearts_tutor.pages.steps.page import StepsPage
from hearts_tutor.pages.tiny.contract import NextTrick, PlayCard, Redeal
from hearts_tutor.pages.tiny.page import TinyDealPage
from hearts_tutor.progress import Answer, open_store
from hearts_tutor.serving.notebooks import NOTEBOOKS

EXERCISES = {"queen-1": 0, "queen-2": 2, "queen-3": 3, "not-the-courses": 4}
HANDS = "KC 3C 4D", "6C 8D 2H", "9C QD 3H", "4C 5S 4H"


def test_each_lesson_reopens_where_it_was_left(open_page):
    open_page(StepsPage, "one", 9, {}).send(Go(7))
    assert open_page(StepsPage, "one", 9, {}).snapshot.place == 7
    assert open_page(StepsPage, "another", 9, {}).snapshot.place is None
    assert open_page(StepsPage, "one", 5, {}).snapshot.place == 4  # it has been shortened


def test_the_finish_says_which_exercises_are_open_and_which_are_due(open_page):
    store = open_store()
    store.add_answer(Answer("exercise", "queen-1", "queen", True))
    store.add_answer(Answer("exercise", "queen-2", "queen", False))
    store.add_answer(Answer("exercise", "queen-2", "queen", True, first_try=False))
    finish = open_page(StepsPage, "one", 9, EXERCISES).snapshot
    assert finish.headline == "2 of 3 solved"
    assert [(pip.step, pip.standing) for pip in finish.pips] == [
        (0, "star"),
        (2, "due"),
        (3, "open"),
    ]
    store.add_answer(Answer("exercise", "queen-3", "queen", True, helped=True))
    finish = open_page(StepsPage, "one", 9, EXERCISES).snapshot
    assert finish.headline == "Lesson complete" and "1 of 3 right first" in finish.detail


def test_a_tiny_deal_is_played_for_real_and_survives_a_reload(open_page):
    def load():
        return open_page(
            TinyDealPage, *HANDS, ask=["One.", "Two."], goal="no points", why_not="Oh."
        )

    assert "follow suit" in load().send(PlayCard("4D")).error
    for event, words in [
        (PlayCard("KC"), "You win the trick with the K♣."),
        (NextTrick(), "Two."),
        (PlayCard("3C"), "You win the trick with the 3♣."),
        (Redeal(), "One."),
        (PlayCard("3C"), "Bertie wins the trick with the 9♣."),
        (NextTrick(), "Two."),
    ]:
        load().send(event)
        assert load().snapshot.words == words
    assert [play.card for play in load().snapshot.felt.trick.plays] == ["QD", "5S"]


def test_a_missed_goal_says_why(open_page):
    page = open_page(
        TinyDealPage, "QH", "2H", "3H", "4H", ask="Go.", goal="no points", why_not="Oh."
    )
    page.send(PlayCard("QH"))
    assert page.snapshot.stage == "wrong"
    assert page.snapshot.words == "You win the trick with the Q♥, and 4 points. Oh."


@pytest.mark.parametrize(
    ("hands", "options", "cause"),
    [
        (HANDS[:3], {}, "four hands"),
        (("KC", "KC", "2C", "3C"), {}, "twice"),
        (HANDS, {"goal": "shine"}, "goal"),
        (HANDS, {"leader": "Zed"}, "leader"),
    ],
)
def test_a_bad_tiny_deal_is_refused(open_page, hands, options, cause):
    with pytest.raises(HeartsError, match=cause):
        open_page(TinyDealPage, *hands, ask="Go.", **options)


def test_a_newcomer_wins_a_trick_then_loses_one_and_can_meet_every_goal(open_page):
    cells = nbformat.read(NOTEBOOKS / "01-first-hand.ipynb", 4).cells
    names = {"TinyDeal": lambda *hands, **options: open_page(TinyDealPage, *hands, **options)}
    winners = []
    for page in (eval(cell.source, names) for cell in cells if cell.source.startswith("TinyDeal")):
        while page.snapshot.stage in ("playing", "between"):
            hand = page.snapshot.felt.hand
            lowest = next(card for card in hand.cards if card not in hand.objections)
            page.send(PlayCard(lowest) if hand.choose else NextTrick())
        assert page.snapshot.stage == "right"
        winners.append(page.snapshot.felt.trick.winner)
    assert winners[0] == 0 != winners[1]
