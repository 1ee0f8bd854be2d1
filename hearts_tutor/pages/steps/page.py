"""Keeps the place in a lesson, and says at its end how it went."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal

from ...coach.phrases import sentences
from ...course import EXERCISE_IDS
from ...progress.records import id_from
from ..page import Context, Page
from .contract import Go, Pip, StepsSnapshot

_SPOKEN = {
    "star": "right first time",
    "solved": "solved",
    "open": "not solved yet",
    "due": "due again",
}


class StepsPage(Page[Go]):
    """The web adds this to a notebook that it shows in steps. `exercises` gives each id's step."""

    def __init__(
        self, context: Context, notebook: str, count: int, exercises: Mapping[str, int]
    ) -> None:
        super().__init__(context)
        self.key, self._count = f"steps:{id_from(notebook)}", count
        self._exercises = {id: step for id, step in exercises.items() if id in EXERCISE_IDS}
        self._place: int | None = None

    def describe(self) -> str:
        return f"{self._count} steps"

    def snapshot(self) -> StepsSnapshot:
        pips = list(self._pips())
        counts = Counter(pip.standing for pip in pips)
        if not pips:
            headline, detail = "You have reached the end", ""
        elif counts["open"]:
            headline = f"{len(pips) - counts['open']} of {len(pips)} solved"
            detail = "Tap a number to go back to that exercise."
        else:
            headline = "Lesson complete"
            detail = sentences(
                counts["star"] and f"{counts['star']} of {len(pips)} right first time.",
                counts["due"] and "Those marked ↻ are due again, in Today’s practice.",
            )
        return StepsSnapshot(self._place, headline, detail, pips)

    def handle(self, event: Go) -> None:
        self.restore(event)

    def state(self) -> Go | None:
        return None if self._place is None else Go(self._place)

    def restore(self, state: Go | None) -> None:
        self._place = min(state.step, self._count - 1) if state else None

    def _pips(self) -> Iterator[Pip]:
        solved, due = self.store.solved(), self.store.due_exercises()
        firsts = self.store.first_answers()
        for number, (id, step) in enumerate(self._exercises.items(), 1):
            standing: Literal["star", "solved", "open", "due"] = "open"
            if id in solved:
                is_star = id in firsts and firsts[id].correct and not firsts[id].helped
                standing = "due" if id in due else "star" if is_star else "solved"
            yield Pip(step, standing, f"Exercise {number}, {_SPOKEN[standing]}")
