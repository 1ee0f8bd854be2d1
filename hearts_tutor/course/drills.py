"""Positions mined from games between bots by tools/mine_drills.py. They are model-labelled."""

import csv
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ..coach import THEMES
from ..game import Cards, HeartsError
from ..game.codes import view_from_code
from ..game.rules import one_of
from .exercises import Choice, good_answers

# How many each theme has besides its easy ones. No hint names the expert ones, which are rarer.
MINED = dict.fromkeys(THEMES, 150) | dict.fromkeys(("planning", "keeping", "tells", "ending"), 70)
MINED_THEMES = tuple(MINED)
DRILL_THEMES = (*MINED_THEMES, "counting")  # whose drills are made from their ids


class Drill(NamedTuple):
    id: str  # "drill-", the theme, and a digest of the position
    difficulty: int
    position: str
    accept: str  # answers, separated by "/"
    tempting: str
    confirmed_loss: float  # what the tempting answer lost in the play-outs


@cache
def drills(theme: str) -> tuple[Drill, ...]:
    mined = files(__package__) / "mined" / f"{one_of('The theme', theme, MINED_THEMES)}.csv"
    _, *rows = csv.reader(mined.read_text("utf-8").splitlines())
    return tuple(
        Drill(id, int(level), position, accept, tempting, float(loss))
        for id, level, position, accept, tempting, loss in rows
    )


@cache
def retired_drills() -> dict[str, str]:
    """The position of each drill that is no longer set, since learners' schedules may name it."""
    lines = (files(__package__) / "mined" / "retired.txt").read_text("utf-8").splitlines()
    return dict(map(str.split, lines))


def find_drill(id: str) -> Choice:
    theme = next((theme for theme in MINED if id.startswith(f"drill-{theme}-")), None)
    drill = theme and next((drill for drill in drills(theme) if drill.id == id), None)
    if theme and not drill and id in retired_drills():
        view = view_from_code(retired_drills()[id])
        return Choice(id=id, theme=theme, view=view, accept=good_answers(view), difficulty=3)
    if not theme or not drill:
        raise HeartsError(f"There is no drill called “{id[:40]}”.")
    return Choice(
        id=id,
        theme=theme,
        difficulty=drill.difficulty,
        view=view_from_code(drill.position),
        accept=frozenset(map(Cards, drill.accept.split("/"))),
        tempting=Cards(drill.tempting),
    )
