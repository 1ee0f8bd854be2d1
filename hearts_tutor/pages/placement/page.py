"""Ten questions that find the lesson at which a player should start."""

import random
from itertools import filterfalse

from ...course import LESSONS, PARTS, lesson_for
from ...course.counting import counting_id
from ...course.drills import MINED_THEMES, Drill, drills
from ...game.codes import view_from_code
from ...progress import placement
from ...progress.plan import kind_of
from ..exercise.page import ExercisePage
from ..exercise.sitting import Attempt
from ..page import Context, Page
from ..shared.trail import result_of, show_trail
from ..today.round import Question, Round
from .contract import Again, GoOn, Link, Placed, PlacementSnapshot

TELLING = 3  # the difficulty that a lesson's rule of thumb solves, and a beginner's habits do not
TELLING_OF_EXPERTS = 4  # where the rules of thumb fail


class PlacementPage(Page[GoOn | Again]):
    """Finds where in the course someone who knows the rules should start."""

    key = "placement"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._begin()

    def describe(self) -> str:
        return f"{len(self.round.results)} of {placement.LENGTH} questions answered"

    def handle(self, event: GoOn | Again) -> None:
        if isinstance(event, Again):
            self._begin()
        elif self.round.question:
            self.round.mark("skipped")
            if len(self.round.questions) < placement.LENGTH:
                self.round.questions.append(self._question())
            else:
                placement.save_placement(self.store, placement.last_known(self._answers))
            self.round.go_on()
            self.restore(self.round)

    def state(self) -> Round:
        return self.round

    def restore(self, state: Round) -> None:
        self.children = {"question": self._asking(state.question)} if state.question else {}
        self.round = state

    def _begin(self) -> None:
        self.round = Round([])
        self.round.questions.append(self._question())
        self.restore(self.round)

    def _asking(self, question: Question) -> ExercisePage:
        def mark(attempt: Attempt) -> None:
            self.round.mark(result_of(attempt.correct, attempt.helped))

        exercise = question.exercise()
        return ExercisePage(
            self.context, exercise, kind=question.kind, on_answer=mark, embedded=True
        )

    @property
    def _answers(self) -> placement.Answers:
        marked = zip(self.round.questions, self.round.results, strict=False)
        return [(question.theme, result == "right") for question, result in marked]

    def _question(self) -> Question:
        theme = placement.next_theme(self._answers)
        met = {*self.store.last_tried(kind_of(theme)), *(one.item for one in self.round.questions)}
        rng = random.Random(len(met))
        if theme not in MINED_THEMES:
            return Question("counting", theme, counting_id(2, int(rng.random() * 10**9)))
        telling = TELLING_OF_EXPERTS if lesson_for(theme).part == PARTS[-1] else TELLING
        fitting = sorted(
            drills(theme),
            key=lambda drill: (drill.id in met, abs(drill.difficulty - telling), rng.random()),
        )
        drill = next(filterfalse(_is_guessable, fitting), fitting[0])
        return Question("drill", theme, drill.id)

    def snapshot(self) -> PlacementSnapshot:
        round = self.round
        onward = "See my lesson" if round.number + 1 == placement.LENGTH else "Next question"
        return PlacementSnapshot(
            trail=show_trail(round.results, round.number, placement.LENGTH, "All done"),
            onward=onward if round.is_marked else "I’m not sure",
            is_marked=round.is_marked,
            placed=None if round.question else self._placed(),
        )

    def _placed(self) -> Placed:
        skipped = LESSONS.index(placement.last_known(self._answers)) + 1
        missed = {lesson_for(theme) for theme, right in self._answers if not right}
        if skipped == LESSONS.index(placement.TESTED[0]):  # the rules were only taken on trust
            missed = set(LESSONS)
        also = [Link(one.title, one.notebook) for one in LESSONS[:skipped] if one in missed]
        if skipped == len(LESSONS):
            words = "You seem to know what the course teaches, so test it at the table."
            return Placed("Take on Sharp", words, Link("Play a hand", "practice.ipynb"), also)
        lesson = LESSONS[skipped]
        return Placed(
            title=f"Start at lesson {lesson.number}: {lesson.title}",
            words=f"{lesson.blurb} Ten questions give only a rough idea, so every lesson stays "
            "open to you.",
            start=Link(f"Start lesson {lesson.number}", lesson.notebook),
            also=also,
        )


def _is_guessable(drill: Drill) -> bool:
    view = view_from_code(drill.position)
    return bool(view.play) and 3 * len(drill.accept.split("/")) > len(view.legal_cards)
