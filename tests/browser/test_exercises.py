"""One exercise of each kind, completed in the lessons’ own pages."""

from playwright.sync_api import expect

from hearts_tutor.course import find, lesson_for
from hearts_tutor.progress import open_store

PHONE = {"width": 360, "height": 740}


def on_page(page, exercise):
    place = lesson_for(exercise.theme).exercise_ids.index(exercise.id)
    return page.locator(".ht-exercise").nth(place)


def press(panel, name):
    panel.get_by_role("button", name=name).click()


def give(panel, cards):
    for card in cards:
        panel.locator(f'[data-card="{card.code}"]').click(position={"x": 8, "y": 24})
    press(panel, "Pass" if len(cards) == 3 else f"Play the {cards[0]}")


def expect_right(panel, step):
    expect(panel.locator('[data-correct="true"]')).to_contain_text(step.why)


def test_each_kind_of_exercise_on_a_phone(visit, page, learner_home, check_accessibility):
    page.set_viewport_size(PHONE)
    visit("05-voiding")
    exercises = [find(f"voiding-{number}") for number in (1, 3, 5, 7)]
    assert [exercise.kind for exercise in exercises] == ["card", "pass", "reading", "line"]
    card, passing, reading, line = exercises

    panel = on_page(page, card)
    give(panel, card.tempting)
    expect(panel).to_contain_text(card.why_not[card.tempting.codes])
    expect(panel.locator(".ht-open")).to_have_count(3)
    press(panel, "Next trick")
    expect(panel.locator("[data-winning]")).to_have_count(1)
    check_accessibility(page, within=".ht-exercise")
    press(panel, "Try again")
    expect(panel.locator(".ht-open")).to_have_count(0)
    press(panel, "Nudge me")
    expect(panel).to_contain_text(card.nudge)
    give(panel, min(card.accept, key=str))
    expect_right(panel, card)

    panel = on_page(page, passing)
    give(panel, min(passing.accept, key=str))
    expect_right(panel, passing)

    panel = on_page(page, reading)
    press(panel, reading.answer)
    expect_right(panel, reading)

    panel = on_page(page, line)
    for step in line.steps:
        expect(panel).to_contain_text(step.question)
        give(panel, min(step.accept, key=str))
        expect_right(panel, step)
        if step is not line.steps[-1]:
            press(panel, "Play on")

    assert open_store().solved() == {exercise.id for exercise in exercises}
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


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
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(panel.locator(".ht-exercise-question")).to_have_text(card.question)
    for key in ("Tab", "Enter", "Enter"):  # the first card that may be played is a right one
        page.keyboard.press(key)
    expect_right(panel, card)


def test_a_lesson_works_in_jupyterlab(visit_lab):
    exercise = find("ducking-1")
    panel = on_page(visit_lab("03-ducking"), exercise)
    give(panel, min(exercise.accept, key=str))
    expect_right(panel, exercise)
