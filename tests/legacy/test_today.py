import pytest

from hearts_tutor import Cards, Deal, HeartsError, TodaysPractice
from hearts_tutor.course import Reading
from hearts_tutor.course.drills import drills
from hearts_tutor.game.codes import to_code
from hearts_tutor.progress import Answer, Decision, Hand, open_store


def answer_right(page):
    exercise = page.round.question.exercise
    right = (
        exercise.answer if isinstance(exercise, Reading) else min(exercise.accept, key=str).codes
    )
    page.guest.dispatch("answer", given=right)
    assert page.snapshot["solved"], page.guest.error


def skip_through(page):
    asked = []
    while page.round.question:
        asked.append(page.round.question)
        page.dispatch("go_on")
    return asked


def make_mistake(position):
    slip = Decision(5, "passing", mistake=position)
    open_store().add_hand(Hand("g", 1, "text", "steady", (0,) * 4, (0,) * 4, decisions=(slip,)))


def test_a_round_mixes_what_is_due_with_the_weakest_themes():
    position = to_code(Deal.shuffled(1).view(0))
    missed = drills("voiding")[0].id
    make_mistake(position)
    open_store().add_answer(Answer("drill", missed, "voiding", False))
    asked = skip_through(TodaysPractice())
    assert [question.was_due for question in asked] == [True, False] * 2 + [False] * 6
    assert {question.exercise.id for question in asked if question.was_due} == {position, missed}
    assert {one.exercise.theme for one in asked if not one.was_due} == {"passing", "voiding"}
    assert len({question.exercise.id for question in asked}) == 10


def test_a_mistake_put_right_is_no_longer_due():
    make_mistake(to_code(Deal.shuffled(1).view(0)))
    page = TodaysPractice()
    assert page.snapshot["question"]["kind"] == "mistake"
    answer_right(page)
    assert open_store().due() == []


def test_a_miss_counts_once_and_comes_back_in_the_next_round():
    page = TodaysPractice("ducking")
    drill = page.round.question.exercise
    wrong = next(card for card in drill.view.legal_cards if Cards(card) not in drill.accept)
    page.guest.dispatch("answer", given=wrong.code)
    page.guest.dispatch("try_again")
    answer_right(page)
    assert page.snapshot["results"] == [False]
    assert TodaysPractice().round.question == ("drill", drill, True)


def test_a_chosen_theme_gets_harder_with_right_answers():
    page, levels = TodaysPractice(), []
    page.dispatch("hello", search="?theme=Counting")
    while page.round.question:
        levels.append(page.round.question.exercise.difficulty)
        answer_right(page)
        page.dispatch("go_on")
    assert levels == [1, 1, 2, 2, 2, 3, 3, 3, 4, 4]
    assert (page.snapshot["results"], page.guest) == ([True] * 10, None)


def test_a_reload_asks_the_same_question():
    assert TodaysPractice().round.question == TodaysPractice().round.question


def test_an_item_that_cannot_be_opened_leaves_the_schedule():
    make_mistake("not a position")
    open_store().add_answer(Answer("drill", "drill-queen-gone", "queen", False))
    assert TodaysPractice().round.due == open_store().due() == []


def test_an_unknown_theme_is_refused():
    with pytest.raises(HeartsError, match="must be one of ducking"):
        TodaysPractice("juggling")
