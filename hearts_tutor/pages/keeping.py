"""How any page survives: its state, its children's, and which events they have had."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, get_args

import msgspec

from ..game import HeartsError
from .page import AnyPage, annotation

REMEMBERED_MESSAGES = 8  # a tab resends only its latest, so this serves as many tabs
log = logging.getLogger("hearts_tutor")


class State(msgspec.Struct, omit_defaults=True):
    own: Any = None
    children: dict[str, State] = {}


class Kept(msgspec.Struct):
    state: State = msgspec.field(default_factory=State)
    actions: int = 0
    applied: list[str] = []


class Keeper:
    def __init__(self, page: AnyPage) -> None:
        self.page = page
        self.actions = 0
        self.applied: list[str] = []
        self._keys = [f"page:{page.key}"] if page.key else []  # read from the first, written to all
        self._revision = 0
        self._state = _state(page)  # as of the last event that did not fail
        self._stored = State(), 0

    def belong_to(self, tab: str) -> None:
        """Keep a state for this tab alone. Until it has one, it carries on from the latest."""
        self._keys.insert(0, f"tab:{self.page.context.key_for(self.page.key, tab)}")
        self._revision = 0

    def catch_up(self) -> bool:
        """Take up what an earlier visit or another tab stored. Whether there was anything."""
        saved = self.page.store.load(self._keys[0]) if self._keys else None
        if saved is None or saved.revision == self._revision:
            return False
        self._revision = saved.revision
        try:
            kept = msgspec.convert(saved.state, Kept)
            self.actions, self.applied = kept.actions, kept.applied
            _restore(self.page, kept.state)
        except (msgspec.ValidationError, HeartsError) as fault:
            log.warning("%s starts afresh: %s", type(self.page).__name__, fault)
        self._state = _state(self.page)
        self._stored = self._state, self.actions
        return True

    def count(self, message: str, is_action: bool) -> None:
        self.applied = [*self.applied, message][-REMEMBERED_MESSAGES:]
        self.actions += is_action

    @contextmanager
    def change(self) -> Iterator[bool]:
        """Store all of the block, or none and put the page back. Gives whether it caught up."""
        before = vars(self).copy()
        try:
            with self.page.store.transaction():
                caught_up = self.catch_up()
                before = vars(self).copy()
                yield caught_up
                self._keep()
        except Exception:
            vars(self).update(before)
            if _state(self.page) != self._state:
                _restore(self.page, self._state)
            raise

    def _keep(self) -> None:
        self._state = _state(self.page)
        if (now := (self._state, self.actions)) != self._stored:
            for key in reversed(self._keys):
                self._revision = self.page.store.save(key, Kept(*now, self.applied))
            self._stored = now


def _state(page: AnyPage) -> State:
    children = {name: _state(child) for name, child in page.children.items()}
    return State(msgspec.to_builtins(page.state(), str_keys=True), children)


def _restore(page: AnyPage, state: State) -> None:
    kind = annotation(type(page).restore, "state")
    if state.own is not None or type(None) in get_args(kind):
        page.restore(msgspec.convert(state.own, kind, str_keys=True))
    for name, child in page.children.items():
        _restore(child, state.children.get(name, State()))
