"""The ratings, the placement and the standing, tried on simulated learners of known strength."""

import random
from statistics import NormalDist, fmean

import pytest

from hearts_tutor.bots import LEVELS
from hearts_tutor.course import LESSONS
from hearts_tutor.course.drills import MINED_THEMES, drills, find_drill
from hearts_tutor.progress import Answer, Decision, Store, placement
from hearts_tutor.progress.ladder import ladder
from hearts_tutor.progress.plan import fitting_drill
from hearts_tutor.progress.ratings import NEWCOMER, drill_rating, rating_of
from hearts_tutor.progress.standing import standing_from, summary, telling_hands
from tools.panel import by_level


def practise(store, rng, strength, themes, count):
    """The learner finds each drill a little easier or harder than its rating says."""
    results = []
    for number in range(count):
        theme = themes[number % len(themes)]
        id = fitting_drill(store, theme)
        edge = strength - drill_rating(id) + random.Random(id).gauss(0, 100)
        results.append(rng.random() < NormalDist(0, 283).cdf(edge))
        store.add_answer(Answer("drill", id, theme, results[-1]))
    return results


@pytest.mark.parametrize("strength", [1250, 1450, 1650])
def test_practice_settles_at_four_right_in_five_and_the_rating_at_the_truth(strength):
    store, rng = Store(None), random.Random(strength)
    results = practise(store, rng, strength, ["leading", "voiding", "queen", "shooting"], 140)
    assert fmean(results[20:]) == pytest.approx(0.8, abs=0.1)
    value, doubt = rating_of(store)
    assert abs(value - strength) < 2.5 * doubt < 200


@pytest.mark.parametrize("level", ["gentle", "steady"])
def test_even_a_weak_player_gets_about_four_in_five(level):
    store, rng, results = Store(None), random.Random(0), []
    for theme in MINED_THEMES * 12:
        drill = find_drill(fitting_drill(store, theme))
        results.append(by_level(level, drill.view, rng) in drill.accept)
        store.add_answer(Answer("drill", drill.id, theme, results[-1]))
    assert fmean(results[20:]) == pytest.approx(0.8, abs=0.09)


def test_each_theme_follows_the_learners_strength_in_it():
    store, rng = Store(None), random.Random(0)
    practise(store, rng, 1700, ["leading"], 30)
    practise(store, rng, 1100, ["queen"], 30)
    assert rating_of(store, "leading").value > rating_of(store, "queen").value + 250


def test_only_first_answers_to_known_drills_are_rated(store):
    id = drills("queen")[0].id
    store.add_answer(Answer("drill", "drill-queen-gone", "queen", True))
    store.add_answer(Answer("teacher", id, "queen", True))
    assert rating_of(store) == NEWCOMER
    store.add_answer(Answer("drill", id, "queen", False))
    missed = rating_of(store)
    store.add_answer(Answer("drill", id, "queen", True))
    assert rating_of(store) == missed < NEWCOMER


def test_the_figures_are_those_of_todays_levels_and_drills():
    """If not, run `python -m tools.ladder`."""
    assert tuple(ladder().levels) == LEVELS
    lost = [level.lost for level in ladder().levels.values()]
    assert lost == sorted(lost, reverse=True)
    assert set(ladder().drills) == {one.id for theme in MINED_THEMES for one in drills(theme)}


def test_the_placement_lands_near_the_first_lesson_that_is_not_known():
    rng, tested, errors = random.Random(0), placement.TESTED, []
    for known in [*range(len(tested) + 1)] * 30:
        answers, themes = [], [lesson.theme for lesson in tested[:known]]
        for _ in range(placement.LENGTH):
            theme = placement.next_theme(answers)
            answers.append((theme, rng.random() < (0.85 if theme in themes else 0.25)))
        last = LESSONS.index(placement.last_known(answers))
        errors.append(sum(LESSONS.index(lesson) <= last for lesson in tested) - known)
    assert fmean(abs(error) <= 1 for error in errors) > 0.65
    assert fmean(error > 1 for error in errors) < 0.15


@pytest.mark.parametrize("hands", [5, 30])
@pytest.mark.parametrize("truth", [1, 3, 6])
def test_the_range_of_a_standing_holds_the_truth_nine_times_in_ten(hand, truth, hands):
    rng = random.Random(0)

    def played(number):
        errors = [rng.choice([1, 1, 2, 4]) * (rng.random() < truth / 24) for _ in range(12)]
        return hand(number, *(Decision(error, "ducking") for error in errors))

    found = [standing_from([played(number) for number in range(hands)]) for _ in range(150)]
    assert 0.84 < fmean(each.least <= truth <= each.most for each in found) < 0.99


def test_hints_do_not_flatter_a_standing(store, hand):
    slip, helped = Decision(1, "leading", "lead low"), Decision(0, "queen", hinted=True)
    store.add_hands(hand(at, Decision(0, "leading"), *[helped] * 3) for at in range(20))
    assert summary(store) == ("", "")
    store.add_hands(hand(at, slip, slip, slip, helped) for at in range(20, 25))
    assert standing_from(telling_hands(store)).lost == 4
    assert summary(store).level.startswith("Gentle to ")
    assert summary(store).leak == "Lead low"
