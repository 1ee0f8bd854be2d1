"""Today's practice: a round of questions, each run by the course's own exercise page."""

from datetime import date

from msgspec import Struct

from ...coach.phrases import sentences
from ...course import LESSONS, Reading
from ...course.drills import DRILL_THEMES
from ...game.rules import one_of
from ...progress.ratings import current_rating
from ..exercise.page import ExercisePage
from ..exercise.sitting import Attempt, Place
from ..page import Context, Page
from ..shared.themes import show_theme
from ..shared.trail import count_right, result_of, show_trail
from .contract import Again, Choose, Ending, GoOn, ShownQuestion, TodaySnapshot
from .round import Question, Round, new_round, questions_due

MIX = "mix"
WHY_DUE = {"mistake": "A mistake from your own play", "exercise": "Back from a lesson"}


class Rounds(Struct):
    """A round for each theme that was begun, so that a look at another loses nothing."""

    chosen: str
    rounds: dict[str, Round]
    places: dict[str, Place] = {}  # in the question that each was left at


class TodaysPracticePage(Page[Choose | GoOn | Again]):
    """What is due and the weakest themes, or the one `theme`. The page reads `?theme=` too."""

    def __init__(self, context: Context, theme: str | None = None) -> None:
        super().__init__(context)
        self._given = _checked(theme)
        self.key = context.key_for("today", self._given) if theme else "today"
        self._kept = Rounds(self._given, {})
        self._asking: ExercisePage | None = None
        self._begin()

    @property
    def round(self) -> Round:
        return self._kept.rounds[self._kept.chosen]

    @property
    def theme(self) -> str | None:
        return None if self._kept.chosen == MIX else self._kept.chosen

    def describe(self) -> str:
        questions = self.round.questions
        themes = dict.fromkeys(each.theme for each in questions if not each.was_due)
        return f"{sum(each.was_due for each in questions)} due, new drills on {', '.join(themes)}"

    def handle(self, event: Choose | GoOn | Again) -> None:
        match event:
            case Choose(theme):
                self._choose(_checked(theme))
            case GoOn():
                self.round.go_on()
                self._ask()
            case Again():
                self._begin()

    def opened(self, query: dict[str, str]) -> None:
        self._choose(_checked(query["theme"]) if query.get("theme") else self._given)
        is_untouched = not self.round.number and self._asking and not self._asking.state()
        if is_untouched or self.round.day not in (None, date.today()):
            self._begin()  # with whatever has fallen due since

    def query(self) -> dict[str, str]:
        return {} if self._kept.chosen == self._given else {"theme": self._kept.chosen}

    def state(self) -> Rounds:
        return self._kept

    def restore(self, state: Rounds) -> None:
        if question := state.rounds[state.chosen].question:
            question.exercise()  # one that a later release lacks is refused before anything changes
        self._kept = state
        self._ask()

    def _choose(self, theme: str) -> None:
        if theme == self._kept.chosen:
            return
        kept = self._kept
        if self._asking and not self.round.is_marked:
            kept.places[kept.chosen] = self._asking.sitting.place
        kept.chosen = theme
        left, place = kept.rounds.get(theme), kept.places.pop(theme, Place())
        if left and left.is_marked:
            left.go_on()
        if left and left.question:
            self._ask()
            self.children["question"].restore(place)
        else:
            self._begin()

    def _begin(self) -> None:
        self._kept.rounds[self._kept.chosen] = new_round(self.store, self.theme)
        self._ask()

    def _ask(self) -> None:
        self._asking, self.children = None, {}
        if question := self.round.ask(self.store):
            self._asking = self.children["question"] = ExercisePage(
                self.context,
                question.exercise(),
                kind=question.kind,
                on_answer=self._answered,
                embedded=True,
            )

    def _answered(self, attempt: Attempt) -> None:
        self.round.mark(result_of(attempt.correct, attempt.helped))

    def snapshot(self) -> TodaySnapshot:
        round, question = self.round, self.round.question
        is_newcomer = not round.number and self.store.is_new()
        return TodaySnapshot(
            trail=show_trail(round.results, round.number, len(round.questions), "Round done"),
            question=self._question(question) if question else None,
            ending=None if question else self._ending(),
            theme=self.theme,
            themes=[show_theme(theme) for theme in DRILL_THEMES],
            first_lesson=LESSONS[0].notebook if is_newcomer else None,
        )

    def _question(self, question: Question) -> ShownQuestion:
        assert self._asking
        round, exercise, solved = self.round, self._asking.sitting.exercise, self._asking.solved
        is_easy = question.kind == "counting" and exercise.difficulty <= 2 and not round.is_marked
        onward = "Finish" if round.number + 1 == len(round.questions) else "Next question"
        return ShownQuestion(
            theme=show_theme(question.theme),
            why=WHY_DUE.get(question.kind, "Back for another look") if question.was_due else "New",
            forewarning=f"Watch for this: {exercise.question}"
            if is_easy and isinstance(exercise, Reading)
            else "",
            onward=onward if round.is_marked else "Skip this one",
            solved=solved,
        )

    def _ending(self) -> Ending:
        results, rating = self.round.results, current_rating(self.store)
        nudged, due = results.count("nudged"), questions_due(self.store)
        return Ending(
            f"{count_right(results)} of {len(results)} right at the first try"
            + f", {nudged} after a nudge" * bool(nudged),
            sentences(
                rating and f"Your drill rating is {rating}.",
                "New drills are chosen so that you miss about one in five.",
                f"{due} will come back for another look."
                if due
                else "Nothing more is due. Come back tomorrow, or keep going.",
            ),
        )


def _checked(theme: str | None) -> str:
    return MIX if theme in (None, MIX) else one_of("The theme", theme, DRILL_THEMES)
