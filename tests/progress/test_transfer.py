import gzip
import io
import json
import zipfile

import pytest

from hearts_tutor import Deal, ScoreSheet
from hearts_tutor.game.codes import to_code
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.page import Context
from hearts_tutor.pages.practice.page import PracticePage
from hearts_tutor.pages.runner import Runner
from hearts_tutor.pages.table.contract import AskHint, Move
from hearts_tutor.progress import Answer, Decision, Store, StoreError, progress_file, transfer
from hearts_tutor.progress.pads import pad_state, read_pad
from hearts_tutor.progress.transfer import Imported, export_progress, import_progress

SHEET = ScoreSheet(["Zoë", "=Bo"]).add_hand([3, 10], 0)
HEADER = {"format": "hearts-tutor-progress", "version": 1}
ANSWER = {"kind": "drill", "item": "d", "theme": "queen", "correct": True, "at": 1}


def game(seed, passed=False, **more):
    deal = Deal.shuffled(seed)
    return {"rounds": [{"deal": to_code(deal.move(deal.hands[0][:3]) if passed else deal)} | more]}


DEALT, PLAYED, OTHER_GAME = game(1), game(2, passed=True), game(3, passed=True)


def packed(*lines):
    texts = (line if isinstance(line, str) else json.dumps(line) for line in lines)
    return gzip.compress("\n".join(texts).encode())


@pytest.fixture
def source(hand):
    store = Store(None)
    store.save_settings({"level": "sharp", "pace": "quick"})
    store.save_practice(PLAYED, 0)
    store.add_hand(hand(1, Decision(2.5, "queen", mistake="position")))
    store.add_answer(Answer("exercise", "ducking-1", "ducking", True, at=5.0))
    store.save_pad("pad", pad_state(SHEET), 0)
    return store


def test_everything_survives_the_journey_and_a_second_import_adds_nothing(source, store):
    data = export_progress(source).data
    assert import_progress(store, data) == Imported(1, 1, 1, True, False)
    assert import_progress(store, data) == Imported(0, 0, 0, False, False)
    assert export_progress(store).data == data
    assert store.due() == source.due()
    assert len(store.due()) == 2


def test_importing_keeps_what_is_here(source, store, hand):
    store.save_settings({"level": "gentle"})
    store.save_practice(DEALT, 0)
    store.save_practice(OTHER_GAME, 1)
    store.add_hand(hand(1, game="here"))
    store.add_answer(Answer("exercise", "voiding-1", "voiding", True))
    assert import_progress(store, export_progress(source).data).kept_practice
    assert store.settings() == {"level": "gentle", "pace": "quick"}
    assert store.practice().state == OTHER_GAME
    assert (store.count_hands(), store.solved()) == (2, {"ducking-1", "voiding-1"})


def test_a_practice_game_that_was_only_dealt_gives_way(source, store):
    store.save_practice(DEALT, 0)
    store.save_practice(game(1, hinted=[0]), 1)
    assert import_progress(store, export_progress(source).data).took_practice
    assert store.practice().state == PLAYED


LONGER, OTHER = SHEET.add_hand([1, 12], 0), SHEET.correct_hand(0, [4, 9], 0)


@pytest.mark.parametrize(
    ("here", "after"),
    [(SHEET.remove_hand(0), {SHEET}), (LONGER, {LONGER}), (OTHER, {OTHER, SHEET})],
)
def test_two_copies_of_a_score_pad_lose_no_hand(source, store, here, after):
    store.save_pad("pad", pad_state(here), 0)
    for _ in range(2):
        import_progress(store, export_progress(source).data)
    assert {read_pad(saved.state) for saved in store.pads()} == after
    assert len(store.pads()) == len(after)


BAD_PAD = pad_state(SHEET) | {"names": ["Ann", "ann"]}
REFUSED = {
    "empty": (b"", "empty"),
    "picture": (b"\x89PNG\r\n\x1a\n", "no Hearts Tutor"),
    "other archive": (gzip.compress(b"\xff\xfe words"), "no Hearts Tutor"),
    "other program": (packed(HEADER | {"format": "bridge"}), "no Hearts Tutor"),
    "newer": (packed(HEADER | {"version": 3}, {"unknown": 1}), "newer"),
    "oversized": (bytes(transfer.MAX_BYTES + 1), "limit is 5 MB"),
    "endless line": (packed(HEADER, " " * 100_000), "too big"),
    "bomb": (packed(HEADER, "") + packed("{}" + " " * 40_000, "") * 1600, "too big"),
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
    before = export_progress(source).data
    with pytest.raises(StoreError, match=cause):
        import_progress(source, data)
    assert export_progress(source).data == before


def test_any_cut_or_changed_byte_is_noticed(source):
    data, store = export_progress(source).data, Store(None)
    for at in range(10, len(data)):  # gzip's first ten bytes say nothing of the contents
        changed = data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :]
        for damaged in (data[:at], changed):
            with pytest.raises(StoreError):
                import_progress(store, damaged)
    assert store.is_new()


def test_an_import_that_would_overfill_the_store_is_undone(source, store, monkeypatch):
    monkeypatch.setattr(transfer, "MAX_STORE_BYTES", 1000)
    with pytest.raises(StoreError, match="no room"):
        import_progress(store, export_progress(source).data)
    assert store.is_new()


def zipped(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("backup/progress.hearts", content)
        archive.writestr("__MACOSX/backup/._progress.hearts", b"fork")
    return file.getvalue()


FORMS = {
    "unzipped": lambda export, store: gzip.decompress(export),
    "notepad": lambda export, store: (
        b"\xef\xbb\xbf" + gzip.decompress(export).replace(b"\n", b"\r\n")
    ),
    "zipped": lambda export, store: zipped(export),
    "store": lambda export, store: store,
    "zipped store": lambda export, store: zipped(store),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_is_taken_in_the_forms_that_people_bring(source, store, home, form):
    export, other = export_progress(source).data, Store(None)
    import_progress(store, export)
    store.save("page:ask", {"hand": "QS"})
    data = FORMS[form](export, (home / "progress.sqlite3").read_bytes())
    assert import_progress(other, data) == Imported(1, 1, 1, True, False)
    assert export_progress(other) == (export, "")


def test_drafts_stay_behind_and_the_earlier_first_result_wins(source, store):
    for key in ("page:ask", "first:daily", "rating:me", "class:joined"):
        source.save(key, {"from": "file"})
    for key in ("first:daily", "rating:me"):
        store.save(key, {"from": "here"})
    import_progress(store, export_progress(source).data)
    kept = [store.load(key).state["from"] for key in ("first:daily", "rating:me", "class:joined")]
    assert (kept, store.load("page:ask")) == (["file", "here", "file"], None)


@pytest.mark.parametrize("limit", [("MAX_RECORDS", 30), ("MAX_UNPACKED_BYTES", 4000)])
def test_an_export_over_the_limits_keeps_the_newest_says_so_and_imports(source, monkeypatch, limit):
    monkeypatch.setattr(progress_file, *limit)
    source.add_answers(Answer("drill", f"d{at}", "queen", True, at=at) for at in range(10, 60))
    source.save("pad:broken", BAD_PAD)
    (data, lacks), store = export_progress(source), Store(None)
    imported = import_progress(store, data)
    assert f"oldest {52 - imported.answers} hands and answers" in lacks
    assert "1 of your saved games" in lacks
    assert imported.pads == 1 and "d59" in store.solved("drill")


def test_an_imported_game_replaces_one_in_which_only_hint_was_pressed(open_page, home):
    elsewhere = Runner(PracticePage(Context(Store(None), shipped_judge())))
    passed = elsewhere.snapshot.felt.hand.cards[:3]
    elsewhere.send(Move(passed))
    open_page(PracticePage).send(AskHint())
    assert import_progress(Store(home), export_progress(elsewhere.page.store).data).took_practice
    assert open_page(PracticePage).page.view.passed.codes.split() == passed
