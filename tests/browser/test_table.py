import re

import pytest
from playwright.sync_api import expect

from hearts_tutor import Deal

# The table's own waits either pass at once, or are held so that a test can see them.
CLOCK = """(hold) => {
  const [start, stop] = [setTimeout, clearTimeout];
  window.held = new Map();
  window.setTimeout = (task, delay, ...rest) => {
    const isTables = delay > 150 && delay < 1400 && /blob:|assets.host/.test(new Error().stack);
    if (!isTables) return start(task, delay, ...rest);
    const id = start(hold ? () => {} : task, 0);
    if (hold) held.set(id, { task, delay });
    return id;
  };
  window.clearTimeout = (id) => (held.delete(id), stop(id));
}"""
MY_TURN = ".ht-hint-button:enabled"
# The learner has the 2♣ to open with, and Hazel must follow with the 6♣, Bertie with the 7♣.
FIXED = """Deal(["2C 3C 4C 5C 2D 3D 4D 2S 3S 4S 2H 3H 4H", "6C 5D 6D 7D 8D 5S 6S 7S 8S 5H 6H 7H 8H",
    "7C 9D TD JD QD 9S TS JS QS 9H TH JH QH", "8C 9C TC JC QC KC AC KD AD KS AS KH AH"], "hold")"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, code):
    return page.locator(f"[data-card='{code}']")


def hand(page):
    return page.locator("[data-card]").evaluate_all("all => all.map((each) => each.dataset.card)")


def has_turn(page):
    """Wait for the learner's turn, or else for the score card."""
    page.wait_for_selector(f"{MY_TURN}, [data-scores]")
    return page.locator(MY_TURN).count() == 1


@pytest.fixture
def table(visit, notebook):
    def open_table(arguments, hold=True):
        page = visit(notebook(f"from hearts_tutor import Deal, Rules, Table\nTable({arguments})"))
        page.evaluate(CLOCK, hold)
        return page

    return open_table


@pytest.mark.parametrize(
    ("host", "web"), [("visit", "voila"), ("visit", "site"), ("visit_lab", None)], indirect=["web"]
)
def test_a_whole_hand_by_the_hints(host, request, check_accessibility):
    page = request.getfixturevalue(host)("practice")
    page.set_viewport_size({"width": 1200, "height": 800})
    expect(page.locator("[data-card]")).to_have_count(13)
    page.evaluate(CLOCK, False)
    hinted = page.locator("[data-hinted]")
    button(page, "Hint").click()
    expect(hinted).to_have_count(3)
    coach, felt = page.locator(".ht-coach"), page.locator(".ht-felt").bounding_box()
    expect(coach).to_be_in_viewport(ratio=0.99)
    assert coach.bounding_box()["x"] > felt["x"] + felt["width"]
    expect(button(page, "Pass")).to_be_disabled()
    for each in hinted.all():
        each.click()
    page.keyboard.press("p")  # JupyterLab must leave the keys to the table
    expect(page.locator("[data-received]")).to_have_count(3)
    for left in range(12, -1, -1):
        assert has_turn(page)
        page.keyboard.press("h")
        hinted.dblclick()
        expect(page.locator("[data-card]")).to_have_count(left)
        expect(page.locator("[data-received]")).to_have_count(0)
    points = page.locator(".ht-scores tbody td:nth-child(4)")
    expect(points.first).to_be_visible()
    assert sum(map(int, points.all_inner_texts())) in (26, 78)
    check_accessibility(page, ".ht")
    page.keyboard.press("c")  # its button is away, so it must not turn the costs on unseen
    button(page, "Review this hand").click()
    expect(page.get_by_role("button", name="Back to the table")).to_be_visible()
    if host == "visit":
        page.go_back()
    else:
        page.get_by_role("button", name="Back to the table").click()
    button(page, "Next hand").click()
    expect(page.get_by_text("Three cards to Mabel")).to_be_visible()
    expect(button(page, "Show costs")).to_have_attribute("aria-pressed", "false")
    button(page, "Settings").click()
    page.get_by_label("Four-colour deck").check()
    expect(page.locator("body")).to_have_class(re.compile("ht-four-colour"))
    button(page, "Done").click()
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.press("k")
    page.locator("dialog").get_by_role("button", name="Share a link").click()
    expect(page.get_by_label("Code", exact=True)).to_have_value(re.compile("^view"))
    expect(page.get_by_label("Link", exact=True)).to_have_count(int(host == "visit"))


def test_a_whole_game_by_keyboard_alone(table):
    page = table("seed=4, rules=Rules(target=27)", hold=False)
    keys, cards = page.keyboard, page.locator("[data-card]")
    while not page.locator("[data-card]:focus").count():
        keys.press("Tab")
    while True:
        while has_turn(page):
            if button(page, "Pass").is_visible():
                for key in ["Space", "ArrowRight"] * 3 + ["p"]:
                    keys.press(key)
                expect(button(page, "Pass")).to_be_hidden()
            elif button(page, "Finish the hand").is_visible():
                keys.press("f")
                expect(cards).to_have_count(0)
            else:
                left = cards.count() - 1
                expect(page.locator("[data-legal]:focus")).to_have_count(1)
                keys.press("Enter")
                keys.press("Enter")
                expect(cards).to_have_count(left)
        if button(page, "Play again").is_visible():
            break
        keys.press("n")
        expect(cards).to_have_count(13)
    expect(page.locator(".ht-table-top")).not_to_contain_text("Hand 1")
    expect(page.locator(".ht-place")).to_have_count(4)
    expect(page.get_by_role("log")).to_contain_text(re.compile("wins? the game"))


def test_rules_undo_waiting_and_the_last_trick(table):
    page = table(f"deal={FIXED}, pace='quick'")
    played = page.locator(".ht-played")

    def let_a_friend_play():
        page.wait_for_function("held.size == 1")
        page.evaluate("held.forEach(({ task }, id) => (held.delete(id), task()))")

    card(page, "2H").click()
    expect(page.locator(".ht-remark")).to_have_text("The 2♣ must open the first trick.")
    card(page, "2C").dblclick()
    expect(button(page, "Undo")).to_be_enabled()
    expect(button(page, "Hint")).to_be_disabled()
    page.wait_for_function("held.size == 1")
    assert page.evaluate("held.values().next().value.delay") > 400  # longer than a quick friend's
    page.keyboard.press("u")
    expect(played).to_have_count(0)

    card(page, "2C").dblclick()
    expect(played).to_have_count(1)
    button(page, "Settings").click()
    expect(page.get_by_label("Pace")).to_be_visible()
    assert page.evaluate("held.size") == 0
    page.keyboard.press("Escape")
    let_a_friend_play()
    expect(button(page, "Undo")).to_be_disabled()
    expect(page.get_by_role("log")).to_contain_text("Hazel played the six of clubs.")

    page.locator(".ht-seats").click()  # a tap hurries the others, and the finished trick rests
    expect(played).to_have_count(4)
    expect(page.locator(".ht-played-3")).to_have_attribute("data-winning", "true")
    page.locator(".ht-seats").click()
    expect(button(page, "Hint")).to_be_enabled()
    expect(played).to_have_count(1)
    page.keyboard.press("l")
    expect(page.locator(".ht-played-2").get_by_role("img")).to_have_accessible_name(
        "seven of clubs"
    )
    expect(page.locator(".ht-remark")).to_have_text("Mabel took the last trick, with no points.")


def test_the_coach_on_a_phone(table, check_accessibility):
    page = table("seed=7, tutor=0.75, hints='nudge'")
    page.set_viewport_size({"width": 360, "height": 640})
    page.emulate_media(color_scheme="dark")
    lowest = [each.code for each in sorted(Deal.shuffled(7).hands[0], key=lambda c: c.rank)[:3]]
    button(page, "Hint").click()
    expect(page.get_by_text("Press Hint again")).to_be_in_viewport()
    expect(page.locator("[data-hinted]")).to_have_count(0)
    button(page, "Why not these?").click()
    for code in lowest:
        card(page, code).click()
    expect(page.locator(".ht-coach-note").first).to_contain_text("Why not")
    button(page, "Show me").click()
    expect(button(page, "Next trick")).to_be_in_viewport()
    expect(page.locator("dialog .ht-open .ht-card")).to_have_count(39)
    page.keyboard.press("Escape")
    button(page, "Show costs").click()
    expect(page.locator(".ht-cost:visible")).to_have_count(13)
    button(page, "Pass").click()
    expect(button(page, "Think again")).to_be_focused()
    check_accessibility(page, ".ht")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    button(page, "Pass them anyway").click()
    expect(page.locator("[data-received]")).to_have_count(3)


@pytest.mark.journey
def test_a_reload_resumes_the_hand_and_a_new_game_can_be_undone(visit, check_accessibility):
    page = visit("practice")
    for code in hand(page)[:3]:
        card(page, code).click()
    button(page, "Pass").click()
    expect(page.locator("[data-received]")).to_have_count(3)
    before = hand(page)
    assert hand(visit("practice")) == before
    button(page, "New game").press("Enter")
    expect(page.get_by_text("This ends your game")).to_be_visible()
    page.keyboard.press("Enter")  # a second press must not deal
    page.get_by_label("Seed").fill("7")
    check_accessibility(page, "dialog")
    button(page, "Deal").click()
    expect(button(page, "Pass")).to_be_visible()
    assert hand(page) == Deal.shuffled(7).hands[0].codes.split()
    button(page, "Bring back my last game").click()
    expect(page.locator("[data-received]")).to_have_count(3)
    assert hand(page) == before
    expect(visit("practice?theme=queen")).to_have_url(re.compile(r"practice\.\w+$"))
    expect(button(page, "Back to my game")).to_be_visible()


def test_one_tap_plays_once_and_a_new_game_can_interrupt_the_trick(table):
    page = table(f"deal={FIXED}")
    button(page, "Settings").click()
    page.get_by_label("Play a card with one tap").check()
    button(page, "Done").click()
    expect(page.get_by_text("Tap a card twice")).to_have_count(0)
    card(page, "2C").dblclick()
    expect(button(page, "Undo")).to_be_enabled()
    expect(page.locator(".ht-played")).to_have_count(1)
    button(page, "New game").click()
    button(page, "Deal").dblclick()
    expect(page.locator("[data-card]")).to_have_count(13)
    expect(page.locator(".ht-played")).to_have_count(0)
    expect(page.locator(".ht-notice")).to_be_empty()


# What lies outside the window, or under something else, of all that a turn needs.
OUT_OF_REACH = """() => {
  const needed = "[data-card], .ht-played, .ht-plate, .ht-coach, .ht-table-buttons > *";
  return [...document.querySelectorAll(needed)].filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const found = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isCovered = each.matches("[data-card]") && !each.contains(found);
    return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || isCovered;
  }).map((each) => each.outerHTML.slice(0, 80));
}"""


def test_practice_fits_a_phone_either_way_up_with_cards_for_a_thumb(visit):
    page = visit("practice")
    button(page, "Hint").click()
    expect(page.locator("[data-hinted]")).to_have_count(3)
    for width, height, least in [(390, 700, 44), (360, 640, 44), (844, 340, 34)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OUT_OF_REACH) == []
        boxes = [each.bounding_box() for each in page.locator("[data-card]").all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= least


def test_a_dragged_card_stays_under_the_finger_where_the_table_is_zoomed(table):
    page = table(f"deal={FIXED}")
    page.add_style_tag(content=".ht { zoom: 0.75 }")  # as JupyterLab is on a phone
    face = card(page, "2C").locator("svg").first
    box = card(page, "2C").bounding_box()
    x, y = box["x"] + 5, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 20)
    before = face.bounding_box()["y"]
    page.mouse.move(x, y - 120)
    assert before - face.bounding_box()["y"] == pytest.approx(100, abs=6)


def test_with_motion_on_a_dragged_card_is_played_and_the_trick_flies_to_its_winner(table):
    page = table(f"deal={FIXED}, pace='quick'", hold=False)
    page.emulate_media(reduced_motion="no-preference")
    button(page, "Settings").click()
    page.get_by_label("Quiet sounds").check()
    button(page, "Done").click()
    page.evaluate("""() => {
      window.seen = { flights: 0, sounds: 0 };
      const count = (owner, method, what) => {
        const own = owner.prototype[method];
        owner.prototype[method] = function (...given) {
          seen[what] += 1;
          return own.apply(this, given);
        };
      };
      count(Element, "animate", "flights");
      count(AudioBufferSourceNode, "start", "sounds");
    }""")

    def drag(code, up):
        card(page, code).hover()
        box = card(page, code).bounding_box()
        page.mouse.down()
        page.mouse.move(box["x"] + 20, box["y"] + box["height"] / 2 - up, steps=3)
        page.mouse.up()

    drag("2C", up=20)
    expect(card(page, "2C")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".ht-played")).to_have_count(0)
    drag("2C", up=120)
    expect(page.get_by_text("Trick 2 of 13")).to_be_visible()
    expect(button(page, "Hint")).to_be_enabled()
    expect(page.locator(".ht-played")).to_have_count(1)
    seen = page.evaluate("seen")
    assert seen["flights"] == 9 and seen["sounds"] >= 4  # five cards came, and four went
