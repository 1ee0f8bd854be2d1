"""How each learner is getting on. A store is read only when it has changed."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..course import LESSONS, Lesson
from ..progress import Store, StoreError, new_id
from ..progress.database import FILE_NAME
from ..progress.records import Kind
from ..progress.standing import summary
from .work import Work, item_of, kind_of

_KINDS: tuple[Kind, ...] = "exercise", "teacher"
_SOLVED = "SELECT item, max(at) FROM answers WHERE kind = ? AND correct GROUP BY item"
_ACTIVE = "SELECT max(at) FROM hands UNION SELECT max(at) FROM answers"


class Report(msgspec.Struct, frozen=True):
    """Exercises are named by `key_of`, so that a teacher's are apart from the course's."""

    stamp: str = ""  # changes whenever the store does
    level: str = ""
    leak: str = ""
    hands: int = 0
    active_at: float | None = None
    solved: dict[str, float] = {}  # when each was last answered rightly
    first_tries: dict[str, bool] = {}  # whether it was right, with no help

    def solved_in(self, lesson: Lesson) -> int:
        return len(self.solved.keys() & _keys_in(lesson))

    def progress(self, work: Work) -> tuple[int, int]:
        """How many of its exercises are done, and out of how many. Set ones must be done afresh."""
        if work.kind == "lesson":
            lesson = lesson_of(work)
            return self.solved_in(lesson), lesson.length
        return sum(self.solved.get(key, 0) > work.at for key in _keys(work.items)), len(work.items)


class Miss(NamedTuple):
    kind: str
    item: str
    wrong: int
    answered: int


def key_of(kind: str, item: str) -> str:
    return f"{kind}:{item}"


@cache  # these are wanted for every learner, at every snapshot
def _keys(exercises: tuple[str, ...]) -> frozenset[str]:
    return frozenset(key_of(kind_of(id), item_of(id)) for id in exercises)


@cache
def _keys_in(lesson: Lesson) -> frozenset[str]:
    return _keys(lesson.exercise_ids)


@cache
def lesson_of(work: Work) -> Lesson:
    return next(lesson for lesson in LESSONS if lesson.id in work.items)


def solved_times(store: Store) -> dict[str, float]:
    return {key_of(kind, item): at for kind in _KINDS for item, at in store.rows(_SOLVED, kind)}


def most_missed(reports: Iterable[Report]) -> list[Miss]:
    """The questions that the most learners got wrong at their first try."""
    tries = Counter(pair for report in reports for pair in report.first_tries.items())
    misses = []
    for (key, right), wrong in tries.items():
        if not right:
            kind, _, item = key.partition(":")
            misses.append(Miss(kind, item, wrong, wrong + tries[key, True]))
    return sorted(misses, key=lambda miss: (-miss.wrong, miss.answered, miss.item))


class _Glance(Store):
    """Each query is a transaction of its own, so a learner's move never waits on the whole."""

    def check(self, up_to: float = 0) -> None:
        """The learner's own pages look for damage."""


class Reports:
    def __init__(self, cache: Path, folder_of: Callable[[str], Path]) -> None:
        self._cache, self._folder_of = cache, folder_of
        self._known: dict[str, Report] = {}
        self.is_behind = False
        with suppress(OSError, msgspec.DecodeError):  # it is only a cache
            self._known = msgspec.json.decode(cache.read_bytes(), type=dict[str, Report])

    def of(self, learners: Iterable[str], seconds: float = float("inf")) -> dict[str, Report]:
        """After `seconds`, the rest are given as they last were, and `is_behind` says so."""
        stamps = {learner: self._stamp(learner) for learner in learners}
        stale = [it for it in stamps if stamps[it] != self._known.get(it, Report()).stamp]
        deadline, self.is_behind = time.monotonic() + seconds, False
        for learner in stale:
            with suppress(StoreError):  # it is busy, and will be read the next time
                self._known[learner] = _report(_Glance(self._folder_of(learner)), stamps[learner])
            if time.monotonic() > deadline and learner != stale[-1]:
                self.is_behind = True
                break
        if stale:
            self._keep()
        return {learner: self._known.get(learner, Report()) for learner in stamps}

    def _stamp(self, learner: str) -> str:
        try:
            file = (self._folder_of(learner) / FILE_NAME).stat()
        except OSError:
            return ""
        return f"{file.st_mtime_ns} {file.st_size}"

    def _keep(self) -> None:
        draft = self._cache.with_suffix(f".{new_id()}")
        with suppress(OSError):
            try:
                draft.write_bytes(msgspec.json.encode(self._known))
                draft.replace(self._cache)
            finally:
                draft.unlink(missing_ok=True)


def _report(store: Store, stamp: str) -> Report:
    level, leak = summary(store)
    return Report(
        stamp=stamp,
        level=level,
        leak=leak,
        hands=store.count_hands(),
        active_at=max((at for (at,) in store.rows(_ACTIVE) if at), default=None),
        solved=solved_times(store),
        first_tries={
            key_of(kind, item): answer.correct and not answer.helped
            for kind in _KINDS
            for item, answer in store.first_answers(kind).items()
        },
    )
