"""One piece of set work: its exercises or its deals, one at a time."""

from msgspec import Struct

from ...classroom.work import Results, kind_of, places
from ...coach.phrases import counted, points, sentences
from ...game import Deal, HeartsError
from ...game.text import signed
from ...progress.daily import MOON, MOON_NOTE, ranking_score
from ..exercise.page import ExercisePage
from ..page import AnyPage, Context, Page
from ..table.page import OneHandPage
from ..table.records import CLASS_PREFIX, hand_record
from .contract import GoOn, PlayedDeal, WorkSnapshot

JOIN_FIRST = "Each learner has one try at these deals, so join the class on the home page first."


class Place(Struct):
    at: int


class ClassWorkPage(Page[GoOn]):
    """The work with this id. `hearts-tutor serve` gives each a page of its own."""

    def __init__(self, context: Context, id: str) -> None:
        super().__init__(context)
        self.classroom, self.id, self.key = context.in_class(), id, f"class-work:{id}"
        self.work = self.classroom.workbook.current().get(id)
        self.size = (self.work.deals or len(self.work.items)) if self.work else 0
        self.restore(Place(len(self._results().scores)))

    def describe(self) -> str:
        return self.work.kind if self.work else "withdrawn"

    def snapshot(self) -> WorkSnapshot:
        if not self.work:
            words = "Your teacher is no longer setting this."
            return WorkSnapshot("This work is withdrawn", "", None, None, words, [])
        if not self._is_admitted():
            return WorkSnapshot(self.work.title, "", None, None, JOIN_FIRST, [])
        results, is_over = self._results(), self.at >= self.size
        noun = "deal" if self.work.deals else "exercise"
        about = sentences(
            self.size > 1 and f"{noun} {self.at + 1} of {self.size}.",
            self.work.deals and "Everyone holds these cards, with no hints and one try.",
        )
        onward = "Finish" if self.at + 1 == self.size else f"Next {noun}"
        played = zip(results.scores, results.losses, strict=True)
        return WorkSnapshot(
            title=self.work.title,
            about="" if is_over else about,
            showing=next(iter(self.children), None),
            onward=onward if self._is_step_done() else None,
            ending=self._ending(results) if is_over else None,
            played=[
                PlayedDeal(number, signed(score), f"{lost:.1f}")
                for number, (score, lost) in enumerate(played, 1)
            ],
        )

    def handle(self, event: GoOn) -> None:
        if not self._is_step_done():
            raise HeartsError("Finish this one first.")
        self.restore(Place(self.at + 1))

    def state(self) -> Place:
        return Place(self.at)

    def restore(self, state: Place) -> None:
        self.at = state.at
        is_on = self.at < self.size and self._is_admitted()
        self.children = {f"step-{self.at}": self._step()} if is_on else {}

    def _is_admitted(self) -> bool:
        """Anyone could come back as a stranger, so only those whom the teacher sees are dealt."""
        room = self.classroom
        has_deals = self.work and self.work.deals
        return not has_deals or room.is_teacher or room.roster.is_in(room.learner)

    def _step(self) -> AnyPage:
        assert self.work
        if self.work.deals:
            if not self.classroom.is_teacher:
                self.classroom.workbook.note_dealt(self.id, self.classroom.learner)
            deal, level = self.work.deal(self.at), self.work.level
            return OneHandPage(self.context, deal, level, aided=False, on_over=self._record)
        item = self.work.items[self.at]
        exercise = self.classroom.workbook.exercise(item)
        return ExercisePage(self.context, exercise, kind=kind_of(item), embedded=True)

    def _is_step_done(self) -> bool:
        step = next(iter(self.children.values()), None)
        if isinstance(step, ExercisePage):
            return step.solved
        return self.at < len(self._results().scores)

    def _results(self) -> Results:
        return self.classroom.workbook.results(self.id).get(self.classroom.learner) or Results()

    def _record(self, deal: Deal, helped: frozenset[int], moon: str | None) -> None:
        assert self.work
        game, levels = f"{CLASS_PREFIX}{self.id}-{self.at}", [self.work.level] * 3
        hand = hand_record(deal, game=game, number=0, levels=levels, moon=moon, judge=self.judge)
        self.store.add_hand(hand)
        room, score = self.classroom, ranking_score(deal, hand.scores[0])
        room.workbook.add_result(self.id, room.learner, self.at, score, hand.lost)

    def _ending(self, results: Results) -> str:
        assert self.work
        if not self.work.deals:
            return f"You have solved {'it' if self.size == 1 else f'all {self.size}'}."
        members = self.classroom.roster.nicknames()
        everyone = self.classroom.workbook.results(self.id).all().items()
        board = places(self.work, {who: each for who, each in everyone if who in members})
        total = sentences(
            f"You scored {points(results.score)}, and your choices lost {results.lost:.1f}.",
            MOON in results.scores and MOON_NOTE,
        )
        if not (place := board.get(self.classroom.learner)):
            return total
        if len(board) == 1:
            return f"{total} You are the first to finish."
        return (
            f"{total} Of {counted(len(board), 'learner')} so far, you are number {place.by_lost} "
            f"by points lost, which leaves luck out, and number {place.by_score} by score."
        )
