import re

import pytest
from playwright.sync_api import expect

from hearts_tutor import Deal, bot
from hearts_tutor.bots import play_out
from hearts_tutor.coach.review import review_hand
from hearts_tutor.pages.table.records import hand_record
from hearts_tutor.progress import open_store
from tools import harness

PHONE = {"width": 360, "height": 740}
LEVELS = ["steady"] * 3


@pytest.fixture(scope="module")
def review():
    """A hand whose costliest moment is a play, and not the pass."""
    players = [bot("gentle"), *map(bot, LEVELS)]
    reviews = (review_hand(play_out(Deal.shuffled(seed), players)) for seed in range(50))
    return next(each for each in reviews if each.costliest and each.costliest[0].view.play)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def shared_link(page, name):
    press(page, name)
    return page.get_by_role("textbox", name="Link", exact=True).input_value()


def hand_on_show(page):
    return page.locator("[data-card]:visible")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_past_hand_is_reviewed_retried_and_shared(
    visit, learner_home, review, check_accessibility
):
    open_store().add_hand(hand_record(review.deal, game="g", number=1, levels=LEVELS))
    worst, page = review.costliest[0], visit("history")
    page.set_viewport_size(PHONE)
    press(page, "Games")
    page.get_by_role("button", name="1 hand").click()
    page.get_by_role("button", name="Hand 1").click()
    current = page.locator(".ht-graph [aria-current]")
    expect(current).to_have_accessible_name(re.compile(f"^{worst.when}:", re.IGNORECASE))
    expect(page.locator(".ht-moment").first).to_contain_text(worst.loss)
    assert fits(page)
    check_accessibility(page)

    page.locator(".ht-story .ht-term").first.click()
    expect(page.get_by_role("tooltip")).to_be_visible()
    page.get_by_role("button", name=re.compile("^The pass:")).click()
    expect(current).to_have_accessible_name(re.compile("^The pass:"))
    page.reload()
    harness.wait_for_widgets(page)
    page.keyboard.press("ArrowRight")  # with no click first
    page.keyboard.press("ArrowRight")
    expect(current).to_have_accessible_name(re.compile("^Trick 2:"))
    expect(current).to_be_focused()
    expect(page.locator(".ht-open .ht-card")).to_have_count(0)
    press(page, "Cards face up")
    expect(page.locator(".ht-open")).to_have_count(3)

    page.get_by_role("button", name="Show me").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    press(page, "Done")
    press(page, f"See the table: {worst.when.capitalize()}")
    press(page, "Retry from here")
    press(page, "Hint")
    better = page.locator("[data-hinted]:visible")
    expect(better).to_have_attribute("data-card", worst.hint.cards[0].code)
    better.click()
    better.click()
    expect(hand_on_show(page)).to_have_count(len(worst.view.hand) - 1)
    press(page, "← Back to the review")
    expect(current).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="The hands of one game")).to_be_visible()
    page.go_forward()

    page.goto(shared_link(page, "Share this hand"))
    expect(page.get_by_role("heading", name=review.verdict)).to_be_visible()
    page.goto(shared_link(page, "Share the deal, unplayed"))
    expect(page.get_by_role("button", name="Pass", exact=True)).to_be_visible()
    dealt = hand_on_show(page).evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert dealt == review.deal.dealt[0].codes.split()


def test_a_dialog_goes_with_its_page(visit, learner_home, review):
    hand = hand_record(review.deal, game="g", number=1, levels=LEVELS)
    open_store().add_hand(hand)
    page = visit(f"history?hand={hand.id}")
    share = page.get_by_role("button", name="Share this hand").element_handle()
    # As on a slow link, the second tap comes before the first is answered.
    page.get_by_role("button", name="Retry from here").evaluate(
        "(retry, share) => { retry.click(); share.click(); }", share
    )
    expect(page.locator(".ht-table")).to_be_visible()
    expect(page.locator(":modal")).to_have_count(0)
