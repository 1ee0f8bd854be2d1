"""The boundary of a page: checks each message, applies it once, stores, and only then shows."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qsl

import msgspec

from ..game import HeartsError
from ..progress.records import new_id
from .keeping import Keeper
from .page import Action, AnyPage, Download, Event, annotation, folder_of
from .protocol import Dismiss, Do, Frame, Look, Message, Shown

MAX_MESSAGES_A_SECOND = 200
MOVED_ON = "This page had moved on in another tab. Here it is as it stands."
log = logging.getLogger("hearts_tutor")


class Runner:
    def __init__(self, page: AnyPage) -> None:
        self.page = page
        self._keeper = Keeper(page)
        self._is_opened = False
        self._last_download: dict[str, Download | None] = {}
        self._arrivals: deque[float] = deque(maxlen=MAX_MESSAGES_A_SECOND)
        self.frame = Frame(0, page.key, 0, None, None, False, None, True, None, None, None)
        self._begin_frame()
        with self._guarded():
            self._keeper.catch_up()
        self._show()

    @property
    def snapshot(self) -> Any:
        return self.frame.shown and self.frame.shown.snapshot

    def receive(self, raw: object) -> Frame:
        """Answer whatever a browser sent."""
        self._begin_frame()
        with self._guarded():
            message = _read(raw, Message)
            self.frame.answers = message.id
            self._admit(message)
            if isinstance(message, Look) and self.page.is_for_one_tab and not self._is_opened:
                self._keeper.belong_to(message.tab)
            with self._keeper.change() as caught_up:
                if isinstance(message, Look):
                    self._look(message)
                elif isinstance(message, Dismiss):
                    self.page.store.dismiss_problem()
                else:
                    self.frame.download = self._do(message, caught_up)
                    self._consult_store()  # while it is open: opening it is much of a click's work
            return self._show(has_consulted=isinstance(message, Do))
        return self._show()

    def send(self, event: Event, *path: str) -> Frame:
        """Act as a browser that has seen the latest frame."""
        message = Do(new_id(), self.frame.actions, list(path), msgspec.to_builtins(event))
        return self.receive(msgspec.to_builtins(message))

    def change(self, work: Callable[[], object]) -> Frame:
        """Change the page from Python. A refusal is raised."""
        self._begin_frame()
        with self._keeper.change():
            work()
            self._keeper.count(new_id(), is_action=True)
        return self._show()

    def _look(self, message: Look) -> None:
        if message.moved or not self._is_opened:
            self._is_opened = True
            self.page.opened(dict(parse_qsl(message.search.removeprefix("?"))))

    def _do(self, message: Do, caught_up: bool) -> Download | None:
        page = self._page_at(message.path)
        if page is None or message.id in self._keeper.applied:
            return self._last_download.get(message.id)  # the frame that carried it may be lost
        event = _read(message.event, annotation(type(page).handle, "event"))
        if isinstance(event, Action) and message.seen != self._keeper.actions:
            self.frame.error = MOVED_ON if caught_up else None
            return None
        download = page.handle(event)
        self._keeper.count(message.id, isinstance(event, Action))
        self._last_download = {message.id: download}
        return download

    def _page_at(self, path: list[str]) -> AnyPage | None:
        page: AnyPage | None = self.page
        for name in path:
            page = page and page.children.get(name)
        return page

    def _admit(self, message: Message) -> None:
        now, arrivals = time.monotonic(), self._arrivals
        if len(arrivals) == arrivals.maxlen and now - arrivals[0] < 1:
            raise HeartsError("That was too much at once. Wait a moment and try again.")
        arrivals.append(now)
        page = self._page_at(message.path if isinstance(message, Do) else []) or self.page
        if len(msgspec.json.encode(message)) > page.max_message_bytes:
            limit = page.max_message_bytes // 1000
            raise HeartsError(f"That is too long: the limit here is {limit:,} kB.")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Show the learner any error, since Jupyter shows a callback's errors nowhere."""
        try:
            yield
        except HeartsError as refusal:
            self.frame.error = str(refusal)
        except Exception as failure:
            log.exception("%s failed", type(self.page).__name__)
            # Its text is for the log alone, since it might name a hidden card.
            self.frame.error = f"Sorry, something went wrong ({type(failure).__name__})."

    def _begin_frame(self) -> None:
        self.frame = msgspec.structs.replace(
            self.frame, serial=self.frame.serial + 1, error=None, answers=None, download=None
        )

    def _show(self, has_consulted: bool = False) -> Frame:
        frame, page = self.frame, self.page
        with self._guarded():
            frame.shown = _shown(page)
            frame.query = page.query() if self._is_opened else None
        if page.store.not_saving or not has_consulted:
            with self._guarded(), page.store.transaction(writes=False):
                self._consult_store()
        frame.actions, frame.is_saving = self._keeper.actions, not page.store.not_saving
        return frame

    def _consult_store(self) -> None:
        self.frame.four_colour = self.page.store.settings().get("four_colour") is True
        self.frame.problem = self.page.store.problem


def _read(raw: object, kind: Any) -> Any:
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError as fault:
        raise HeartsError(f"This page cannot do that: {fault!s:.120}.") from None


def _shown(page: AnyPage) -> Shown:
    children = {name: _shown(child) for name, child in page.children.items()}
    return Shown(folder_of(type(page)), page.snapshot(), children)
