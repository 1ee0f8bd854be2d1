import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from hearts_tutor.progress import Answer, Conflict, Decision, Store, open_store
from hearts_tutor.progress.database import FILE_NAME
from hearts_tutor.progress.keyed import LOCAL_KINDS

DAY = 86400


def test_the_store_follows_the_environment(home):
    open_store().save_settings({"level": "sharp"})
    Store(home).save_settings({"pace": "quick"})
    assert open_store().settings() == {"level": "sharp", "pace": "quick"}


def test_a_stale_tab_is_told_and_overwrites_nothing(store, home, hand):
    store.save_practice({"moves": 1}, revision=0)
    store.save_practice({"moves": 2}, revision=1)
    other = Store(home)
    assert other.save_practice({"moves": 2}, revision=1) == 2
    with pytest.raises(Conflict) as conflict, other.transaction():
        other.add_hand(hand(1))
        other.save_practice({"moves": 9}, revision=1)
    assert conflict.value.latest.state == store.practice().state == {"moves": 2}
    assert store.count_hands() == 0


def test_tabs_that_race_from_an_empty_folder_lose_nothing(home):
    def tab(name):
        store, made = Store(home), 0
        while made < 10:
            saved = store.practice()
            moves, revision = (saved.state["moves"], saved.revision) if saved else ([], 0)
            with suppress(Conflict):
                store.save_practice({"moves": [*moves, name]}, revision)
                store.add_answer(Answer("exercise", f"{name}{made}", "ducking", True))
                made += 1
        return store.problem

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(tab, "abc")) == [None] * 3
    assert sorted(Store(home).practice().state["moves"]) == sorted("abc" * 10)
    assert len(Store(home).solved()) == 30


def test_a_kill_in_mid_write_leaves_the_last_move(store, home):
    store.save_practice({"moves": 1}, revision=0)
    size = (home / FILE_NAME).stat().st_size
    dying = """
import os
from hearts_tutor.progress import open_store
store = open_store()
with store.transaction():
    store.execute("UPDATE saved SET state = zeroblob(5000000)")  # too big to stay in the cache
    os._exit(9)
"""
    assert subprocess.run([sys.executable, "-c", dying]).returncode == 9
    assert (home / FILE_NAME).stat().st_size > size
    assert Store(home).practice().state == {"moves": 1}


def test_hands_and_games_are_listed_latest_first_and_once(store, hand):
    first, second, other = hand(1), hand(2), hand(5, game="other")
    for each in (first, second, other, second):
        store.add_hand(each)
    assert store.hands() == [other, second, first]
    assert store.hands(limit=1, offset=1, game="game") == [first]
    assert store.games() == [other, second]
    assert (store.count_hands(), store.count_games()) == (3, 2)
    assert (store.hand(first.id), store.hand("unknown")) == (first, None)


def test_a_transaction_is_all_or_nothing_and_an_inner_one_undoes_only_itself(store, hand):
    with suppress(KeyError), store.transaction():
        store.save("page:a", {"n": 1})
        store.add_hand(hand(1))
        raise KeyError
    assert (store.load("page:a"), store.count_hands()) == (None, 0)
    with store.transaction():
        store.save("practice", {"n": 1})
        with pytest.raises(Conflict), store.transaction():
            store.add_hand(hand(1))
            store.save_practice({"n": 2}, revision=7)
    assert (store.practice().state, store.count_hands()) == ({"n": 1}, 0)


def test_a_revision_shows_that_another_tab_wrote(store, home):
    assert store.revision("page:a") == 0
    seen = store.save("page:a", {"n": 1})
    Store(home).save("page:a", {"n": 1})
    assert store.revision("page:a") == seen
    Store(home).save("page:a", {"n": 2})
    assert store.revision("page:a") > seen
    store.forget("page:a")
    assert store.load("page:a") is None


def test_only_the_latest_pages_are_kept(store, monkeypatch):
    monkeypatch.setitem(LOCAL_KINDS, "page", 2)
    for number, key in enumerate(["page:a", "page:b", "pad:x", "page:a", "page:c"]):
        store.save(key, {"n": number})
    assert [saved.id for saved in store.latest("page") + store.pads()] == ["c", "a", "x"]


def test_deleting_can_be_undone_and_the_first_stays_first(store):
    store.save_first("first:daily", {"score": 20})
    for _ in range(2):
        store.delete("first:daily")
    assert store.load("first:daily") is None
    store.restore("first:daily")
    assert store.save_first("first:daily", {"score": 0}).state == {"score": 20}


def test_a_clock_that_ran_fast_reorders_nothing(store, monkeypatch):
    tomorrow = time.time() + DAY
    with monkeypatch.context() as fast:
        fast.setattr(time, "time", lambda: tomorrow)
        store.save("pad:older", {})
        store.add_answer(Answer("exercise", "ducking-1", "ducking", True, at=tomorrow))
    store.save("pad:newer", {})
    store.add_answer(Answer("exercise", "ducking-1", "ducking", False))
    assert store.pads()[0].id == "newer"
    assert store.due_exercises() == {"ducking-1"}
    assert store.first_answers()["ducking-1"].correct


def test_a_miss_comes_back_at_once_and_then_at_growing_intervals(store):
    now = time.time()
    store.add_answer(Answer("drill", "d", "ducking", False, at=now))
    store.add_answer(Answer("drill", "d", "ducking", True, first_try=False, at=now + 1))
    assert [due.item for due in store.due(now + 2)] == ["d"]
    gaps, now = [], now + 60
    for _ in range(4):
        store.add_answer(Answer("drill", "d", "ducking", True, at=now))
        (due,) = store.due(now + 400 * DAY)
        gaps.append(due.at - now)
        now = due.at
    assert DAY - 1 < gaps[0] < gaps[1] < gaps[2] < gaps[3]


def test_what_is_scheduled(store, hand):
    slips = Decision(3, "queen", mistake="own"), Decision(3, "queen", hinted=True, mistake="hint")
    store.add_hand(hand(1, *slips))
    store.add_answer(Answer("drill", "easy", "ducking", True))
    store.add_answer(Answer("drill", "nudged", "ducking", True, helped=True))
    store.add_answer(Answer("exercise", "ducking-1", "ducking", True))
    assert {due.item for due in store.due()} == {"own", "nudged"}
    assert {due.item for due in store.due(time.time() + 30 * DAY)} == {"own", "nudged", "ducking-1"}
    store.add_answer(Answer("mistake", "own", "queen", True))
    store.add_hand(hand(1, *slips))
    assert [due.item for due in store.due()] == ["nudged"]
