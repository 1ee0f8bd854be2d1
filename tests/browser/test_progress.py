import re

import pytest
from playwright.sync_api import expect

from hearts_tutor.course import LESSONS
from hearts_tutor.course.counting import counting_drill
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.daily.page import DailyDealPage
from hearts_tutor.pages.page import Context
from hearts_tutor.pages.runner import Runner
from hearts_tutor.pages.table.contract import Advance, Move
from hearts_tutor.progress import Answer, Decision, Hand, Store, open_store
from hearts_tutor.progress.transfer import MAX_BYTES, export_progress, import_progress


def some_progress(store):
    for id in LESSONS[0].exercise_ids:
        store.add_answer(Answer("exercise", id, "rules", True))
    store.add_answer(Answer("exercise", "ducking-1", "ducking", False))
    leak = Decision(4, "queen", "hunt the queen")
    store.add_hand(Hand("g", 1, "text", "steady", (26, 0, 0, 0), (26, 0, 0, 0), decisions=(leak,)))
    return store


def test_the_home_page_shows_the_path(learner_home, visit, lessons, check_accessibility):
    some_progress(open_store())
    page = visit("index")
    expect(page.get_by_role("link", name="Your first hand")).to_contain_text("Done")
    expect(page.get_by_role("link", name=re.compile("Scoring Next"))).to_be_visible()
    expect(page.get_by_role("link", name="Ducking")).to_contain_text("1 due")
    check_accessibility(page)
    targets = page.locator(".ht a").evaluate_all("links => links.map(a => a.getAttribute('href'))")
    assert [name for name in targets if not (lessons / name).exists()] == []
    page.get_by_role("link", name="Practice", exact=True).click()
    expect(page.locator("[data-card]")).to_have_count(13)


def test_a_link_opens_its_notebook_and_leaves_jupyterlab_open(visit_lab):
    page = visit_lab("index")
    page.evaluate("window.neverReloaded = true")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Score pad").click()
    expect(opened.value.get_by_role("tab", name="score-pad.ipynb")).to_be_visible()
    opened.value.close()
    assert page.evaluate("window.neverReloaded")


@pytest.mark.journey
def test_progress_travels_as_a_file(visit, check_accessibility):
    def bring_in(data):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Import progress").click()
        chooser.value.set_files({"name": "a.hearts", "mimeType": "text/plain", "buffer": data})
        return expect(page.locator(".ht").get_by_role("status"))

    page, data = visit("progress"), export_progress(some_progress(Store(None))).data
    bring_in(bytes(MAX_BYTES + 1)).to_contain_text("too big")
    bring_in(bytes(MAX_BYTES)).to_contain_text("holds no Hearts Tutor progress")
    bring_in(data[:-5]).to_contain_text("damaged")
    bring_in(data).to_contain_text("Added 1 hand and 7 answers.")
    expect(page.get_by_role("heading", name="Your worst leak: Hunt the queen")).to_be_visible()
    expect(page.get_by_role("link", name="See “The queen”")).to_have_attribute(
        "href", "07-queen.ipynb"
    )
    expect(page.get_by_text("100% of your last 6 answers")).to_be_visible()
    check_accessibility(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export progress").click()
    assert import_progress(Store(None), download.value.path().read_bytes())[:2] == (1, 7)


def test_a_counting_drill_in_todays_practice(learner_home, visit, check_accessibility):
    drill = counting_drill("count-1-0")
    open_store().add_answer(Answer("counting", drill.id, "counting", False))
    page = visit("today")
    expect(page.get_by_text("Back for another look")).to_be_visible()
    for name in ("Next trick", "Next trick", "I’m ready"):
        page.get_by_role("button", name=name).click()
    page.get_by_role("button", name=drill.answer, exact=True).click()
    expect(page.get_by_role("img", name="1 of 1 right so far")).to_be_visible()
    check_accessibility(page)
    page.get_by_role("button", name="Next question").click()
    expect(page.get_by_role("heading", name="Question 2 of 10")).to_be_focused()
    page.reload()
    expect(page.get_by_role("heading", name="Question 2 of 10")).to_be_visible()
    page.get_by_role("button", name="Voiding").click()
    expect(page.get_by_role("link", name="Voiding")).to_be_visible()
    expect(page.locator("[data-card]").first).to_be_visible()
    assert open_store().due() == []


@pytest.mark.parametrize("width, height", [(360, 640), (844, 340)])
def test_a_drill_and_the_deal_of_the_day_need_no_scrolling_on_a_phone(visit, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    visit("today?theme=passing")
    for within_reach in ("[data-card] >> nth=-1", ".ht-actions .ht-primary", ".ht-trail-next"):
        expect(page.locator(within_reach)).to_be_in_viewport(ratio=1)
    visit("daily").get_by_role("button", name="Deal me in").click()
    expect(page.locator("[data-card]")).to_have_count(13)
    assert page.evaluate("document.documentElement.scrollHeight") <= height


def play_all_but_the_last_card(folder):
    daily = Runner(DailyDealPage(Context(Store(folder), shipped_judge())))
    table = daily.page.children["table"]
    while len((view := table.view).hand) > 1 or not view.my_turn:
        cards = view.legal_cards.codes.split()[: 1 if view.play else 3]
        assert not daily.send(Move(cards) if view.my_turn else Advance(), "table").error


def test_a_placement_and_then_the_deal_of_the_day(learner_home, visit, check_accessibility):
    page = visit("index")
    page.set_viewport_size({"width": 390, "height": 700})
    page.get_by_role("link", name="Find your lesson").click()
    for number in range(1, 11):
        expect(page.get_by_role("heading", name=f"Question {number} of 10")).to_be_visible()
        page.get_by_role("button", name="I’m not sure").click()
    expect(page.get_by_role("link", name="Start lesson 3")).to_be_visible()
    check_accessibility(page)

    page = visit("daily")
    page.get_by_role("button", name="Deal me in").click()
    cards, over = page.locator("[data-card]"), page.get_by_role("button", name="How did I do?")
    expect(cards).to_have_count(13)
    expect(page.get_by_role("button", name="Hint", exact=True)).to_have_count(0)
    page.goto("about:blank")
    play_all_but_the_last_card(learner_home)
    visit("daily").locator("[data-legal]").dblclick()
    expect(over).to_be_focused()
    over.click()
    expect(page.get_by_role("row", name=re.compile("^(You|Sharp) "))).to_have_count(2)
    check_accessibility(page)
    page.get_by_role("button", name="Review this hand").click()
    expect(page.get_by_role("heading", name="The story of the hand")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("A new deal comes every day")).to_be_visible()


def test_skipping_is_beside_the_other_buttons(visit):
    page = visit("placement")
    nudge, skip = (page.get_by_role("button", name=name) for name in ("Nudge me", "I’m not sure"))
    assert skip.bounding_box()["y"] == pytest.approx(nudge.bounding_box()["y"], abs=1)


def test_a_double_tap_skips_one_question_however_soon_it_is_answered(visit):
    page = visit("placement")
    skip = page.get_by_role("button", name="I’m not sure")
    skip.dispatch_event("click", {"detail": 1})
    expect(page.get_by_role("heading", name="Question 2 of 10")).to_be_visible()
    skip.dispatch_event("click", {"detail": 2})
    page.get_by_role("button", name="Nudge me").click()
    expect(page.get_by_role("button", name="Show the answer")).to_be_visible()
    expect(page.get_by_role("heading", name="Question 2 of 10")).to_be_visible()
