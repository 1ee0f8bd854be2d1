"""Writing an exercise from text, and having the judge check it."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from hearts_tutor import Cards, HeartsError, Picture, check_exercise, write_exercise
from hearts_tutor.course import find
from hearts_tutor.course.passes import patterns, read_passes, write_pattern

KING = {"hand": "5C 9C 3D 8D JD 4S 7S KS 2H 6H TH QH", "played": "2C JC 7C AC 8S"}
DEALT = Cards("4C 5C 6C 3D 4D 5D 6D JS QS AS 2H 8H AH")
PASS = {"hand": DEALT.codes, "passing": "left"}


@pytest.mark.parametrize(
    "accept", [["QS", "AS", "AH"], tuple(Cards("QS AS AH")), [Cards("QS AS AH")]]
)
def test_three_cards_are_one_pass(accept):
    hand = "2C 5C 9C 3D 6D 8D TD 4S QS AS 2H 7H AH"
    assert write_exercise("x", hand=hand, passing="left", accept=accept).accept == {
        Cards("QS AS AH")
    }


def test_cards_may_be_written_in_any_spelling():
    exercise = write_exercise("x", **KING, accept="4♠, 7s", why_not={"k♠": "No."})
    assert exercise.accepts("7S") and not exercise.accepts("KS")
    assert exercise.why_not == {"KS": "No."}


def test_choices_may_be_one_text():
    assert write_exercise("x", **KING, choices="yes, no", answer="no").choices == ("yes", "no")


def test_a_pattern_stands_for_many_passes():
    exercise = write_exercise("x", **PASS, accept=["QS AS *", "QS AH 8H/2H"])
    assert len(exercise.accept) == 11 + 2
    assert exercise.accepts("AS 4C QS") and not exercise.accepts("QS AH JS")


@settings(max_examples=15, deadline=None)
@example({Cards(three) for three in combinations(DEALT[:5], 3)})
@given(st.sets(st.sampled_from([Cards(three) for three in combinations(DEALT, 3)]), min_size=1))
def test_patterns_say_exactly_the_passes_given(passes):
    written = [write_pattern(pattern, DEALT) for pattern in patterns(passes, DEALT)]
    assert set().union(*(read_passes(text, DEALT) for text in written)) == passes


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (KING | {"accept": "3D"}, "follow suit"),
        (KING | {"tempting": "AS"}, "not in this hand"),
        (KING | {"acept": "7S"}, "acept"),
        (KING | {"theme": "bridge"}, "theme must be one of"),
        (KING | {"rules": {"moons": "others"}}, "moons"),
        (KING | {"choices": ["Yes", "No"], "answer": "Maybe"}, "Yes, No"),
        (KING | {"choices": ["Yes", "No"]}, "answer"),
        (KING | {"steps": [{"accept": "7S"}, {"accept": "4S"}]}, "needs `then`"),
        (KING | {"steps": [{"accept": "7S"}], "why": "Duck."}, "`why` cannot stand beside"),
        (KING | {"steps": [{"acept": "7S"}]}, "Did you mean `accept`"),
        (KING | {"steps": {"accept": "7S"}}, "list of dicts"),
        (KING | {"why_not": "No."}, "must be a dict"),
        (KING | {"difficulty": "hard"}, "1 to 5"),
        (KING | {"choices": "yes", "answer": "yes"}, "two or more"),
        (PASS | {"accept": "QS AS"}, "three cards"),
        (PASS | {"accept": "QS QS AS"}, "three cards"),
        (PASS | {"accept": "QS AS KH"}, "from your hand"),
    ],
)
def test_a_slip_is_refused_with_its_cause(fields, cause):
    with pytest.raises(HeartsError, match=cause):
        write_exercise("x", **fields)


def test_the_judge_names_each_fault():
    report = check_exercise(write_exercise("x", **KING, accept="KS", tempting="7S"))
    assert not report
    for fault in ("K♠ is accepted", "is refused", "would write accept=", "7♠ is meant as"):
        assert fault in repr(report)


def test_the_example_for_teachers_passes_its_check():
    page = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text("utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert repr(check_exercise(names["king"])) == "The judge agrees with “my-king”."


@pytest.mark.parametrize("unknown", ["ducking-99", "drill-nothing"])
def test_an_unknown_id_is_refused(unknown):
    with pytest.raises(HeartsError, match=unknown):
        find(unknown)


def test_a_label_stays_text():
    assert "<b>" not in Picture({"<b>Hazel": "JD"})._repr_html_()
