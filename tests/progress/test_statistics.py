import pytest

from hearts_tutor.course import lesson_for
from hearts_tutor.progress import Answer, Decision
from hearts_tutor.progress.placement import save_placement
from hearts_tutor.progress.plan import weakest_themes
from hearts_tutor.progress.statistics import Leak, accuracy, leaks, points_lost


def answer(store, theme, marks, start=0):
    """Each mark is y (right), n (wrong) or h (right with help)."""
    answers = [
        Answer("drill", f"{theme}{at}", theme, mark != "n", helped=mark == "h", at=at)
        for at, mark in enumerate(marks, start)
    ]
    store.add_answers(answers)


def test_hinted_moves_are_left_out(store, hand):
    hinted = Decision(9, "queen", "hunt the queen", hinted=True)
    store.add_hand(hand(1, Decision(3, "ducking", "duck"), Decision(0, "ducking", "duck"), hinted))
    store.add_hand(hand(2, hinted))
    store.add_hand(hand(3, Decision(1, "leading", "lead low")))
    assert points_lost(store) == [(1, 1, 3), (3, 1, 1)]
    worst_first = [Leak("duck", "ducking", 1.5, 1, 2), Leak("lead low", "leading", 0.5, 1, 1)]
    assert leaks(store) == (worst_first, 2)


def test_a_long_history_is_charted_in_runs_and_old_leaks_are_forgotten(store, hand):
    old = [hand(at, Decision(4, "ducking")) for at in range(205)]
    new = [hand(at, Decision(1, "queen")) for at in range(205, 305)]
    store.add_hands(old + new)
    runs = points_lost(store)
    assert (len(runs), runs[0].mean, runs[-1].mean, runs[-1].at) == (30, 4, 1, 304)
    assert sum(run.size * run.mean for run in runs) == pytest.approx(920)
    assert [leak.theme for leak in leaks(store)[0]] == ["queen"]


def test_accuracy_counts_unaided_first_tries(store):
    answer(store, "ducking", "nnnhy" + "yyyyn")
    store.add_answer(Answer("drill", "ducking0", "ducking", True, first_try=False))
    assert accuracy(store) == {"ducking": [(4, 5, 0.2), (9, 5, 0.8)]}


def test_practice_keeps_to_the_lessons_reached_unless_a_later_theme_was_chosen(store, hand):
    store.add_answer(Answer("exercise", "voiding-1", "voiding", True))
    store.add_hand(hand(1, Decision(5, "shooting"), Decision(1, "ducking")))
    store.add_answer(Answer("drill", "met in a placement", "queen", False))
    assert set(weakest_themes(store)) == {"ducking", "voiding"}
    save_placement(store, lesson_for("leading"))
    assert set(weakest_themes(store)) == {"ducking", "voiding", "queen"}
    store.add_answers(Answer("drill", f"chosen {at}", "shooting", False) for at in range(10))
    assert weakest_themes(store)[0] == "shooting"


def test_the_weakest_themes_come_from_answers_and_from_play(store, hand):
    assert weakest_themes(store) == ["ducking", "passing"]
    answer(store, "ducking", "yyyyyy")
    answer(store, "voiding", "yynnnn")
    assert weakest_themes(store) == ["voiding", "ducking"]
    store.add_hand(hand(1, Decision(6, "queen")))
    assert weakest_themes(store) == ["queen", "voiding", "ducking"]


def test_a_first_try_is_the_first_however_often_the_exercise_is_reopened(store):
    for at, right in enumerate([False, True, True, True]):
        store.add_answer(Answer("exercise", "ducking-1", "ducking", right, at=at))
    store.add_answer(Answer("teacher", "ducking-1", "ducking", True, at=9))
    assert accuracy(store) == {"ducking": [(0, 1, 0)]}
    assert [due.kind for due in store.due(2**33)] == ["exercise"]
