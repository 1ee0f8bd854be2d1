"""A full disk, a lock and damage: the learner is told, and loses only what cannot be read."""

import random
import sqlite3
import time
from contextlib import closing

import pytest

from hearts_tutor import Rules, ScoreSheet
from hearts_tutor.pages.pad.contract import Count, SaveHand, Take
from hearts_tutor.pages.pad.page import ScorePadPage
from hearts_tutor.progress import Answer, Decision, Store, StoreError, database, statistics
from hearts_tutor.progress.database import FILE_NAME
from hearts_tutor.progress.pads import pad_state
from hearts_tutor.progress.salvage import PAGE
from hearts_tutor.progress.transfer import export_progress, import_progress

LONG = "x" * 50_000


@pytest.fixture
def disk(monkeypatch):
    """Pragmas put in this list apply to each file that is opened."""
    pragmas, connect = [], database._connect

    def limited(file, patience=0):
        db = connect(file, patience)
        for pragma in pragmas * (file != ":memory:"):
            db.execute(f"PRAGMA {pragma}")
        return db

    monkeypatch.setattr(database, "_connect", limited)
    return pragmas


@pytest.mark.parametrize(
    ("pragma", "cause"), [("query_only = 1", "cannot be written"), ("max_page_count = 1", "full")]
)
def test_saving_resumes_with_all_that_was_done_meanwhile(store, home, disk, caplog, pragma, cause):
    store.save_practice({"move": 0}, 0)
    disk.append(pragma)
    for move in range(1, 7):
        with store.transaction():
            store.add_answer(Answer("exercise", f"e{move}", "ducking", True))
            store.save_practice({"move": move, "long": LONG}, move)
        assert cause in store.problem
    assert cause in caplog.text
    disk.clear()
    Store(home).save_settings({"from": "another tab"})
    store.save("page:a", {})
    reloaded = Store(home)
    assert (store.problem, store.settings()) == (None, {"from": "another tab"})
    assert (reloaded.practice().state["move"], len(reloaded.solved())) == (6, 6)


def test_a_folder_that_cannot_be_made_is_said_and_used_once_it_can_be(home):
    (home / "file").touch()
    store = Store(home / "file" / "folder")
    store.add_answer(Answer("exercise", "ducking-1", "ducking", True))
    assert "cannot be written to" in store.problem
    (home / "file").unlink()
    store.save("page:a", {})
    assert Store(home / "file" / "folder").solved() == {"ducking-1"}


def test_a_lock_at_opening_is_named_and_costs_nothing_once_it_lifts(store, home, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    store.save("practice", {"game": "long"})
    with closing(sqlite3.connect(home / FILE_NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        late = Store(home)
        for move in range(3):
            late.save("practice", {"game": "new", "move": move})
        late.add_answer(Answer("exercise", "ducking-1", "ducking", True))
        assert "has locked" in late.problem
        assert "lacks your earlier progress" in export_progress(late).lacks
        with pytest.raises(StoreError, match="busy"):
            store.save("page:a", {})
    late.save("page:a", {})
    assert late.problem is None
    assert (store.practice().state, store.solved()) == ({"game": "long"}, {"ducking-1"})


def test_a_newer_store_is_said_and_left_alone(home):
    file = home / FILE_NAME
    sqlite3.connect(file).execute("PRAGMA user_version = 99").connection.close()
    before = file.read_bytes()
    store = Store(home)
    store.save_settings({"level": "sharp"})
    assert "newer" in store.problem
    assert file.read_bytes() == before


def test_saving_resumes_with_no_further_move(store, home, disk, monkeypatch):
    monkeypatch.setattr(database, "RETRY_AFTER", 0.01)
    disk.append("query_only = 1")
    store.save("practice", {"move": 1})
    assert store.problem
    disk.clear()
    for _ in range(1000):
        time.sleep(0.01 if store.problem else 0)
    assert Store(home).practice().state == {"move": 1}


def test_looking_leaves_no_folder(home):
    store = Store(home / "visitor")
    assert store.is_new() and store.problem is None
    assert not store.folder.exists()


def test_a_wrong_query_is_not_taken_for_damage(store, home):
    store.save("page:a", {})
    with pytest.raises(sqlite3.OperationalError):
        store.rows("SELECT * FROM nowhere")
    assert [file.name for file in home.iterdir()] == [FILE_NAME]


@pytest.fixture
def filled(store, home, hand):
    """The bytes of a store whose tables span several pages."""
    slips = [Decision(1.5, "queen", "hunt the queen")] * 12
    with store.transaction():
        store.save_settings({"pace": "quick"})
        store.add_hands(hand(number, *slips, game=f"game-{number}-") for number in range(20))
        store.add_answers(Answer("drill", f"item-{n}-", "queen", n > 9, at=n) for n in range(200))
        store.save("pad:pad", pad_state(ScoreSheet(["Ann", "Bo"]).add_hand([3, 10], 0)))
        store.save("page:long", {"text": "y" * 9000})
    return (home / FILE_NAME).read_bytes()


def records(store):
    hands = {hand.game for hand in store.hands(-1)}
    return hands | {*store.first_answers("drill"), *store.settings()}


def opened_on(data, folder):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(data)
    return Store(folder)


@pytest.mark.parametrize("checked_on_opening", [10**9, 0])
@pytest.mark.parametrize("filler", [b"\0", b"\xa5"])
def test_each_damaged_page_costs_only_its_own_records(
    filled, store, home, monkeypatch, filler, checked_on_opening
):
    monkeypatch.setattr(database, "CHECKED_ON_OPENING", checked_on_opening)
    everything = records(store)
    for start in range(0, len(filled), PAGE):
        page = filled[start : start + PAGE]
        damaged = filled[:start] + filler * PAGE + filled[start + PAGE :]
        survivor, copy = opened_on(damaged, home / str(start)), Store(None)
        data, lacks = export_progress(survivor)
        import_progress(copy, data)
        assert "damaged" in lacks and "damaged" in Store(survivor.folder).problem
        assert records(copy) == records(survivor)
        assert all(lost.encode() in page for lost in everything - records(copy))
        assert copy.pads() or b"Ann" in page
        assert len(survivor.due()) == 10
        (aside,) = survivor.folder.glob("progress-damaged-*")
        assert aside.read_bytes() == damaged


def test_one_changed_byte_in_a_hand_costs_that_hand_even_in_mid_transaction(filled, home):
    damaged = filled.replace(b'{"game":"game-7-"', b'{"game"!"game-7-"')
    store = opened_on(damaged, home / "copy")
    with store.transaction():
        store.save("page:a", {"n": 1})
        assert len(store.hands(-1)) == 19
    assert "19 hands, 200 answers and 1 score pad" in store.problem
    assert Store(store.folder).load("page:a").state == {"n": 1}
    store.dismiss_problem()
    assert store.problem is None
    assert import_progress(Store(None), damaged)[::5] == (19, True)


def test_no_changed_byte_breaks_a_page_or_an_export(filled, home):
    rng = random.Random(0)
    for at in (
        *range(16, 24),
        *rng.sample([at for at in range(24, len(filled)) if filled[at]], 60),
    ):
        damaged = filled[:at] + bytes([rng.randrange(256)]) + filled[at + 1 :]
        store = opened_on(damaged, home / str(at))
        statistics.leaks(store), statistics.accuracy(store), statistics.points_lost(store)
        store.add_answer(Answer("drill", "new", "queen", False))
        imported = import_progress(Store(None), export_progress(store).data)
        assert imported.hands == store.count_hands() >= 19 or "damaged" in store.problem


def test_a_pad_kept_through_a_full_disk_is_all_there_after_a_reload(open_page, disk):
    pad = open_page(ScorePadPage, ["Ann", "Bo"], Rules(target=1000))
    for hand in range(40):
        disk[:] = ["max_page_count = 1"] * (0 < hand < 39)
        form = pad.snapshot.entry.form
        for event in (Count(form, 0, "6"), Take(form, "queen", hand % 2), SaveHand(form)):
            assert pad.send(event).error is None
        assert hand != 38 or "disk is full" in pad.frame.problem
    assert pad.frame.problem is None
    assert len(open_page(ScorePadPage).page.sheet.entries) == 40
