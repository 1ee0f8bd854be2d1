"""The exercise page, without a browser."""

import time
from dataclasses import replace

import msgspec
import pytest

from hearts_tutor import Exercise, HeartsError, Rules, write_exercise
from hearts_tutor.course import find
from hearts_tutor.pages.exercise.contract import (
    AskForHelp,
    Give,
    GoOn,
    Pick,
    ShowMe,
    StartAgain,
    TryAgain,
    Watch,
)
from hearts_tutor.pages.exercise.page import ExercisePage
from hearts_tutor.progress import Answer, open_store

POSITION = {"hand": "5C 9C 3D 8D JD 4S 7S KS 2H 6H TH QH", "played": "2C JC 7C AC 8S"}
WORDS = {"nudge": "Mind the lady.", "why": "Safely under.", "why_not": {"KS": "She may drop."}}
CARD = write_exercise("card", **POSITION, theme="queen", accept="4S 7S", **WORDS)
READING = write_exercise(
    "reading", **POSITION, choices=["Hazel", "Mabel"], answer="Mabel", why="Her ace.", watch=True
)
LINE = write_exercise(
    "line",
    **POSITION,
    steps=[{"accept": "4S 7S", "then": "7S 2S 3S 9S"}, {"accept": "4S"}],
)


@pytest.fixture
def attempts():
    return []


@pytest.fixture
def run(open_page, attempts):
    def note(one):
        attempts.append((one.correct, one.first_try, one.helped))

    return lambda *exercises, **more: open_page(ExercisePage, *exercises, on_answer=note, **more)


def test_no_answer_reaches_the_browser_before_it_is_earned(run):
    sent = msgspec.json.encode(run(CARD).frame).decode()
    assert not any(words in sent for words in ("Mind the lady", "Safely", "She may", "costs"))
    assert not any(f'"{card.code}"' in sent for card in CARD.view.out)
    other_answers = write_exercise("card", **POSITION, theme="queen", accept="KS")
    assert msgspec.json.encode(run(other_answers).frame).decode() == sent
    assert repr(Exercise(CARD)) == repr(Exercise(other_answers))


def test_a_wrong_card_is_explained_and_then_tried_again(run, attempts):
    page = run(CARD)
    page.send(Give("KS"))
    assert (page.snapshot.verdict.correct, page.snapshot.verdict.reason) == (False, "She may drop.")
    assert page.snapshot.bars is None
    page.send(TryAgain())
    page.send(Give("7S"))
    assert page.snapshot.verdict.reason == "Safely under."
    assert page.snapshot.bars.cards["KS"].share > page.snapshot.bars.cards["4S"].share
    assert attempts == [(False, True, False), (True, False, False)]


def test_show_me_plays_out_a_wrong_card_but_not_the_right_one(run):
    page = run(CARD)
    page.send(ShowMe(True))
    assert page.snapshot.example is None
    page.send(Give("KS"))
    assert page.snapshot.verdict.can_show and page.snapshot.example is None
    page.send(ShowMe(True))
    (line,) = page.snapshot.example.lines
    assert "K♠" in line.title and line.stills[-1].felt.seats[0].points > 0


def test_the_first_lesson_turns_no_deal_face_up(run):
    page = run("first-hand-1")
    page.send(Give("KD"))
    page.send(ShowMe(True))
    assert not page.snapshot.verdict.can_show and page.snapshot.example is None


def test_the_first_lesson_says_nothing_of_broken_hearts_until_it_teaches_them(run):
    shown = [run(f"first-hand-{number}").snapshot.felt.broken for number in range(1, 6)]
    assert shown == [None, None, None, None, False]


def test_the_nudge_comes_before_the_answer_and_a_reload_does_not_undo_giving_up(run, attempts):
    page = run(CARD)
    page.send(AskForHelp())
    assert (page.snapshot.help.nudge, page.snapshot.marked) == ("Mind the lady.", [])
    page.send(AskForHelp())
    run(CARD).send(Give(*page.snapshot.marked))
    assert attempts == [(False, True, True), (True, False, True)]


def test_a_second_miss_earns_the_nudge(run, attempts):
    page = run(READING)
    for nudged in (False, True):
        page.send(Give("Hazel"))
        page.send(TryAgain())
        assert bool(page.snapshot.help) is nudged
    assert len(attempts) == 2


@pytest.mark.parametrize(
    ("exercise", "given", "cause"),
    [(CARD, "3D", "follow suit"), (CARD, "4S 7S", "one card"), (READING, "Zed", "Hazel, Mabel")],
)
def test_an_impossible_answer_is_refused_and_not_counted(run, attempts, exercise, given, cause):
    page = run(exercise)
    assert cause in page.send(Give(given)).error
    assert (page.snapshot.verdict, attempts) == (None, [])


def test_watched_tricks_are_listed_only_once_answered(run):
    page = run(READING)
    assert page.snapshot.tricks is None
    assert page.snapshot.watch[0].caption == "You lead the 2♣. Mabel wins with the A♣."
    page.send(Give("Mabel"))
    assert len(page.snapshot.tricks.tricks) == 1


def test_a_line_is_solved_only_at_its_last_step(run, attempts):
    page = run(LINE)
    page.send(Give("4S"))
    assert "The 7♠ is as good" in page.snapshot.verdict.aside
    assert attempts == []
    page.send(GoOn())
    page.send(Give("4S"))
    assert attempts == [(True, True, False)]


def test_a_sequence_moves_on_only_after_a_right_answer(run):
    page = run([CARD, READING])
    page.send(GoOn())
    assert page.snapshot.label == "Exercise 1 of 2"
    page.send(Give("7S"))
    page.send(GoOn())
    assert (page.snapshot.label, page.page.solved) == ("Exercise 2 of 2", False)
    page.send(Give("Mabel"))
    assert page.page.solved


@pytest.mark.parametrize(
    ("exercise", "events"),
    [
        (CARD, [Give("KS"), TryAgain(), AskForHelp(), Give("7S"), StartAgain()]),
        (LINE, [Give("7S"), GoOn(), Give("4S")]),
        (READING, [Watch(True), Give("Mabel")]),
        ("passing-1", [Pick(["QS", "TH"])]),
    ],
)
def test_a_reload_loses_nothing_and_counts_nothing_twice(run, attempts, exercise, events):
    page = run(exercise)
    for event in events:
        before = page.snapshot
        page.send(event)
        counted = len(attempts)
        assert run(exercise).snapshot == page.snapshot != before
        assert len(attempts) == counted


def test_starting_again_is_a_first_try_only_much_later(run, attempts, monkeypatch):
    page = run("ducking-1")
    for event in (Give("5H"), TryAgain(), Give("9H"), StartAgain(), Give("9H")):
        page.send(event)
    assert [first for _, first, _ in attempts] == [True, False, False]
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    page = run("ducking-1")
    assert page.snapshot.standing == "Due again"
    page.send(StartAgain())
    page.send(Give("9H"))
    assert (attempts[-1], page.snapshot.standing) == ((True, True, False), None)


def test_an_exercise_solved_elsewhere_says_so_unless_it_is_embedded(run):
    open_store().add_answer(Answer("exercise", "ducking-1", "ducking", True))
    alone, embedded = run("ducking-1").snapshot, run("ducking-1", embedded=True).snapshot
    assert (alone.standing, alone.done) == ("Solved before", True)
    assert (embedded.standing, embedded.done) == (None, False)


def test_a_teachers_exercise_is_stored_apart_even_with_the_courses_id(run):
    run(replace(CARD, id="ducking-1")).send(Give("7S"))
    store = open_store()
    assert (store.solved(), store.solved("teacher")) == (set(), {"ducking-1"})
    assert not run("ducking-1").snapshot.done
    run(find("ducking-1")).send(Give("9H"))
    assert store.solved() == {"ducking-1"}


def test_a_position_shows_the_rules_and_totals_that_it_is_marked_by(run):
    rules = Rules(bonus_card="JD", target=50)
    marked = write_exercise("x", **POSITION, accept="4S", rules=rules, totals=(5, -3, 40, 0))
    assert run(marked).snapshot.setting == (
        "The game is to 50: you 5, Hazel −3, Bertie 40, Mabel 0. The J♦ takes 10 off your score."
    )
    assert run(CARD).snapshot.setting == ""


def test_the_verdict_is_a_trait():
    widget, seen = Exercise(CARD), []
    widget.observe(lambda change: seen.append(change.new and change.new.correct), "verdict")
    for event in (Give("KS"), TryAgain(), Give("7S")):
        widget.dispatch(event)
    assert seen == [False, None, True]


@pytest.mark.parametrize("given", [(), (3,)])
def test_only_exercises_can_be_run(given):
    with pytest.raises(HeartsError, match="exercise"):
        Exercise(*given)
