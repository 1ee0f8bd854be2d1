import re

import pytest
from playwright.sync_api import expect

from hearts_tutor import Deal, bot, hint, position
from hearts_tutor.bots import play_out
from hearts_tutor.coach.review import review_hand
from hearts_tutor.game.codes import to_code
from hearts_tutor.pages.table.records import hand_record
from hearts_tutor.progress import open_store
from tools import harness

PHONE = {"width": 360, "height": 740}
LEVELS = ["steady"] * 3
VIEW = position("KS 9S 2S KH 3H 2H 9D 8D 7D 9C 8C 3C", played="2C AC KC QC 4S 8S")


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
    expect(page.locator(".ht-moment").first).to_contain_text(worst.hint.reason)
    assert fits(page)
    check_accessibility(page)

    page.get_by_role("button", name=re.compile("^The pass:")).click()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(current).to_have_accessible_name(re.compile("^Trick 2:"))
    expect(page.locator(".ht-open .ht-card")).to_have_count(0)
    press(page, "Cards face up")
    expect(page.locator(".ht-open")).to_have_count(3)

    press(page, f"Show me: {worst.when.capitalize()}")
    press(page, "Retry from here")
    press(page, "Hint")
    better = page.locator("[data-hinted]:visible")
    expect(better).to_have_attribute("data-card", worst.hint.cards[0].code)
    better.click()
    better.click()
    expect(hand_on_show(page)).to_have_count(len(worst.view.hand) - 1)
    press(page, "← Back to the review")

    page.goto(shared_link(page, "Share this hand"))
    expect(page.get_by_role("heading", name=review.verdict)).to_be_visible()
    page.goto(shared_link(page, "Share the deal, unplayed"))
    expect(page.get_by_role("button", name="Pass", exact=True)).to_be_visible()
    dealt = hand_on_show(page).evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert dealt == review.deal.dealt[0].codes.split()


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
    assert fits(page)
    check_accessibility(page)

    page.get_by_role("button", name=re.compile("^Hand")).click()
    press(page, "three of clubs")
    press(page, "Ask Sharp")
    expect(page.get_by_text(hint(VIEW).reason)).to_be_visible()
    expect(page.locator(".ht-prices tbody tr")).to_have_count(3)
    assert fits(page)
    check_accessibility(page)
    assert shared_link(page, "Share this position").endswith(f"/ask.ipynb?code={to_code(VIEW)}")

    press(page, "Play on from here")
    expect(page.get_by_role("button", name="Hint", exact=True)).to_be_enabled()
    page.locator("[data-card='2S']:visible").click()
    page.locator("[data-card='2S']:visible").click()
    expect(hand_on_show(page)).to_have_count(11)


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
        page.goto(shared_link(page, "Share this position"))
        expect(hand_on_show(page)).to_have_count(12)
        page.goto("about:blank")


def test_a_link_made_in_jupyterlab_opens_there(visit_lab, notebook, review):
    page = visit_lab(
        notebook("from hearts_tutor import Review", f"Review('{to_code(review.deal)}')")
    )
    page.goto(shared_link(page, "Share this hand"))
    page.wait_for_function("""() => {
        const notebook = window.jupyterapp?.shell.currentWidget;
        return notebook?.title.label == "ask.ipynb"
            && notebook.sessionContext.kernelDisplayStatus == "idle";
    }""")
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")
    expect(page.locator(".ht-ask ~ * .ht-verdict")).to_have_text(review.verdict)
