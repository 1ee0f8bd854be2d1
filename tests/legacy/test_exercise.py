"""The runner and its widget, without a browser."""

import json

import pytest

from hearts_tutor import Exercise, HeartsError, write_exercise
from hearts_tutor.progress import open_store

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


def running(*exercises, **options):
    attempts = []
    widget = Exercise(
        *exercises,
        on_answer=lambda one: attempts.append((one.correct, one.first_try, one.helped)),
        **options,
    )
    return widget, attempts


def test_no_answer_reaches_the_browser_before_it_is_earned():
    widget, _ = running(CARD)
    sent = json.dumps(widget.get_state()["_frame"], ensure_ascii=False)
    assert not any(words in sent for words in ("Mind the lady", "Safely", "She may", "costs"))
    assert not any(f'"{card.code}"' in sent for card in CARD.view.out)
    assert widget.snapshot["solution"] is None


def test_a_wrong_card_is_punished_and_then_tried_again():
    widget, attempts = running(CARD)
    widget.dispatch("answer", given="KS")
    verdict = widget.snapshot["verdict"]
    assert (verdict["correct"], verdict["reason"]) == (False, "She may drop.")
    assert verdict["reel"][0]["caption"] == "You play the K♠."
    assert verdict["reel"][-1]["felt"]["seats"][0]["points"] > 0
    widget.dispatch("try_again")
    widget.dispatch("answer", given="7S")
    assert widget.snapshot["verdict"]["reason"] == "Safely under."
    assert attempts == [(False, True, False), (True, False, False)]


def test_the_nudge_comes_before_the_answer_and_giving_up_is_a_miss():
    widget, attempts = running(CARD)
    widget.dispatch("ask_for_help")
    assert (widget.snapshot["nudge"], widget.snapshot["solution"]) == ("Mind the lady.", None)
    widget.dispatch("ask_for_help")
    (card,) = widget.snapshot["solution"]
    widget.dispatch("answer", given=card)
    assert attempts == [(False, True, True), (True, False, True)]


def test_a_second_miss_earns_the_nudge():
    widget, attempts = running(READING)
    for nudged in (False, True):
        widget.dispatch("answer", given="Hazel")
        widget.dispatch("try_again")
        assert bool(widget.snapshot["nudge"]) is nudged
    assert len(attempts) == 2


@pytest.mark.parametrize(
    ("exercise", "given", "cause"),
    [(CARD, "3D", "follow suit"), (CARD, "4S 7S", "one card"), (READING, "Zed", "Hazel, Mabel")],
)
def test_an_impossible_answer_is_refused_and_not_counted(exercise, given, cause):
    widget, attempts = running(exercise)
    widget.dispatch("answer", given=given)
    assert cause in widget.error
    assert (widget.snapshot["verdict"], attempts) == (None, [])


def test_watched_tricks_are_listed_only_once_answered():
    widget, _ = running(READING)
    assert widget.snapshot["tricks"] is None
    assert widget.snapshot["watch"][0]["caption"] == "You lead the 2♣. Mabel wins with the A♣."
    widget.dispatch("answer", given="Mabel")
    assert len(widget.snapshot["tricks"]["tricks"]) == 1


def test_a_line_is_solved_only_at_its_last_step():
    widget, attempts = running(LINE)
    widget.dispatch("answer", given="4S")
    assert "The 7♠ is as good" in widget.snapshot["verdict"]["story"]
    assert attempts == []
    widget.dispatch("go_on")
    widget.dispatch("answer", given="4S")
    assert attempts == [(True, True, False)]


def test_a_sequence_moves_on_only_after_a_right_answer():
    finished = []
    widget, _ = running([CARD, READING], on_finish=lambda: finished.append(True))
    widget.dispatch("go_on")
    assert widget.snapshot["label"] == "Exercise 1 of 2"
    widget.dispatch("answer", given="7S")
    widget.dispatch("go_on")
    assert (widget.snapshot["label"], finished) == ("Exercise 2 of 2", [])
    widget.dispatch("answer", given="Mabel")
    assert finished == [True]


def test_starting_again_is_no_first_try():
    widget, attempts = running(CARD)
    for _ in range(2):
        widget.dispatch("answer", given="7S")
        widget.dispatch("start_again")
    assert attempts == [(True, True, False), (True, False, False)]


def test_the_course_is_stored_as_progress_and_a_teachers_exercise_is_not():
    Exercise(CARD).dispatch("answer", given="7S")
    widget = Exercise("ducking-1")
    widget.dispatch("answer", given=min(widget.runner.step.accept, key=str).codes)
    assert open_store().solved() == {"ducking-1"}


@pytest.mark.parametrize("given", [(), (3,)])
def test_only_exercises_can_be_run(given):
    with pytest.raises(HeartsError, match="exercise"):
        Exercise(*given)
