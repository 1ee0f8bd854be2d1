"""Nicknames, codes and signing in and out."""

import pytest

from hearts_tutor.classroom import roster
from hearts_tutor.pages.member.contract import Leave, Open, SignIn, SignOut
from hearts_tutor.pages.member.page import MemberPage
from hearts_tutor.pages.shared.forms import Fill
from hearts_tutor.pages.teacher.contract import Go, Remove, RenewCode
from hearts_tutor.pages.teacher.page import ClassPage

WRONG = "AAAA-AAAA"


def code_of(browser):
    return browser.open(MemberPage).snapshot.code


def sign_in(browser, code):
    return browser.open(MemberPage).send(SignIn(code))


def roll(teacher):
    return [row.nickname for row in teacher.open(ClassPage).snapshot.view.rows]


def test_only_those_who_have_joined_and_not_left_are_shown(browser, teacher, bo, ann):
    browser("cy").context.store.save_settings({"four_colour": True})
    assert roll(teacher) == ["Ann", "Bo"]
    ann.open(MemberPage).send(Leave())
    teacher.open(ClassPage).send(Remove("learner", "ann", undo=False))
    teacher.open(ClassPage).send(Remove("learner", "ann", undo=True))
    assert roll(teacher) == ["Bo"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Zoë \t K ", "Zoë K"), ("Zoe\u0308", "Zoë"), ("\u202eCy\x00", "Cy"), ("<b>", "<b>")],
)
def test_a_nickname_is_tidied(browser, typed, kept):
    assert browser("cy").join(typed).shown.snapshot.nickname == kept


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(" \u200b\u3164", "Give a nickname"), ("x" * 25, "24 letters"), ("ＡNN ", "already called")],
)
def test_a_bad_nickname_is_refused_and_stays_in_its_box(browser, ann, typed, cause):
    frame = browser("cy").join(typed)
    assert cause in frame.error
    shown = frame.shown.snapshot
    assert (shown.nickname, shown.panel, shown.name_field.value) == (None, "join", typed)


def test_a_half_typed_nickname_survives_a_reload(browser):
    page = browser("cy").open(MemberPage)
    page.send(Open("join"))
    page.send(Fill("nickname", "C"))
    assert browser("cy").open(MemberPage).snapshot == page.snapshot


@pytest.mark.parametrize("written", [str, str.lower, lambda code: f" {code.replace('-', ' – ')}\n"])
def test_a_code_brings_progress_to_another_device_until_it_signs_out(browser, ann, written):
    phone = browser("phone")
    ann.context.store.save_settings({"whose": "Ann's"})
    phone.context.store.save_settings({"whose": "the phone's"})
    assert sign_in(phone, written(code_of(ann))).shown.snapshot.is_someone_else
    assert phone.context.store.settings() == {"whose": "Ann's"}
    phone.open(MemberPage).send(SignOut())
    assert phone.context.store.settings() == {"whose": "the phone's"}


def test_a_shared_computer_can_pass_to_someone_new_and_back(ann, teacher):
    code = code_of(ann)
    ann.open(MemberPage).send(SignOut())
    assert code_of(ann) is None
    ann.join("Di")
    assert roll(teacher) == ["Ann", "Di"]
    sign_in(ann, code)
    assert ann.open(MemberPage).snapshot.nickname == "Ann"


def test_a_guest_who_signs_out_gives_the_browser_back(ann, bo):
    sign_in(ann, code_of(bo))
    ann.open(MemberPage).send(SignOut())
    assert ann.open(MemberPage).snapshot.nickname == "Ann"


def test_a_new_code_shuts_out_whoever_had_the_old_one(browser, ann, teacher):
    old, other = code_of(ann), browser("other")
    sign_in(other, old)
    left_open = other.open(MemberPage)
    page = teacher.open(ClassPage)
    page.send(Go("learners", "ann"))
    new = page.send(RenewCode()).shown.snapshot.view.details.new_code
    assert code_of(ann) == new != old
    assert left_open.send(Leave()).shown.snapshot.code is None
    assert "Nobody has that code" in sign_in(other, old).error
    assert roll(teacher) == ["Ann"]


def test_guessing_is_limited_for_a_browser_and_for_the_class(browser, ann, monkeypatch):
    code = code_of(ann)
    monkeypatch.setattr(roster, "GUESSES_IN_ALL", 2 * roster.GUESSES_EACH)
    for guesser in (browser("one"), browser("two")):
        assert sign_in(browser("phone"), code).error is None
        for _ in range(roster.GUESSES_EACH):
            assert "Nobody has" in sign_in(guesser, WRONG).error
        assert "too many" in sign_in(guesser, code).error
    assert "too many" in sign_in(browser("three"), code).error
    monkeypatch.setattr(roster, "GUESS_SECONDS", 0)
    assert sign_in(browser("one"), code).shown.snapshot.is_someone_else


@pytest.mark.parametrize(("typed", "cause"), [("KQ7M", "8 letters"), ("KQ7M-3XP0", "“0”")])
def test_a_mistyped_code_is_explained(browser, typed, cause):
    assert cause in sign_in(browser("phone"), typed).error
