"""Files written by each release must open in every later one. Add to formats/; never change it."""

import shutil
from pathlib import Path

import pytest

from hearts_tutor import Cards, History, Practice, Progress, ScorePad, TodaysPractice
from hearts_tutor.game.codes import deal_from_code
from hearts_tutor.progress import open_store
from hearts_tutor.progress.database import FILE_NAME
from hearts_tutor.progress.pads import read_pad
from hearts_tutor.progress.transfer import import_progress

FORMATS = Path(__file__).with_name("formats")


@pytest.mark.parametrize("file", sorted(FORMATS.iterdir()), ids=lambda file: file.name)
def test_every_page_opens_on_it(file, home):
    if file.suffix == ".sqlite3":
        shutil.copy(file, home / FILE_NAME)
    else:
        import_progress(open_store(), file.read_bytes())
    store = open_store()
    (hand,) = store.hands()
    assert (store.problem, store.settings()) == (None, {"pace": "quick"})
    assert deal_from_code(hand.text).scores() == hand.scores
    assert store.solved() == {"ducking-1"}
    assert Practice().view.passed == Cards("3C 4C 6C")
    assert ScorePad().sheet.totals == (6, -26)
    assert len(History().runner.snapshot.rows) == 1
    assert Progress().runner.snapshot.lost[0].value == pytest.approx(hand.lost)
    due = [question for question in TodaysPractice().page.round.questions if question.was_due]
    assert {question.kind for question in due} == {"exercise", "mistake"}
    if file.stem.endswith("-2"):
        assert read_pad(store.pad("club").state).totals == (12, 1, 0)
        assert store.load("first:daily").state == {"score": 4}
        assert store.solved("teacher") == {"my-king"}
