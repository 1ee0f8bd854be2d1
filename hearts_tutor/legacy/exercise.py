"""An exercise on the page: a position, a question, and what comes of each answer."""

from collections.abc import Callable

from ..activities.exercise import Attempt, Runner, Verdict
from ..coach import analyse
from ..coach.phrases import tell_passes
from ..course import LESSONS, AnyExercise, Choice, Line, Reading, find, steps_of
from ..course.checking import REAL_MISTAKE
from ..course.passes import patterns
from ..game import Cards, HeartsError
from ..progress import Answer, open_store
from ..progress.records import Kind
from .base import HeartsWidget, Snapshot, action
from .felt import codes, felt_snapshot, tricks_snapshot
from .reels import after_playing, history_reel, play_out_reel

_LESSON_IDS = {id for lesson in LESSONS for id in lesson.exercise_ids}
_ASKS = {"card": "a card", "pass": "a pass", "reading": "a reading", "line": "several tricks"}


class Exercise(HeartsWidget):
    """Runs exercises in order, given by id or as values: `Exercise("ducking-1")`.

    Answers are stored as progress under `kind`. Without one, only the course's own are stored.
    """

    script = "exercise.js"

    def __init__(
        self,
        *exercises: AnyExercise | str | list[AnyExercise | str],
        kind: Kind | None = None,
        on_answer: Callable[[Attempt], object] | None = None,
        on_finish: Callable[[], object] | None = None,
    ) -> None:
        listed = [one for some in exercises for one in (some if type(some) is list else [some])]
        self.runner = Runner([_exercise(one) for one in listed], self._record)
        self._kind, self._on_answer, self._on_finish = kind, on_answer, on_finish
        self._store_problem: str | None = None
        self._showing = 0  # tells the browser a new question from the same one, redrawn
        super().__init__()

    @action
    def answer(self, given: str) -> None:
        self.runner.answer(given)
        if self.runner.finished and self._on_finish:
            self._on_finish()

    @action
    def ask_for_help(self) -> None:
        self.runner.ask_for_help()

    @action
    def try_again(self) -> None:
        self.runner.try_again()

    @action
    def go_on(self) -> None:
        self.runner.go_on()
        self._showing += 1

    @action
    def start_again(self) -> None:
        self.runner.start_again()
        self._showing += 1

    def describe(self) -> str:
        first, *rest = self.runner.exercises
        if rest:
            return f"{len(rest) + 1} exercises, from {first.id:.40}"
        return f"{first.id:.30}: {_ASKS[first.kind]}, holding {steps_of(first)[0].view.hand.codes}"

    def present(self) -> Snapshot:
        runner, step = self.runner, self.runner.step
        reading = step if isinstance(step, Reading) else None
        watching = bool(reading and reading.watch and step.view.tricks and not runner.right)
        return {
            "showing": self._showing,
            "label": self._label(),
            "kind": step.kind,
            "question": runner.question,
            "felt": self._felt(),
            "passes": tell_passes(step.view),
            "tricks": None if watching or not step.view.tricks else tricks_snapshot(step.view),
            "watch": history_reel(step.view) if watching else None,
            "choices": list(reading.choices) if reading else None,
            "nudge": runner.nudge,
            "solution": _sent(runner.solution),
            "verdict": runner.verdict and self._verdict(runner.verdict),
            "problem": self._store_problem,
        }

    def _label(self) -> str:
        runner = self.runner
        parts = ["Your turn"]
        if runner.exercise.id in _LESSON_IDS and not self._kind:
            parts = [f"Exercise {runner.exercise.id.rpartition('-')[2]}"]
        if len(runner.exercises) > 1:
            parts = [f"Exercise {runner.number + 1} of {len(runner.exercises)}"]
        if isinstance(runner.exercise, Line):
            parts.append(f"card {runner.step_number + 1} of {len(runner.exercise.steps)}")
        return " · ".join(parts)

    def _felt(self) -> Snapshot:
        runner, step = self.runner, self.runner.step
        verdict, later = runner.verdict, runner.next_step
        if not (verdict and isinstance(verdict.answer, Cards) and step.view.play):
            return felt_snapshot(step.view, choosing=isinstance(step, Choice) and not verdict)
        if verdict.correct and later and verdict.answer[0] not in later.view.hand:
            return history_reel(later.view)[len(step.view.tricks)]["felt"]
        return after_playing(step.view, verdict.answer[0])

    def _verdict(self, verdict: Verdict) -> Snapshot:
        runner, step = self.runner, self.runner.step
        told: Snapshot = {
            "correct": verdict.correct,
            "answer": _sent(verdict.answer),
            "reason": verdict.reason,
        }
        if not verdict.correct:
            close = isinstance(step, Choice) and verdict.regret < REAL_MISTAKE
            told["headline"] = "Close, but there is better." if close else "Not this time."
            if verdict.punishment:
                told["story"] = str(verdict.punishment)
                told["reel"] = play_out_reel(verdict.punishment)
            return told
        told["headline"] = "Yes, this is the exception." if step.breaks_rule else "Yes."
        told["next"] = "Play on" if runner.next_step else None if runner.finished else "Next"
        if isinstance(step, Choice):
            told |= _other_answers(step)
        if (later := runner.next_step) and later.view.hand & verdict.answer:
            card = dict(later.view.tricks[len(step.view.tricks)])[0]
            told["story"] = f"The {card} is as good, and this hand goes on from there."
        return told

    def _record(self, attempt: Attempt) -> None:
        exercise = attempt.exercise
        if kind := self._kind or ("exercise" if exercise.id in _LESSON_IDS else None):
            store = open_store()
            marks = attempt.correct, attempt.first_try, attempt.helped
            store.add_answer(Answer(kind, exercise.id, exercise.theme, *marks))
            self._store_problem = store.problem
        if self._on_answer:
            self._on_answer(attempt)


def _exercise(given: object) -> AnyExercise:
    if isinstance(given, str):
        return find(given)
    if isinstance(given, Choice | Reading | Line):
        return given
    raise HeartsError(f"{given!r:.40} is not an exercise. Give an id, or use write_exercise.")


def _sent(answer: Cards | str | None) -> list[str] | str | None:
    return codes(answer) if isinstance(answer, Cards) else answer


def _other_answers(step: Choice) -> Snapshot:
    """Earned by a right answer: what each card gives away, or every other good pass."""
    if step.view.play is None:
        found = patterns(step.accept, step.view.hand)
        slots = [[[] if slot == step.view.hand else codes(slot) for slot in one] for one in found]
        return {"good_passes": slots}
    if step.theme == "rules":
        return {}
    return {"costs": {option.cards[0].code: option.regret for option in analyse(step.view)}}
