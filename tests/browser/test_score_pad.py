import csv
import re

import pytest
from playwright.sync_api import expect

NAMES = ["Ann", "Zoë 🎉", "<img src=x>", "=1+1"]
ANN, ZOE, MARKUP, FORMULA = NAMES


@pytest.mark.journey
def test_a_whole_game_on_a_phone(visit, page, check_accessibility):
    def tap(name, times=1):
        page.get_by_role("button", name=name, exact=True).click(click_count=times)

    def hearts(name):
        return page.get_by_label(f"Hearts for {name}")

    def expect_totals(*totals):
        expect(page.locator("tbody tr:last-child b")).to_have_text(list(map(str, totals)))

    page.set_viewport_size({"width": 360, "height": 740})
    visit("score-pad")
    for number, name in enumerate([ANN, ZOE, MARKUP, "ann"], 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_text("House rules").click()
    page.get_by_label("The game is to").fill("50")
    page.get_by_label("A moon").select_option("choice")
    tap("Start the game")
    expect(page.get_by_role("alert")).to_contain_text("Two players are called")
    page.get_by_label("Player 4").fill(FORMULA)
    page.keyboard.press("Enter")
    expect(
        page.get_by_text("Ann deals 13 cards each. Pass three cards to the left.")
    ).to_be_visible()

    # A hand that does not add up is refused, and its entries stay.
    tap(f"One more heart for {ANN}", times=5)
    expect(page.get_by_text("8 hearts left")).to_be_visible()
    tap("Save hand")
    expect(page.get_by_role("alert")).to_contain_text("8 still to place. Say who took the Q♠.")
    tap(f"One more heart for {MARKUP}", times=2)
    tap(f"One heart fewer for {ZOE}")
    expect(hearts(FORMULA)).to_have_value("6")
    visit("score-pad")
    expect(hearts(ANN)).to_have_value("5")
    tap(f"{ANN} took the Q♠")
    tap("Save hand", times=2)
    expect_totals(18, 0, 2, 6)
    expect(page.get_by_role("alert")).to_be_empty()

    tap(f"All 13 for {ZOE}")
    tap(f"{ZOE} took the Q♠")
    expect(page.get_by_role("radio", name=re.compile("suggested.*Ann 44"))).to_be_checked()
    check_accessibility(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_role("radio", name="26 off the shooter").check()
    tap("Save hand")
    expect_totals(18, "−26", 2, 6)

    visit("score-pad")
    for total in (43, 68):
        hearts(ANN).fill("12")
        tap(f"The rest for {MARKUP}")
        tap(f"{ANN} took the Q♠")
        tap("Save hand")
        expect(page.locator("tbody tr:last-child b").first).to_have_text(str(total))
    expect(page.get_by_role("heading", name=re.compile("Zoë.*wins"))).to_be_focused()

    # A correction reopens the game, and so does removing a hand.
    tap("Correct hand 4")
    hearts(ANN).fill("0")
    tap(f"The rest for {FORMULA}")
    tap(f"{ZOE} took the Q♠")
    tap("Save hand")
    expect(page.get_by_role("heading", name="Hand 5")).to_be_visible()
    tap("Correct hand 2")
    tap("Remove hand")
    expect_totals(43, 13, 4, 18)
    tap(f"All 13 for {ANN}")
    tap(f"{FORMULA} took the Q♠")
    tap("Save hand")
    ranking = page.locator(".ht-pad-ranking bdi")
    expect(ranking).to_have_text([MARKUP, ZOE, FORMULA, ANN])

    with page.expect_download() as download:
        tap("Download CSV")
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert rows[0] == ["Hand", ANN, ZOE, f"'{MARKUP}", "'=1+1"]
    assert rows[-1] == ["Total", "56", "13", "4", "31"]

    tap("Rematch")
    expect(hearts(ZOE)).to_have_value("0")
    page.get_by_role("button", name="4 hands").click()
    expect(ranking).to_have_count(4)

    tap("Delete game")
    expect(ranking).to_have_count(0)
    tap("Undo")
    expect(ranking).to_have_count(4)


def test_it_fits_jupyterlab_on_a_phone(visit_lab):
    page = visit_lab("score-pad")
    for number, name in enumerate(NAMES, 1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("button", name="Save hand")).to_be_visible()
    page.evaluate("jupyterapp.shell.collapseLeft()")
    page.set_viewport_size({"width": 360, "height": 740})
    page.wait_for_function(
        "[...document.querySelectorAll('.ht')].every(it => it.clientWidth < 360 "
        "&& it.clientWidth > 300 && it.scrollWidth <= it.clientWidth)"
    )
