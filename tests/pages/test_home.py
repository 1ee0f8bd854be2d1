from hearts_tutor import Home
from hearts_tutor.course import LESSONS
from hearts_tutor.pages.home.page import HomePage
from hearts_tutor.progress import Answer, open_store


def solve(*lessons):
    for lesson in lessons:
        for id in lesson.exercise_ids:
            open_store().add_answer(Answer("exercise", id, lesson.theme, True))


def test_the_next_lesson_follows_the_furthest_done_and_then_goes_back():
    assert repr(Home()) == "Home(0 of 16 lessons done, next: Your first hand)"
    solve(LESSONS[2])
    assert repr(Home()) == "Home(1 of 16 lessons done, next: Passing)"
    solve(LESSONS[0], LESSONS[-1])
    assert repr(Home()) == "Home(3 of 16 lessons done, next: Scoring)"
    solve(*LESSONS)
    assert repr(Home()) == "Home(16 of 16 lessons done, next: nothing)"


def test_a_miss_in_another_tab_shows_as_due_when_the_page_is_looked_at_again(open_page):
    home = open_page(HomePage)
    open_store().add_answer(Answer("exercise", "ducking-2", "ducking", False))
    home.receive({"type": "Look", "id": "again", "search": "", "moved": False})
    assert [row.title for row in home.snapshot.lessons if row.due] == ["Ducking"]
    assert [tile.words for tile in home.snapshot.tiles if tile.is_urged] == ["1 question is due"]


def test_an_unwritable_folder_is_shown(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("HEARTS_TUTOR_HOME", str(home / "file"))
    assert "not being saved" in Home().runner.frame.problem
