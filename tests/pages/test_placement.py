from hearts_tutor.course import LESSONS, Reading
from hearts_tutor.pages.exercise.contract import Give
from hearts_tutor.pages.home.page import HomePage
from hearts_tutor.pages.placement.contract import Again, GoOn
from hearts_tutor.pages.placement.page import PlacementPage


def sit(open_page, knows):
    """Take the placement, right on the lessons known and unsure of the rest, reloading often."""
    while not (page := open_page(PlacementPage)).snapshot.placed:
        exercise = page.page.round.question.exercise()
        if exercise.theme in {lesson.theme for lesson in knows}:
            reading = isinstance(exercise, Reading)
            right = exercise.answer if reading else min(exercise.accept, key=str).codes
            assert not page.send(Give(right), "question").error
        page.send(GoOn())
    return page


def test_the_home_page_offers_it_and_then_starts_at_the_lesson_that_it_found(open_page):
    assert open_page(HomePage).snapshot.welcome.offers_placement
    page = sit(open_page, LESSONS[:6])
    assert (page.snapshot.placed.title, page.snapshot.placed.also) == (
        "Start at lesson 7: The queen",
        [],
    )
    assert len({question.item for question in page.page.round.questions}) == 10
    welcome = open_page(HomePage).snapshot.welcome
    assert (welcome.start, welcome.offers_placement) == ("Start lesson 7", False)


def test_a_player_who_knows_only_the_rules_starts_after_them(open_page):
    assert sit(open_page, ()).snapshot.placed.start.href == "03-ducking.ipynb"
    assert open_page(HomePage).snapshot.welcome.start == "Start lesson 3"


def test_a_second_placement_has_new_questions_and_replaces_the_first(open_page):
    first = sit(open_page, LESSONS[:4])
    answered = set(first.page.store.last_tried("drill"))
    first.send(Again())
    second = sit(open_page, LESSONS)
    assert answered.isdisjoint(question.item for question in second.page.round.questions)
    assert second.snapshot.placed.title == "Take on Sharp"
    assert open_page(HomePage).snapshot.welcome.title == "Now take on Sharp"
