import pytest

from hearts_tutor import HeartsError
from hearts_tutor.widgets import base
from hearts_tutor.widgets.base import HeartsWidget, action, event
from hearts_tutor.widgets.sources import carriers_of


class Counter(HeartsWidget):
    script = "dom.js"

    def __init__(self):
        self.count, self.queries = 0, []
        super().__init__()

    def present(self):
        return {"count": self.count}

    def describe(self):
        return f"at {self.count}"

    def opened(self, query):
        self.queries.append(query)

    @action
    def add(self, note=""):
        self.count += 1

    @event
    def fail(self, politely):
        raise HeartsError("Not that card.") if politely else KeyError("Hazel has the queen")


def send(widget, name, seen=0, **arguments):
    widget._handle_custom_msg({"id": "1", "name": name, "seen": seen, "arguments": arguments}, [])
    return widget.get_state()["_frame"]


def test_a_double_or_stale_action_is_dropped():
    counter = Counter()
    for seen in (0, 0, 1, 0):
        frame = send(counter, "add", seen)
    assert frame == {"snapshot": {"count": 2}, "error": "", "seen": 2}
    assert repr(counter) == "Counter(at 2)"


def test_the_first_message_is_safe_to_repeat():
    counter = Counter()
    for _ in range(2):
        send(counter, "hello", search="?theme=queen&x=a%20b")
    assert counter.queries == [{"theme": "queen", "x": "a b"}]


def test_errors_are_shown_and_an_unexpected_one_keeps_its_text_for_the_log(caplog):
    counter = Counter()
    assert send(counter, "fail", politely=True)["error"] == "Not that card."
    assert send(counter, "fail", politely=False)["error"].endswith("went wrong (KeyError).")
    assert "Hazel has the queen" in caplog.text
    assert send(counter, "add")["error"] == ""


@pytest.mark.parametrize("name", ["close", "present", "__init__", "nothing"])
def test_only_handlers_can_be_called(name):
    assert "does not know how" in send(Counter(), name)["error"]


@pytest.mark.parametrize("message", [None, [], "add", {"id": 1}])
def test_a_malformed_message_changes_nothing(message):
    counter = Counter()
    counter._handle_custom_msg(message, [])
    assert counter.error and counter.count == 0


def test_the_browser_cannot_set_a_trait():
    counter = Counter()
    counter.set_state({"_esm": "other code"})
    assert counter._esm != "other code"


def test_too_long_a_message_is_refused():
    frame = send(Counter(), "add", note="x" * 20_001)
    assert "20 kB" in frame["error"] and frame["snapshot"] == {"count": 0}


def test_too_many_messages_are_refused_until_a_second_has_passed(monkeypatch):
    counter, limit = Counter(), base.MAX_MESSAGES_A_SECOND
    monkeypatch.setattr(base.time, "monotonic", lambda: 0)
    for seen in range(limit + 1):
        frame = send(counter, "add", seen)
    assert "too much at once" in frame["error"] and counter.count == limit
    monkeypatch.setattr(base.time, "monotonic", lambda: 1)
    assert send(counter, "add", limit)["snapshot"] == {"count": limit + 1}


def test_widgets_share_one_copy_of_their_sources():
    assert carriers_of("felt.js") == carriers_of("felt.js")
    assert set(carriers_of("hand.js")) <= set(carriers_of("felt.js"))
