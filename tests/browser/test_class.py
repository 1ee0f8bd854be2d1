"""A teacher and a learner, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tools import harness

REVIEW = """
from hearts_tutor import Deal, Review, bot
from hearts_tutor.bots import play_out
review = Review(play_out(Deal.shuffled(1), [bot("steady")] * 4))
review.place = 0
review
"""
NICKNAME = "<b>Zoë</b>"


@pytest.fixture
def server(tmp_path):
    """Its own, so that the work that is set reaches no other test's home page."""
    (lessons := tmp_path / "lessons").mkdir()
    harness.write_notebook(lessons / "hand.ipynb", REVIEW)
    with harness.tutor(tmp_path, "serve", "--lessons", lessons) as found:
        yield found


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_class_from_joining_to_the_spreadsheet(server, page, browser, check_accessibility):
    teacher = page
    teacher.goto(server.url + server.teachers_path)
    expect(teacher.get_by_text("Nobody has joined yet")).to_be_visible()
    assert "key" not in teacher.url

    teacher.goto(server.page_url("hand"))
    press(teacher, "Make this an exercise")
    teacher.get_by_label("Your question").fill("What goes?")
    expect(teacher.get_by_text("The judge agrees")).to_be_visible()
    check_accessibility(teacher, "dialog")
    press(teacher, "Save the exercise")
    teacher.get_by_role("link", name="Set it for the class").click()
    teacher.get_by_role("checkbox", name="What goes?").check()
    press(teacher, "Set for the class")
    expect(teacher.get_by_role("heading", name="1 exercise")).to_be_visible()
    check_accessibility(teacher)

    with browser.new_context(viewport={"width": 360, "height": 740}) as phone:
        learner = phone.new_page()
        learner.goto(server.url)
        press(learner, "Join the class")
        expect(learner.get_by_text("Your teacher will see")).to_be_visible()
        learner.get_by_label("Your nickname").fill(NICKNAME)
        press(learner, "Join")
        code = learner.locator(".ht-member-code").inner_text()
        check_accessibility(learner, "dialog")
        press(learner, "Done")
        expect(learner.get_by_role("dialog")).to_be_hidden()

        phone.clear_cookies()
        learner.reload()
        press(learner, "I have a code")
        learner.get_by_label("Your code").fill(code.lower())
        press(learner, "Sign in")
        expect(learner.get_by_text(NICKNAME)).to_be_visible()
        check_accessibility(learner, ".ht-member")
        learner.get_by_role("link", name="1 exercise").click()
        press(learner, "Nudge me")
        press(learner, "Show the answer")
        expect(learner.locator("[data-hinted]")).to_have_count(3)
        for card in learner.locator("[data-hinted]").all():
            card.press("Enter")
        press(learner, "Pass")
        press(learner, "Finish")
        learner.get_by_role("link", name="Back to the home page").click()
        learner.get_by_text("Finished work (1)").click()
        expect(learner.get_by_role("link", name="1 exercise")).to_contain_text("Done")

    press(teacher, "Questions")
    expect(teacher.get_by_text("1 of 1 got it wrong")).to_be_visible()
    check_accessibility(teacher)
    press(teacher, "Show the class")
    teacher.wait_for_url("**/*id=*")
    teacher.reload()
    harness.wait_for_widgets(teacher)
    expect(teacher.locator("[data-card]")).to_have_count(13)
    teacher.go_back()
    press(teacher, "Learners")
    expect(teacher.get_by_role("button", name=NICKNAME)).to_be_visible()
    check_accessibility(teacher)
    with teacher.expect_download() as download:
        press(teacher, "Download CSV")
    assert NICKNAME in download.value.path().read_text("utf-8-sig")
    teacher.goto("about:blank")
