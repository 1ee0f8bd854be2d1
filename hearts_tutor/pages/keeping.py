"""How any page survives: its state, its children's, and which events they have had."""

import logging
from typing import Any

import msgspec

from ..game import HeartsError
from .page import AnyPage, annotation

REMEMBERED_MESSAGES = 8  # a tab resends only its latest, so this serves as many tabs
log = logging.getLogger("hearts_tutor")


class State(msgspec.Struct, omit_defaults=True):
    own: Any = None
    children: dict[str, "State"] = {}


class Kept(msgspec.Struct):
    state: State = msgspec.field(default_factory=State)
    actions: int = 0
    applied: list[str] = []


class Keeper:
    """Call these inside one transaction with the event, so that all is stored or nothing."""

    def __init__(self, page: AnyPage) -> None:
        self.page, self._key = page, page.key and f"page:{page.key}"
        self.actions = 0
        self.applied: list[str] = []
        self._revision = 0
        self._stored = State(), 0

    def catch_up(self) -> bool:
        """Take up what an earlier visit or another tab stored. Whether there was anything."""
        saved = self.page.store.load(self._key) if self._key else None
        if saved is None or saved.revision == self._revision:
            return False
        self._revision = saved.revision
        try:
            kept = msgspec.convert(saved.state, Kept)
            self.actions, self.applied = kept.actions, kept.applied
            _restore(self.page, kept.state)
        except (msgspec.ValidationError, HeartsError) as fault:
            log.warning("%s starts afresh: %s", type(self.page).__name__, fault)
        self._stored = _state(self.page), self.actions
        return True

    def count(self, message: str, is_action: bool) -> None:
        self.applied = [*self.applied, message][-REMEMBERED_MESSAGES:]
        self.actions += is_action

    def keep(self) -> None:
        if self._key and (now := (_state(self.page), self.actions)) != self._stored:
            self._revision = self.page.store.save(self._key, Kept(*now, self.applied))
            self._stored = now

    def go_back(self) -> None:
        """An event failed part-way. The store has undone its half, so the page must too."""
        if self._key and _state(self.page) != self._stored[0]:
            _restore(self.page, self._stored[0])

    def distrust(self) -> None:
        """A write failed, so the page may be ahead of the store: read it again next time."""
        self._revision = -1


def _state(page: AnyPage) -> State:
    children = {name: _state(child) for name, child in page.children.items()}
    return State(msgspec.to_builtins(page.state(), str_keys=True), children)


def _restore(page: AnyPage, state: State) -> None:
    if state.own is not None:
        kind = annotation(type(page).restore, "state")
        page.restore(msgspec.convert(state.own, kind, str_keys=True))
    for name, child in page.children.items():
        _restore(child, state.children.get(name, State()))
