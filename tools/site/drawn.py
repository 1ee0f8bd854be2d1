"""Runs a notebook at build time, for its pictures and for each page's first frame."""

import ast
import time
from dataclasses import dataclass, field
from typing import Any

import msgspec
import time_machine

from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.page import Context, Page
from hearts_tutor.pages.runner import Runner
from hearts_tutor.progress import Store
from hearts_tutor.site.cells import Cells, Outcome

DEALS = 12  # how many first deals there are to choose among
ANOTHER_DAY = 40 * 24 * 3600
LOOK = {"type": "Look", "id": "built", "search": "", "moved": False}
BLANK = {"shown": None, "query": None, "answers": None}

type Seeds = dict[str, Any]


@dataclass
class Guess:
    """A first frame, and what must be stored for Python to agree with it."""

    frame: dict[str, Any]
    seeds: Seeds = field(default_factory=dict)


@dataclass
class Slot:
    """Where a page is shown. `guesses` is empty if its frame depends on the day."""

    cell: int
    place: int
    blank: dict[str, Any]
    guesses: list[Guess]


class Visit:
    """A newcomer's."""

    def __init__(self, name: str, cells: list[str], seeds: Seeds | None = None) -> None:
        store = Store(None)
        for key, state in (seeds or {}).items():
            store.save(key, state)
        runner = Cells(Context(store, shipped_judge(), name))
        self.outcomes = [runner.run(source) for source in cells]
        self.frames = {
            (cell, place): msgspec.to_builtins(Runner(page).receive(LOOK))
            for cell, outcome in enumerate(self.outcomes)
            for place, page in enumerate(outcome.pages)
        }
        rows = store.rows("SELECT kind, id, state FROM saved")
        self.seeds = {f"{kind}:{id}": msgspec.json.decode(state) for kind, id, state in rows}


@dataclass
class Drawn:
    name: str
    outcomes: list[Outcome]
    cells: list[str]  # those that the browser must run, and "" for each other
    slots: list[Slot]

    def for_browser(self) -> dict[str, Any]:
        return {"name": self.name, "cells": self.cells, "slots": msgspec.to_builtins(self.slots)}


def draw(name: str, sources: list[str]) -> Drawn:
    first = Visit(name, sources)
    last = max((cell for cell, _ in first.frames), default=-1)
    cells = [
        "" if _is_only_a_picture(source, outcome) else source
        for source, outcome in zip(sources[: last + 1], first.outcomes, strict=False)
    ]
    later = _on_another_day(name, cells)
    slots = [
        Slot(*at, frame | BLANK, [Guess(frame)] * (frame == later.frames.get(at)))
        for at, frame in first.frames.items()
    ]
    is_random = len(slots) == 1 and not slots[0].guesses
    if is_random and _on_another_day(name, cells, first.seeds).frames == first.frames:
        visits = [Visit(name, cells) for _ in range(DEALS)]
        slots[0].guesses = [Guess(*visit.frames.values(), visit.seeds) for visit in visits]
    return Drawn(name, first.outcomes, cells, slots)


def _on_another_day(name: str, cells: list[str], seeds: Seeds | None = None) -> Visit:
    with time_machine.travel(time.time() + ANOTHER_DAY):
        return Visit(name, cells, seeds)


def _is_only_a_picture(source: str, outcome: Outcome) -> bool:
    if outcome.failure or len(outcome.shown) != 1 or isinstance(outcome.shown[0], Page):
        return False
    is_one_expression = [type(each) for each in ast.parse(source).body] == [ast.Expr]
    return is_one_expression and hasattr(outcome.shown[0], "_repr_html_")
