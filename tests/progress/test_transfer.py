import gzip
import json

import pytest

from hearts_tutor import ScoreSheet
from hearts_tutor.progress import Answer, Decision, Store, StoreError, transfer
from hearts_tutor.progress.pads import pad_state, read_pad
from hearts_tutor.progress.transfer import Imported, export_progress, import_progress

SHEET = ScoreSheet(["Zoë", "=Bo"]).add_hand([3, 10], 0)
HEADER = {"format": "hearts-tutor-progress", "version": 1}
ANSWER = {"kind": "drill", "item": "d", "theme": "queen", "correct": True, "at": 1}


def packed(*lines):
    texts = (line if isinstance(line, str) else json.dumps(line) for line in lines)
    return gzip.compress("\n".join(texts).encode())


@pytest.fixture
def source(hand):
    store = Store(None)
    store.save_settings({"level": "sharp", "pace": "quick"})
    store.save_practice({"moves": 3}, 0, hand(1, Decision(2.5, "queen", mistake="position")))
    store.add_answer(Answer("exercise", "ducking-1", "ducking", True, at=5.0))
    store.save_pad("pad", pad_state(SHEET), 0)
    return store


def test_everything_survives_the_journey_and_a_second_import_adds_nothing(source, store):
    data = export_progress(source)
    assert import_progress(store, data) == Imported(1, 1, 1, True, False)
    assert import_progress(store, data) == Imported(0, 0, 0, False, False)
    assert export_progress(store) == data
    assert store.due() == source.due()
    assert len(store.due()) == 2


def test_importing_keeps_what_is_here(source, store, hand):
    store.save_settings({"level": "gentle"})
    store.save_practice({"moves": 0}, 0)
    store.save_practice({"moves": 8}, 1, hand(1, game="here"))
    store.add_answer(Answer("exercise", "voiding-1", "voiding", True))
    assert import_progress(store, export_progress(source)).kept_practice
    assert store.settings() == {"level": "gentle", "pace": "quick"}
    assert store.practice().state == {"moves": 8}
    assert (store.count_hands(), store.solved()) == (2, {"ducking-1", "voiding-1"})


def test_a_practice_game_that_was_only_dealt_gives_way(source, store):
    store.save_practice({"moves": 0}, 0)
    assert import_progress(store, export_progress(source)).took_practice
    assert store.practice().state == {"moves": 3}


LONGER, OTHER = SHEET.add_hand([1, 12], 0), SHEET.correct_hand(0, [4, 9], 0)


@pytest.mark.parametrize(
    ("here", "after"),
    [(SHEET.remove_hand(0), {SHEET}), (LONGER, {LONGER}), (OTHER, {OTHER, SHEET})],
)
def test_two_copies_of_a_score_pad_lose_no_hand(source, store, here, after):
    store.save_pad("pad", pad_state(here), 0)
    for _ in range(2):
        import_progress(store, export_progress(source))
    assert {read_pad(saved.state) for saved in store.pads()} == after
    assert len(store.pads()) == len(after)


BAD_PAD = pad_state(SHEET) | {"names": ["Ann", "ann"]}
REFUSED = {
    "empty": (b"", "empty"),
    "picture": (b"\x89PNG\r\n\x1a\n", "not a Hearts Tutor"),
    "other archive": (gzip.compress(b"\xff\xfe words"), "not a Hearts Tutor"),
    "other program": (packed(HEADER | {"format": "bridge"}), "not a Hearts Tutor"),
    "newer": (packed(HEADER | {"version": 2}, {"unknown": 1}), "newer"),
    "oversized": (bytes(transfer.MAX_BYTES + 1), "limit is 5 MB"),
    "endless line": (packed(HEADER, " " * 100_000), "too big"),
    "bomb": (packed(HEADER, "") + packed("{}" + " " * 40_000, "") * 1100, "too big"),
    "deep": (packed(HEADER, '{"settings": {"a": ' + "[" * 500 + "]" * 500 + "}}"), "damaged"),
    "deeper": (packed(HEADER, '{"settings": {"a": ' + "[" * 20_000), "damaged"),
    "bad time": (packed(HEADER, {"answer": ANSWER}, {"answer": ANSWER | {"at": 1e18}}), "record 2"),
    "bad kind": (packed(HEADER, {"answer": ANSWER | {"kind": "'; DROP"}}), "record 1"),
    "bad text": (packed(HEADER, {"answer": ANSWER | {"item": "\ud800"}}), "record 1"),
    "bad pad": (packed(HEADER, {"pad": {"id": "p", "at": 1, "state": BAD_PAD}}), "Two players"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(source, name):
    data, cause = REFUSED[name]
    before = export_progress(source)
    with pytest.raises(StoreError, match=cause):
        import_progress(source, data)
    assert export_progress(source) == before


def test_any_cut_or_changed_byte_is_noticed(source):
    data, store = export_progress(source), Store(None)
    for at in range(10, len(data)):  # gzip's first ten bytes say nothing of the contents
        changed = data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :]
        for damaged in (data[:at], changed):
            with pytest.raises(StoreError):
                import_progress(store, damaged)
    assert store.is_new()


def test_an_import_that_would_overfill_the_store_is_undone(source, store, monkeypatch):
    monkeypatch.setattr(transfer, "MAX_STORE_BYTES", 1000)
    with pytest.raises(StoreError, match="no room"):
        import_progress(store, export_progress(source))
    assert store.is_new()
