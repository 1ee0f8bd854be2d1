"""What the teacher sets, their own exercises, and the results of a set of deals."""

import secrets
import time
from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from ..course import AnyExercise, Choice, find
from ..game import Cards, Deal, HeartsError, passing_for
from ..game.codes import view_from_code
from ..progress import Store, new_id
from ..progress.records import Kind, id_from
from .shelf import Shelf
from .written import Written

MOST_SET = 50
MOST_EXERCISES = 500
_OWN, _WRITTEN = "own-", "written-"  # the ids of those made in the browser, and in a notebook


class Work(Struct, frozen=True):
    kind: Literal["lesson", "exercises", "deals"]
    title: str
    items: tuple[str, ...] = ()  # exercises; for a lesson, its id alone
    deals: int = 0
    level: str = "steady"
    seed: str = field(default_factory=secrets.token_hex)  # never sent to a browser
    at: float = field(default_factory=time.time)
    is_set: bool = True

    def deal(self, number: int) -> Deal:
        return Deal.shuffled(f"{self.seed} {number}", passing_for(number))


class OwnExercise(Struct, frozen=True):
    view: str  # its code
    theme: str
    accept: tuple[str, ...]
    question: str
    why: str
    is_kept: bool = True

    def made(self, id: str) -> Choice:
        return Choice(
            id=id,
            theme=self.theme,
            view=view_from_code(self.view),
            accept=frozenset(map(Cards, self.accept)),
            question=self.question,
            why=self.why,
        )


class Results(Struct, frozen=True):
    """One learner's first try at each deal of a set, so far."""

    scores: tuple[int, ...] = ()
    losses: tuple[float, ...] = ()

    @property
    def score(self) -> int:
        return sum(self.scores)

    @property
    def lost(self) -> float:
        return round(sum(self.losses), 1)


class Place(NamedTuple):
    """Ties share a place."""

    by_lost: int
    by_score: int


class Workbook:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._work = Shelf(store, "work", Work)
        self._exercises = Shelf(store, "exercise", OwnExercise)
        self._written = Shelf(store, "written", Written)

    def current(self) -> dict[str, Work]:
        """What is set now, the latest first."""
        found = sorted(self._work.all().items(), key=lambda pair: -pair[1].at)
        return {id: work for id, work in found if work.is_set}

    def assign(self, work: Work) -> None:
        """A lesson that is set again moves to the top. Other work gets a title of its own."""
        id = id_from(work.items) if work.kind == "lesson" else new_id()
        taken = [other.title for other_id, other in self.current().items() if other_id != id]
        if len(taken) >= MOST_SET:
            raise HeartsError(f"Only {MOST_SET} things can be set at once. Withdraw an old one.")
        titles = [work.title, *(f"{work.title} ({number})" for number in range(2, MOST_SET + 1))]
        self._work.put(id, replace(work, title=next(it for it in titles if it not in taken)))

    def withdraw(self, id: str, undo: bool = False) -> None:
        self._work.change(id, is_set=undo)

    def own_exercises(self) -> dict[str, OwnExercise]:
        return {id: own for id, own in self._exercises.all().items() if own.is_kept}

    def add_exercise(self, own: OwnExercise) -> None:
        if len(self.own_exercises()) >= MOST_EXERCISES:
            raise HeartsError(f"A class can keep {MOST_EXERCISES} exercises. Delete an old one.")
        self._exercises.put(_OWN + id_from(own.view, own.accept, own.question), own)

    def delete_exercise(self, id: str, undo: bool = False) -> None:
        """Work that has it goes on working."""
        self._exercises.change(id, is_kept=undo)

    def keep_written(self, exercise: AnyExercise) -> None:
        """Note an exercise that a learner has met in one of the teacher's notebooks."""
        if not exercise.id.startswith(_OWN):
            self._written.put(exercise.id, Written.of(exercise))

    def exercise(self, id: str) -> AnyExercise:
        if id.startswith(_WRITTEN) and (written := self._written.get(item_of(id))):
            return written.made(item_of(id))
        own = self._exercises.get(id) if id.startswith(_OWN) else None
        return own.made(id) if own else find(id)

    def results(self, work: str) -> Shelf[Results]:
        """By learner."""
        return Shelf(self._store, f"results-{work}", Results)

    def note_dealt(self, work: str, learner: str) -> None:
        """From now on the board knows of them, whether or not they finish."""
        with self._store.transaction():
            self.results(work).put(learner, self.results(work).get(learner) or Results())

    def add_result(self, work: str, learner: str, number: int, score: int, lost: float) -> None:
        """Only the first try at a deal counts."""
        with self._store.transaction():
            old = self.results(work).get(learner) or Results()
            if number == len(old.scores):
                self.results(work).put(learner, Results((*old.scores, score), (*old.losses, lost)))


def kind_of(id: str) -> Kind:
    """What the answers to this exercise are stored as."""
    return "teacher" if id.startswith((_OWN, _WRITTEN)) else "exercise"


def item_of(id: str) -> str:
    """What the answers to this exercise are stored under."""
    return id.removeprefix(_WRITTEN)


def id_of(kind: str, item: str) -> str:
    """A notebook's exercise may have any id, so the class puts a mark in front."""
    return item if kind == "exercise" or item.startswith(_OWN) else _WRITTEN + item


def places(work: Work, results: Mapping[str, Results]) -> dict[str, Place]:
    """Of those who have played every deal."""
    done = {learner: each for learner, each in results.items() if len(each.scores) == work.deals}
    losses, scores = (
        sorted(it.lost for it in done.values()),
        sorted(it.score for it in done.values()),
    )
    return {
        learner: Place(losses.index(each.lost) + 1, scores.index(each.score) + 1)
        for learner, each in done.items()
    }
