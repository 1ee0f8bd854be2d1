"""What holds for every page: events count once, and nothing is lost on a reload."""

import subprocess
import sys

import ipywidgets
import msgspec
import pytest
from traitlets import TraitError

from hearts_tutor import HeartsError
from hearts_tutor.pages import FOLDERS
from hearts_tutor.pages import runner as runner_module
from hearts_tutor.pages.page import Action, Event, Page, Snapshot, annotation
from hearts_tutor.pages.progress.contract import Export
from hearts_tutor.pages.progress.page import ProgressPage
from hearts_tutor.pages.shared.forms import Fill
from hearts_tutor.progress import Answer, StoreError
from hearts_tutor.widgets import carry
from tools.frontend import every_page


class Add(Action, frozen=True):
    pass


class OpenChild(Event, frozen=True):
    pass


class Fail(Event, frozen=True):
    politely: bool


class Count(Snapshot, frozen=True):
    count: int
    typed: str
    has_child: bool


class Counter(Page):
    key = "counter"
    observed = ("count", "typed")

    def __init__(self, context):
        super().__init__(context)
        self._count, self._typed, self.queries = 0, "", []

    count = property(lambda self: self._count, lambda self, count: setattr(self, "_count", count))
    typed = property(lambda self: self._typed)

    def snapshot(self) -> Count:
        return Count(self._count, self._typed, bool(self.children))

    state = snapshot

    def restore(self, state: Count):
        self._count, self._typed = state.count, state.typed
        self.children = {"inner": Counter(self.context)} if state.has_child else {}

    def describe(self):
        return f"at {self._count}"

    def opened(self, query):
        self.queries.append(query)

    def handle(self, event: Add | Fill | OpenChild | Fail):
        match event:
            case Add():
                self._count, self._typed = self._count + 1, ""
            case Fill(value=value):
                self._typed = value
            case OpenChild():
                self.children["inner"] = Counter(self.context)
            case Fail(politely):
                self._count += 100
                self.store.add_answer(Answer("drill", "half-done", "ducking", True))
                raise HeartsError("Not that card.") if politely else KeyError("Hazel has her")


def do(event, id="1", seen=0, path=()):
    event = msgspec.to_builtins(event)
    return {"type": "Do", "id": id, "seen": seen, "path": list(path), "event": event}


def test_a_double_or_stale_action_is_dropped(open_page):
    counter = open_page(Counter)
    for id, seen in enumerate((0, 0, 1, 0)):
        frame = counter.receive(do(Add(), str(id), seen))
    assert (counter.snapshot.count, frame.actions, frame.error, frame.answers) == (2, 2, None, "3")


def test_messages_sent_again_after_a_reload_are_applied_once(open_page):
    messages = [do(Fill("name", "Ann"), "fill"), do(Add(), "add")]
    counter = open_page(Counter)
    for message in messages:
        counter.receive(message)
    reloaded = open_page(Counter)
    for message in messages:
        assert reloaded.receive(message).error is None
    assert reloaded.snapshot == Count(1, "", False)


def test_a_half_entered_form_and_a_child_survive_a_reload(open_page):
    counter = open_page(Counter)
    counter.send(Fill("name", "An"))
    counter.send(OpenChild())
    counter.send(Add(), "inner")
    shown = open_page(Counter).frame.shown
    assert shown.snapshot == Count(0, "An", True)
    assert shown.children["inner"].snapshot == Count(1, "", False)


def test_a_stale_tab_catches_up_and_does_not_act(open_page):
    first, second = open_page(Counter), open_page(Counter)
    first.send(Add())
    assert "another tab" in second.send(Add()).error
    assert second.snapshot.count == 1
    assert second.send(Add()).error is None and second.snapshot.count == 2


def test_an_event_for_a_child_that_has_gone_is_dropped(open_page):
    counter = open_page(Counter)
    assert counter.send(Add(), "inner").error is None and counter.snapshot.count == 0


def test_the_address_is_followed_when_first_shown_and_on_back(open_page):
    counter = open_page(Counter, search="?theme=queen&x=a%20b")
    for search, moved in (("?again=1", False), ("", True)):
        counter.receive({"type": "Look", "id": "2", "search": search, "moved": moved})
    assert counter.page.queries == [{"theme": "queen", "x": "a b"}, {}]


def test_a_failed_event_stores_nothing_and_an_unexpected_one_is_only_logged(open_page, caplog):
    counter = open_page(Counter)
    assert counter.send(Fail(True)).error == "Not that card."
    assert counter.send(Fail(False)).error.endswith("went wrong (KeyError).")
    assert "Hazel has her" in caplog.text
    assert counter.page.store.is_new() and counter.snapshot.count == 0
    assert counter.send(Add()).error is None and open_page(Counter).snapshot.count == 1


class Keyless(Counter):
    key = None


class Blank(Counter):
    def state(self):
        return self.snapshot() if self._count else None

    def restore(self, state: Count | None):
        super().restore(state or Count(0, "", False))


@pytest.mark.parametrize("page", [Keyless, Blank])
def test_a_page_with_nothing_stored_goes_back_too(open_page, page):
    counter = open_page(page)
    assert counter.send(Fail(True)).shown.snapshot.count == 0
    counter.send(Add())
    assert counter.send(Fail(False)).shown.snapshot.count == 1


@pytest.mark.parametrize("page", [it for it in every_page().values() if it.state is not Page.state])
def test_every_page_can_go_back_to_any_state_that_it_gives(page):
    assert annotation(page.state, "return") == annotation(page.restore, "state")


def test_an_event_that_cannot_be_stored_is_not_shown(open_page, monkeypatch):
    def refuse(*_):
        raise StoreError("Another tab is busy saving.")

    counter = open_page(Blank)
    with monkeypatch.context() as patch:
        patch.setattr(counter.page.store, "save", refuse)
        assert counter.receive(do(Add())).shown.snapshot.count == 0
    assert counter.receive(do(Add())).shown.snapshot.count == 1


def test_a_tab_follows_another_back_to_a_blank_page(open_page):
    first = open_page(Blank)
    first.send(Add())
    second = open_page(Blank)
    first.change(lambda: setattr(first.page, "count", 0))
    assert second.send(Add()).shown.snapshot.count == 0


class OwnTab(Blank):
    is_for_one_tab = True


def test_each_tab_may_have_its_own_state_and_a_new_one_starts_from_the_latest(open_page):
    first, second = open_page(OwnTab, tab="first"), open_page(OwnTab, tab="second")
    for tab in (first, first, second):
        assert tab.send(Add()).error is None
    counts = [open_page(OwnTab, tab=tab).snapshot.count for tab in ("first", "second", "third")]
    assert counts == [2, 1, 1]


def test_a_file_whose_frame_was_lost_is_sent_again(open_page):
    progress = open_page(ProgressPage)
    sent = progress.receive(do(Export())).download
    assert sent and progress.receive(do(Export())).download == sent


@pytest.mark.parametrize(
    "message",
    [None, [], "Add", {"id": 1}, do({"do": "close"}), do({"do": "Fail", "politely": "yes"})],
)
def test_a_malformed_message_changes_nothing(open_page, message):
    counter = open_page(Counter)
    assert "cannot do that" in counter.receive(message).error
    assert counter.snapshot.count == 0


def test_too_long_a_message_is_refused(open_page):
    assert "20 kB" in open_page(Counter).send(Fill("name", "x" * 20_001)).error


def test_too_many_messages_are_refused_until_a_second_has_passed(open_page, monkeypatch):
    monkeypatch.setattr(runner_module, "MAX_MESSAGES_A_SECOND", 5)
    monkeypatch.setattr(runner_module.time, "monotonic", lambda: 0)
    counter = open_page(Counter)
    errors = [counter.send(Add()).error for _ in range(5)]
    assert "too much at once" in errors[-1] and counter.snapshot.count == 4
    monkeypatch.setattr(runner_module.time, "monotonic", lambda: 1)
    assert counter.send(Add()).error is None


def test_a_widget_composes_and_its_traits_go_both_ways():
    widget, slider, heard = carry("Counter", Counter)(), ipywidgets.IntSlider(), []
    ipywidgets.VBox([widget, slider])
    ipywidgets.link((widget, "count"), (slider, "value"))
    widget.observe(lambda change: heard.append(change.new), "typed")
    widget.dispatch(Fill("name", "Bo"))
    widget.dispatch(Add())
    assert (slider.value, heard) == (1, ["Bo", ""])
    slider.value = 7
    assert widget.get_state()["_frame"]["shown"]["snapshot"]["count"] == 7
    assert repr(widget) == "Counter(at 7)"
    with pytest.raises(TraitError):
        widget.typed = "read only"


def test_widgets_share_one_bundle_and_the_browser_cannot_set_a_trait():
    first, second = (carry("Counter", Counter)() for _ in range(2))
    assert first._bundle == second._bundle and len(first._esm) < 1000
    first.set_state({"_esm": "other code"})
    assert first._esm == second._esm


def test_no_page_needs_jupyter():
    code = (
        "import sys; from hearts_tutor.pages import page_class, runner\n"
        f"for name in {list(FOLDERS)}: page_class(name)\n"
        "print({'anywidget', 'ipywidgets', 'traitlets', 'IPython', 'tornado'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_word_of_a_damaged_store_stays_until_it_is_dismissed(open_page, home):
    open_page(Counter).send(Add())
    (home / "progress.sqlite3").write_bytes(b"not a database" * 500)
    assert "damaged" in open_page(Counter).frame.problem
    assert open_page(Counter).receive({"type": "Dismiss", "id": "1"}).problem is None
    assert open_page(Counter).frame.problem is None
