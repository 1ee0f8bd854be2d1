"""What every page shares: its frame, its prose and the life of its kernel."""

import psutil
from playwright.sync_api import expect

from tools.harness import is_gone, wait_for_widgets, wait_until

COUNTER = """
import ipywidgets
button = ipywidgets.Button(description="Count 0")
button.on_click(lambda _: setattr(button, "description", "Count 1"))
button
"""
PROSE = """# Spades & hearts

Mind the Q♠ and the 10♥, as the [crib](crib.ipynb) says.

> A rule to remember.

| Card | Points |
|---|---|
| Q♠ | 13 |
"""


def new_kernel(voila, earlier) -> psutil.Process:
    (kernel,) = set(voila.kernels()) - earlier
    return kernel


def test_a_page_is_titled_accessible_and_needs_no_internet(
    visit, notebook, page, voila, check_accessibility
):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.set_viewport_size({"width": 360, "height": 740})
    visit(notebook(COUNTER, prose=PROSE))
    expect(page).to_have_title("Spades & hearts · Hearts Tutor")
    expect(page.get_by_role("main").locator(".card-name.red")).to_have_text("10♥")
    page.get_by_role("button", name="Count 0").click()
    expect(page.get_by_role("button", name="Count 1")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert all(url.removeprefix("blob:").startswith(voila.url) for url in fetched)

    papers = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        papers.add(page.evaluate("getComputedStyle(document.documentElement).backgroundColor"))
        check_accessibility(page)
    assert len(papers) == 2


def test_a_wrong_link_leads_home_and_home_to_practice(
    voila, page, console_errors, check_accessibility
):
    assert page.goto(f"{voila.url}no/such/page").status == 404
    expect(page.get_by_role("heading")).to_have_text("There is no such page")
    check_accessibility(page)
    console_errors.clear()
    page.get_by_role("link", name="Go to the home page").click()
    wait_for_widgets(page)
    page.get_by_role("link", name="Practice", exact=True).click()
    expect(page.locator("[data-card]")).to_have_count(13)


def test_closing_a_tab_ends_its_kernel(visit, notebook, voila):
    earlier = set(voila.kernels())
    tab = visit(notebook(COUNTER), new_tab=True)
    kernel = new_kernel(voila, earlier)
    tab.close()
    wait_until(lambda: is_gone(kernel), "the kernel to end")


def test_coming_back_to_a_sleeping_tab_brings_the_hand_back(visit, voila, console_errors):
    earlier = set(voila.kernels())
    page = visit("practice")
    hand = "[...document.querySelectorAll('[data-card]')].map((card) => card.dataset.card)"
    dealt = page.evaluate(hand)
    assert len(dealt) == 13

    new_kernel(voila, earlier).kill()
    page.wait_for_function("jupyterapp.widgetManager.kernel.connectionStatus !== 'connected'")
    with page.expect_navigation():
        page.keyboard.press("Shift")
    wait_for_widgets(page)
    assert page.evaluate(hand) == dealt
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator("[data-hinted]")).to_have_count(3)
    console_errors[:] = [error for error in console_errors if "api/kernels" not in error]


def test_a_page_that_is_being_left_does_not_say_that_it_has_gone_to_sleep(visit):
    page = visit("practice")
    page.evaluate("dispatchEvent(new Event('beforeunload'))")
    page.get_by_role("button", name="Hint", exact=True).dispatch_event("click")
    expect(notice := page.get_by_text("gone to sleep")).to_be_attached()
    expect(notice).to_be_hidden()
