import pytest

from hearts_tutor.course.drills import drills
from hearts_tutor.pages.progress.contract import Export, Import
from hearts_tutor.pages.progress.page import ProgressPage
from hearts_tutor.progress import Answer, Decision, Hand, Store, open_store, progress_file
from hearts_tutor.progress.ladder import Level, ladder
from hearts_tutor.progress.transfer import import_progress


@pytest.fixture(autouse=True)
def round_figures(monkeypatch):
    """So that the words are tested, and not today's judge."""
    themes = ("ducking", "passing", "leading", "queen")
    for name, lost, rating in [("gentle", 5.6, 1100), ("steady", 2.8, 1200), ("canny", 1.4, 1500)]:
        level = Level(lost, dict.fromkeys(themes, lost / len(themes)), rating)
        monkeypatch.setitem(ladder().levels, name, level)


def play(count, **lost):
    """Hands that each lose so much on each theme."""
    decisions = tuple(Decision(regret, theme) for theme, regret in lost.items())
    scores = (1, 2, 3, 20)
    open_store().add_hands(
        Hand("g", number, "text", "steady", scores, scores, (), decisions)
        for number in range(count)
    )


def test_a_few_hands_name_no_level(open_page):
    play(3, leading=3)
    standing = open_page(ProgressPage).snapshot.standing
    assert standing.ahead.startswith("Play 2 more hands")
    assert (standing.mark, any(rung.is_yours for rung in standing.rungs)) == (None, False)


def test_it_says_who_you_play_like_and_what_the_next_level_does_better(open_page):
    play(100, leading=2 * ladder().levels["canny"].lost)
    standing = open_page(ProgressPage).snapshot.standing
    assert standing.headline == "You play like Steady."
    assert standing.ahead == "Canny loses half as much, mostly by better leads."
    assert standing.work_on.drills == "today.ipynb?theme=leading"
    assert 0.25 < standing.mark.low < standing.mark.at < standing.mark.high < 0.5


def test_mostly_is_said_only_of_half_the_gap(open_page):
    canny = ladder().levels["canny"]
    more = canny.lost / len(canny.themes)
    play(100, **{theme: lost + more for theme, lost in canny.themes.items()})
    assert "You would gain most by" in open_page(ProgressPage).snapshot.standing.ahead


def test_a_short_history_owns_up_to_its_doubt(open_page):
    play(5, leading=ladder().levels["steady"].lost)
    standing = open_page(ProgressPage).snapshot.standing
    assert standing.headline == "So far, you play most like Steady."
    assert "anywhere from Gentle to Canny" in standing.doubt


def test_a_faultless_player_has_nothing_to_work_on(open_page):
    play(50, leading=0)
    shown = open_page(ProgressPage).snapshot
    assert (shown.standing.headline, shown.standing.work_on) == ("You play like Sharp.", None)
    assert shown.about_leaks == "You gave nothing away over your last 50 hands."


def test_a_rating_comes_with_its_doubt_after_a_few_drills(open_page):
    assert open_page(ProgressPage).snapshot.about_rating is None
    open_store().add_answers(Answer("drill", one.id, "queen", True) for one in drills("queen")[:9])
    shown = open_page(ProgressPage).snapshot
    assert f"is {shown.figures[-1].value}, give or take" in shown.about_rating
    assert int(shown.figures[-1].value) > ladder().levels["steady"].rating


@pytest.mark.parametrize(("room", "tone", "kept"), [(100, "good", 4), (3, "hint", 2)])
def test_an_export_is_whole_or_says_what_it_lacks(open_page, monkeypatch, room, tone, kept):
    monkeypatch.setattr(progress_file, "MAX_RECORDS", room)
    play(4, leading=1)
    page = open_page(ProgressPage)
    download = page.send(Export()).download
    report = page.snapshot.file.report
    assert (report.tone, "It lacks your oldest 2" in report.text) == (tone, kept == 2)
    assert import_progress(Store(None), download.content).hands == kept


def test_a_refused_file_says_why_beside_the_button(open_page):
    page = open_page(ProgressPage)
    page.send(Import(b"a shopping list"))
    assert "holds no Hearts Tutor progress" in page.snapshot.file.report.text
    assert page.snapshot.file.report.text.endswith("Nothing was changed.")
