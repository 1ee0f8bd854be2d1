import re

import pytest
from playwright.sync_api import expect

from hearts_tutor import hint, position
from hearts_tutor.game.codes import to_code
from tools import harness

PHONE = {"width": 360, "height": 740}
VIEW = position("KS 9S 2S KH 3H 2H 9D 8D 7D 9C 8C 3C", played="2C AC KC QC 4S 8S")
HAND = "[data-card]:visible"
FITS = "document.documentElement.scrollWidth <= innerWidth"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def shared_link(page):
    press(page, "Share this position")
    return page.get_by_role("textbox", name="Link", exact=True).input_value()


@pytest.mark.journey
def test_a_position_is_typed_tapped_answered_and_played_on(visit, check_accessibility):
    page = visit("ask")
    page.set_viewport_size(PHONE)
    page.get_by_label("Your hand now").fill("♠ K 9 2  ♥ k 3 2; ♦ 9 8 7\n♣ 9 8")
    page.get_by_role("button", name=re.compile("^Played")).click()
    for card in "2C AC KC QC 4S".split():
        page.locator(f"[data-pick='{card}']").click()
    # As on a slow link, the question is asked before the last tap has been answered.
    page.locator("[data-pick='8S']").evaluate("key => { key.click(); key.form.requestSubmit(); }")
    expect(page.get_by_role("alert")).to_contain_text("should hold 12 cards, but you have 11")
    assert page.evaluate(FITS)
    check_accessibility(page)

    visit("ask")  # a reload loses nothing
    press(page, "3♣, three of clubs")
    press(page, "Ask Sharp")
    expect(page.get_by_text(hint(VIEW).reason)).to_be_visible()
    expect(page.locator(".ht-prices tbody tr")).to_have_count(3)
    assert page.evaluate(FITS)
    check_accessibility(page)
    assert re.search(rf"/ask\.(ipynb|html)\?code={to_code(VIEW)}$", shared_link(page))
    page.keyboard.press("Escape")

    press(page, "Play on from here")
    expect(page.get_by_role("button", name="Hint", exact=True)).to_be_enabled()
    page.locator("[data-card='2S']:visible").click()
    page.locator("[data-card='2S']:visible").click()
    expect(page.locator(HAND)).to_have_count(11)
    page.go_back()
    expect(page.get_by_text(hint(VIEW).reason)).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Your hand now")).to_have_value(re.compile("^3♣ 8♣"))


@pytest.mark.journey
def test_two_tabs_keep_their_own_cards_through_a_reload(visit):
    tabs = {"2♣": visit("ask"), "3♣": visit("ask", new_tab=True)}
    for cards, tab in tabs.items():
        tab.get_by_label("Your hand now").fill(cards)
        expect(tab.get_by_role("button", name="Hand 1 card")).to_be_visible()
    for cards, tab in tabs.items():
        tab.reload()
        expect(tab.get_by_label("Your hand now")).to_have_value(cards)


def test_a_damaged_link_says_so_and_the_code_can_be_pasted(visit):
    page = visit(f"ask?code={to_code(VIEW)[:-4]}")
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    page.get_by_label("Paste a shared link or code").fill(to_code(VIEW))
    page.keyboard.press("Enter")
    expect(page.get_by_text(hint(VIEW).reason)).to_be_visible()
    expect(page).to_have_url(re.compile(f"code={to_code(VIEW)}$"))  # so a reload asks it again


def test_a_link_works_under_a_url_prefix(tmp_path, page):
    with harness.tutor(tmp_path, "serve", "--prefix", "/club/hearts/") as server:
        page.goto(f"{server.url}club/hearts/voila/render/ask.ipynb")
        press(page, "Try an example")
        expect(page.get_by_label("You passed")).not_to_be_empty()
        press(page, "Ask Sharp")
        page.goto(shared_link(page))
        expect(page.locator(HAND)).to_have_count(12)
        page.goto("about:blank")


def test_a_code_shared_in_jupyterlab_opens_there(visit_lab):
    page = visit_lab("ask")
    for name in ("Try an example", "Ask Sharp", "Share this position"):
        press(page, name)
    code = page.get_by_role("textbox", name="Code", exact=True).input_value()
    for name in ("Done", "Change the position", "Clear"):
        press(page, name)
    page.get_by_label("Paste a shared link or code").fill(code)
    press(page, "Open")
    expect(page.locator(HAND)).to_have_count(12)
