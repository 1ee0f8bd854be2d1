"""Forms. What is typed lives in the page's state, as text, until it is read."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from ..page import Event, Snapshot

type Text = Annotated[str, Meta(max_length=2000)]
ON = "on"  # a switch's value; off is ""


class Field(Snapshot, frozen=True):
    name: str
    label: str
    kind: Literal["switch", "menu", "number", "text"]
    value: str
    options: list[tuple[str, str]]  # a menu's values, with their words


class Fill(Event, frozen=True):
    name: Text
    value: Text


def switch(name: str, label: str, typed: Mapping[str, str]) -> Field:
    return Field(name, label, "switch", typed[name], [])


def menu(name: str, label: str, typed: Mapping[str, str], options: Mapping[str, str]) -> Field:
    return Field(name, label, "menu", typed[name], list(options.items()))


def box(
    name: str, label: str, typed: Mapping[str, str], kind: Literal["number", "text"] = "text"
) -> Field:
    return Field(name, label, kind, typed[name], [])


def as_typed(value: object) -> str:
    return ON if value is True else "" if value is False or value is None else str(value)
