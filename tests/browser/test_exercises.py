"""A lesson in steps, and one exercise of each kind in it."""

import re

import pytest
from playwright.sync_api import expect

from hearts_tutor.course import find
from hearts_tutor.progress import open_store
from tools.check_steps import PHONE, give, press, screens

SHOWING = ".step:not([hidden])"


def expect_right(panel, step):
    expect(panel.locator('[data-correct="true"]')).to_contain_text(step.why)


def test_a_whole_lesson_with_each_kind_of_exercise_on_a_phone(visit, page, check_accessibility):
    page.set_viewport_size(PHONE)
    visit("05-voiding")
    kinds = [find(f"voiding-{number}").kind for number in (1, 3, 5, 7)]
    assert kinds == ["card", "pass", "reading", "line"]
    for screen in screens(page, "05-voiding"):
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        if screen.endswith("01-2-wrong"):
            check_accessibility(page)
            press(page, "Show me")
            expect(page.get_by_role("dialog").locator(".ht-open")).to_have_count(3)
            press(page, "Done")
    bar = page.get_by_role("progressbar")
    expect(bar).to_have_attribute("aria-valuenow", bar.get_attribute("aria-valuemax"))
    expect(page.locator(SHOWING)).to_contain_text("Lesson complete")
    expect(page.get_by_role("link", name="Next: Leading")).to_be_in_viewport()
    page.get_by_role("button", name="Exercise 1, due again").click()
    expect_right(page.locator(SHOWING), find("voiding-1"))


@pytest.mark.journey
def test_a_newcomer_plays_a_card_looks_up_a_word_and_comes_back(visit, page, context):
    page.set_viewport_size(PHONE)
    step = visit("01-first-hand").locator(SHOWING)
    step.locator("[data-card]").click()
    expect(step).to_contain_text("You win the trick")
    step.locator("dfn", has_text="trick").click()
    expect(page.get_by_role("tooltip")).to_contain_text("Four cards, one from each player")
    page.get_by_role("button", name="Continue").dblclick()
    expect(page.get_by_role("tooltip")).to_be_hidden()
    expect(step).to_contain_text("Now lose one")
    step.locator('[data-card="AD"]').click()
    expect(step).to_contain_text("Nothing beats an ace")

    page.evaluate("localStorage.clear()")  # so the place must come from the store
    visit("01-first-hand")
    expect(step).to_contain_text("Nothing beats an ace")
    page.get_by_role("button", name="Back").click()
    expect(step).to_contain_text("You win the trick")
    page.keyboard.press("Enter")
    expect(step).to_contain_text("Now lose one")
    press(page, "Read it all")
    expect(page.get_by_role("heading", name="What you learnt")).to_be_visible()
    press(page, "Step by step")
    expect(step).to_have_count(1)


def test_watching_and_answering_by_keyboard(visit, notebook):
    page = visit(notebook("from hearts_tutor import Exercise", 'Exercise("counting-1", "queen-1")'))
    reading, card = find("counting-1"), find("queen-1")
    panel = page.locator(".ht-exercise")
    expect(panel).not_to_contain_text(reading.question)
    panel.get_by_role("button", name="Next trick").focus()
    for _ in reading.view.tricks:
        page.keyboard.press("Enter")
    expect(panel.get_by_text(reading.question)).to_be_focused()
    panel.get_by_role("button", name=reading.answer, exact=True).press("Enter")
    expect(panel.locator(".ht-reply")).to_be_focused()
    panel.get_by_role("button", name="Next", exact=True).press("Enter")
    expect(panel.locator(".ht-question")).to_contain_text(card.question)
    expect(panel.locator(".ht-question")).to_be_focused()
    for _ in range(panel.locator(".ht-question dfn").count() + 1):
        page.keyboard.press("Tab")
    for key in ("Enter", "Enter"):  # the first card that may be played is a right one
        page.keyboard.press(key)
    expect_right(panel, card)


def test_a_lesson_works_in_jupyterlab(visit_lab, lab, monkeypatch):
    exercise = find("ducking-1")
    panel = visit_lab("03-ducking").locator(".ht-exercise").first
    give(panel, min(exercise.accept, key=str))
    expect_right(panel, exercise)
    monkeypatch.setenv("HEARTS_TUTOR_HOME", str(lab.home))
    assert open_store().solved() == {"ducking-1"}


def test_the_crib_prints_on_one_page(visit):
    page = visit("crib")
    page.wait_for_load_state("networkidle")  # with no widget, it is ready before it has connected
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
