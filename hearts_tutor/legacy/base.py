"""The base of every widget: Python sends a snapshot, and the browser emits named events."""

import json
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, TypeAlias, TypeVar
from urllib.parse import parse_qsl

import anywidget
import traitlets

from ..game import HeartsError
from .sources import carriers_of, read

Snapshot: TypeAlias = dict[str, Any]
Handler = TypeVar("Handler", bound=Callable[..., Any])

MAX_MESSAGES_A_SECOND = 200
log = logging.getLogger("hearts_tutor")


def event(handler: Handler) -> Handler:
    """Let the browser call this method at any time. It must be safe to repeat."""
    vars(handler)["is_action"] = False
    return handler


def action(handler: Handler) -> Handler:
    """Let the browser call this method, but only once it has seen the last action's result."""
    vars(handler)["is_action"] = True
    return handler


class HeartsWidget(anywidget.AnyWidget):
    """Subclasses name a `script` in static/, and define `present`, `describe` and handlers."""

    script: ClassVar[str]
    waits_for_query: ClassVar[bool] = False
    max_message_bytes: ClassVar[int] = 20_000

    _esm = read("loader.js")
    _sources = traitlets.Dict().tag(sync=True)
    _frame = traitlets.Dict().tag(sync=True)

    def __init__(self) -> None:
        self.snapshot: Snapshot = {}
        self.error = ""
        self._actions_done = 0
        self._is_opened = False
        self._arrivals: deque[float] = deque(maxlen=MAX_MESSAGES_A_SECOND)
        if not self.waits_for_query:
            self.snapshot = self.present()
        sources = {"script": self.script, "carriers": carriers_of("shell.js", self.script)}
        super().__init__(_sources=sources, _frame=self._next_frame())
        self.on_msg(self._receive)

    def present(self) -> Snapshot:
        """All that the browser may know. Hidden cards and answers stay out of it."""
        raise NotImplementedError

    def describe(self) -> str:
        """A few stable, checkable words for the repr."""
        raise NotImplementedError

    def opened(self, query: dict[str, str]) -> None:
        """Called once, with the page's query, when the widget is first shown."""

    def refresh(self) -> None:
        """Send the browser a new snapshot."""
        if self._is_opened or not self.waits_for_query:
            with self.guarded():
                self.snapshot = self.present()
        self._frame = self._next_frame()

    def dispatch(self, name: str, /, **arguments: Any) -> Any:
        """Run a handler as if the browser had asked, and return its answer."""
        self.error, answer = "", None
        with self.guarded():
            handler = self._handler(name)
            self._actions_done += vars(handler)["is_action"]
            answer = handler(self, **arguments)
        self.refresh()
        return answer

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Show the learner any error, since Jupyter shows a callback's errors nowhere."""
        try:
            yield
        except HeartsError as refusal:
            self.error = str(refusal)
        except Exception as failure:
            log.exception("%s failed", type(self).__name__)
            # Its text is for the log alone, since it might name a hidden card.
            self.error = f"Sorry, something went wrong ({type(failure).__name__})."

    @event
    def hello(self, search: str = "") -> None:
        if not self._is_opened:
            self._is_opened = True
            self.opened(dict(parse_qsl(search.removeprefix("?"))))

    def _handler(self, name: str) -> Callable[..., Any]:
        handler: Callable[..., Any] | None = getattr(type(self), name, None)
        if handler is None or not hasattr(handler, "is_action"):
            raise HeartsError(f"This page does not know how to “{name:.40}”.")
        return handler

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        reply = {"id": None, "answer": None}
        with self.guarded():
            reply["id"] = message["id"]
            self._admit(message)
            is_stale = message["seen"] != self._actions_done
            if not (is_stale and vars(self._handler(message["name"]))["is_action"]):
                reply["answer"] = self.dispatch(message["name"], **message["arguments"])
        self._frame = self._next_frame()
        self.send(reply)

    def _admit(self, message: object) -> None:
        now, arrivals = time.monotonic(), self._arrivals
        if len(arrivals) == arrivals.maxlen and now - arrivals[0] < 1:
            raise HeartsError("That was too much at once. Wait a moment and try again.")
        arrivals.append(now)
        if len(json.dumps(message)) > self.max_message_bytes:
            limit = self.max_message_bytes // 1000
            raise HeartsError(f"That is too long: the limit here is {limit:,} kB.")

    def _next_frame(self) -> Snapshot:
        return {"snapshot": self.snapshot, "error": self.error, "seen": self._actions_done}

    def set_state(self, sync_data: object) -> None:
        """The browser speaks through events alone: it may not set a trait."""

    def close(self) -> None:
        if self.comm:
            self.layout.close()  # ipywidgets leaves it open, and it keeps the whole view in memory
        super().close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.describe()})"
