from datetime import date, timedelta

import pytest

from hearts_tutor import Cards, Deal, HeartsError
from hearts_tutor.course import Reading
from hearts_tutor.course.drills import drills
from hearts_tutor.game.codes import to_code
from hearts_tutor.pages.exercise.contract import AskForHelp, Give, TryAgain
from hearts_tutor.pages.today.contract import Again, Choose, GoOn
from hearts_tutor.pages.today.page import TodaysPracticePage as Today
from hearts_tutor.progress import Answer, Decision, Hand, open_store
from hearts_tutor.progress.ratings import drill_rating


def answer_right(today):
    exercise = today.page.round.question.exercise()
    right = (
        exercise.answer if isinstance(exercise, Reading) else min(exercise.accept, key=str).codes
    )
    assert not today.send(Give(right), "question").error
    assert today.snapshot.question.solved


def answer_wrong(today):
    drill = today.page.round.question.exercise()
    wrong = next(card for card in drill.view.legal_cards if Cards(card) not in drill.accept)
    today.send(Give(wrong.code), "question")


def skip_through(today):
    while today.snapshot.question:
        today.send(GoOn())
    return today.page.round.questions


def make_mistake(position):
    slip = Decision(5, "passing", mistake=position)
    open_store().add_hand(Hand("g", 1, "text", "steady", (0,) * 4, (0,) * 4, decisions=(slip,)))


def test_a_round_mixes_what_is_due_with_the_weakest_themes(open_page):
    position, missed = to_code(Deal.shuffled(1).view(0)), drills("voiding")[0].id
    make_mistake(position)
    open_store().add_answer(Answer("drill", missed, "voiding", False))
    asked = skip_through(open_page(Today))
    assert [question.was_due for question in asked] == [True, False] * 2 + [False] * 6
    assert {question.item for question in asked if question.was_due} == {position, missed}
    assert {one.theme for one in asked if not one.was_due} == {"passing", "voiding"}
    assert len({question.item for question in asked}) == 10


def test_a_mistake_joins_a_round_not_yet_begun_and_once_put_right_is_no_longer_due(open_page):
    open_page(Today)
    make_mistake(to_code(Deal.shuffled(1).view(0)))
    today = open_page(Today)
    assert today.snapshot.question.why == "A mistake from your own play"
    answer_right(today)
    assert open_store().due() == []


def test_a_miss_counts_once_and_comes_back_in_the_next_round(open_page):
    today = open_page(Today, "ducking")
    missed = today.page.round.question.item
    answer_wrong(today)
    today.send(TryAgain(), "question")
    answer_right(today)
    assert today.snapshot.trail.results[:2] == ["missed", None]
    question = open_page(Today).page.round.question
    assert (question.item, question.was_due) == (missed, True)


def test_a_right_answer_after_a_nudge_is_no_miss_even_across_a_reload(open_page):
    open_page(Today).send(AskForHelp(), "question")
    answer_right(today := open_page(Today))
    assert today.snapshot.trail.results[0] == "nudged"
    skip_through(today)
    assert today.snapshot.ending.score == "1 of 10 right at the first try, 1 after a nudge"


@pytest.mark.parametrize("theme", ["Counting", "leading"])
def test_a_chosen_theme_gets_harder_with_right_answers(open_page, theme):
    today = open_page(Today, search=f"?theme={theme}")
    while today.snapshot.question:
        answer_right(today)
        today.send(GoOn())
    first, *_, last = (drill_rating(question.item) for question in today.page.round.questions)
    assert last > first + 100
    assert (today.snapshot.trail.results, today.page.children) == (["right"] * 10, {})


@pytest.mark.parametrize("search", ["", "?theme=ducking"])
def test_a_reload_finds_the_round_as_it_was(open_page, search):
    today = open_page(Today, search=search)
    assert open_page(Today, search=search).frame.shown == today.frame.shown
    answer_right(today)
    today.send(GoOn())
    answer_right(today)
    assert open_page(Today, search=search).frame.shown == today.frame.shown
    assert today.snapshot.trail.title == "Question 2 of 10"


def test_a_look_at_another_theme_loses_no_round(open_page):
    answer_right(today := open_page(Today))
    assert today.send(Choose("queen")).query == {"theme": "queen"}
    assert today.snapshot.question.theme.title == "The queen"
    today.receive({"type": "Look", "id": "back", "search": "", "moved": True})
    assert (today.snapshot.trail.results[0], today.snapshot.trail.number) == ("right", 1)


def test_a_finished_round_stays_for_the_day_unless_another_is_asked_for(open_page):
    skip_through(open_page(Today))
    today = open_page(Today)
    assert today.snapshot.ending
    today.change(lambda: setattr(today.page.round, "day", date.today() - timedelta(1)))
    today = open_page(Today)
    assert today.snapshot.question
    skip_through(today)
    today.send(Again())
    assert today.snapshot.trail.title == "Question 1 of 10"


def test_an_item_that_cannot_be_opened_leaves_the_schedule(open_page):
    make_mistake("not a position")
    open_store().add_answer(Answer("drill", "drill-queen-gone", "queen", False))
    assert not any(question.was_due for question in open_page(Today).page.round.questions)
    assert open_store().due() == []


def test_an_unknown_theme_is_refused(open_page):
    with pytest.raises(HeartsError, match="must be one of ducking"):
        open_page(Today, "juggling")
    assert "must be one of ducking" in open_page(Today, search="?theme=juggling").frame.error


def test_a_nudge_is_not_forgotten_in_a_look_at_another_theme(open_page):
    today = open_page(Today, search="?theme=ducking")
    today.send(AskForHelp(), "question")
    today.send(Choose("queen"))
    today = open_page(Today, search="?theme=ducking")
    answer_right(today)
    assert today.page.round.results == ["nudged"]
