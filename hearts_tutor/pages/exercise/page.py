"""Runs exercises, and stores the answers as progress."""

from collections.abc import Callable

from ...course import EXERCISE_IDS, AnyExercise, Choice, Line, Reading, find, steps_of
from ...game import Cards, HeartsError
from ...game.codes import to_code
from ...progress import Answer
from ...progress.records import Kind
from ..page import Context, Page
from .contract import (
    AskForHelp,
    Events,
    ExerciseSnapshot,
    Give,
    GoOn,
    Pick,
    ShowMe,
    StartAgain,
    TryAgain,
    Watch,
)
from .presenter import present
from .sitting import Attempt, Place, Sitting, Verdict

_ASKS = {"card": "a card", "pass": "a pass", "reading": "a reading", "line": "several tricks"}


class ExercisePage(Page[Events]):
    """Runs exercises in order, given by id or as values: `Exercise("ducking-1")`.

    Answers are stored under `kind`, or else as the course's or as a teacher's. The `verdict` trait
    is None while a question is open. `embedded` leaves what comes next to a page round this one.
    """

    observed = ("verdict",)

    def __init__(
        self,
        context: Context,
        *exercises: AnyExercise | str | list[AnyExercise | str],
        kind: Kind | None = None,
        on_answer: Callable[[Attempt], object] | None = None,
        embedded: bool = False,
    ) -> None:
        super().__init__(context)
        listed = [one for some in exercises for one in (some if isinstance(some, list) else [some])]
        self.sitting = Sitting([_exercise(one) for one in listed], self.judge, self._record)
        self._kinds = [kind or _kind_of(one) for one in listed]
        self._on_answer, self._embedded = on_answer, embedded
        if not embedded:  # the browser sees the key, so no answer goes into it
            asked = [(one.id, to_code(steps_of(one)[0].view)) for one in self.sitting.exercises]
            self.key = context.key_for("exercise", asked, self._kinds)

    @property
    def verdict(self) -> Verdict | None:
        return self.sitting.verdict

    @property
    def solved(self) -> bool:
        return self.sitting.finished

    def describe(self) -> str:
        first, *rest = self.sitting.exercises
        if rest:
            return f"{len(rest) + 1} exercises, from {first.id:.40}"
        return f"{first.id:.30}: {_ASKS[first.kind]}, holding {steps_of(first)[0].view.hand.codes}"

    def snapshot(self) -> ExerciseSnapshot:
        id, kind = self.sitting.exercise.id, None if self._embedded else self._kind
        solved_before = bool(kind and id in self.store.solved(kind))
        standing = "Solved before" if solved_before and not self.verdict else None
        if solved_before and kind == "exercise" and id in self.store.due_exercises():
            standing = "Due again" if self.sitting.is_fresh else "Comes back in practice"
        done = self.solved or (solved_before and len(self._kinds) == 1 and self.state() is None)
        return present(self.sitting, self._label(), standing, done, not self._embedded)

    def handle(self, event: Events) -> None:
        sitting = self.sitting
        match event:
            case Give(answer):
                sitting.answer(answer)
            case AskForHelp():
                sitting.ask_for_help()
            case TryAgain():
                sitting.try_again()
            case GoOn():
                sitting.go_on()
            case StartAgain() if not self._embedded:
                sitting.start_again()
            case Pick(cards) if not sitting.verdict:
                sitting.place.picked = (sitting.step.view.legal_cards & Cards(cards[:3])).codes
            case ShowMe(showing):
                sitting.place.shows_example = showing
            case Watch(done):
                sitting.place.watched = done

    def state(self) -> Place | None:
        return None if self.sitting.place == Place() else self.sitting.place

    def restore(self, state: Place | None) -> None:
        self.sitting.resume(state or Place())

    @property
    def _kind(self) -> Kind | None:
        return self._kinds[self.sitting.place.number]

    def _label(self) -> str:
        exercise, place = self.sitting.exercise, self.sitting.place
        parts = []
        if len(self._kinds) > 1:
            parts = [f"Exercise {place.number + 1} of {len(self._kinds)}"]
        if isinstance(exercise, Line):
            parts.append(f"Card {place.step + 1} of {len(exercise.steps)}")
        return " · ".join(parts)

    def _record(self, attempt: Attempt) -> None:
        if self._kind:
            marks = attempt.correct, attempt.first_try, attempt.helped
            exercise = attempt.exercise
            self.store.add_answer(Answer(self._kind, exercise.id, exercise.theme, *marks))
        if self._kind == "teacher" and (room := self.context.classroom):
            room.workbook.keep_written(attempt.exercise)
        if self._on_answer:
            self._on_answer(attempt)


def _exercise(given: object) -> AnyExercise:
    if isinstance(given, str):
        return find(given)
    if isinstance(given, Choice | Reading | Line):
        return given
    raise HeartsError(f"{given!r:.40} is not an exercise. Give an id, or use write_exercise.")


def _kind_of(given: AnyExercise | str) -> Kind | None:
    """A teacher may use any id, so only the course's very own exercise counts as the course's."""
    if isinstance(given, str):
        return "exercise" if given in EXERCISE_IDS else None
    return "exercise" if given.id in EXERCISE_IDS and given == find(given.id) else "teacher"
