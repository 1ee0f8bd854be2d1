"""The course as a path, and the way to every other page."""

from ...course import LESSONS, Lesson
from ...progress.placement import lessons_skipped
from ..page import Event, Page
from .contract import HomeSnapshot, LessonRow, Welcome
from .tiles import show_tiles


class HomePage(Page[Event]):
    """What to do next, the course, and the way to every other page."""

    def describe(self) -> str:
        solved = self.store.solved()
        upcoming = _next_lesson(solved, lessons_skipped(self.store))
        title = upcoming.title if upcoming else "nothing"
        return f"{sum(_done(solved))} of {len(LESSONS)} lessons done, next: {title}"

    def snapshot(self) -> HomeSnapshot:
        solved, due = self.store.solved(), self.store.due_exercises()
        skipped = lessons_skipped(self.store)
        upcoming, done = _next_lesson(solved, skipped), sum(_done(solved))
        return HomeSnapshot(
            welcome=self._welcome(upcoming, solved, bool(skipped)),
            tiles=show_tiles(self.store),
            is_newcomer=self.store.is_new(),
            course=f"{done} of {len(LESSONS)} lessons done"
            if done
            else f"{len(LESSONS)} lessons of about ten minutes each",
            lessons=[_row(lesson, solved, due, lesson is upcoming) for lesson in LESSONS],
        )

    def _welcome(self, lesson: Lesson | None, solved: set[str], is_placed: bool) -> Welcome:
        practice = (
            "Your game is waiting at the practice table."
            if self.store.practice()
            else "Practice deals you in, with a hint whenever you want one."
        )
        if lesson is None:
            done = "You have solved every exercise" if all(_done(solved)) else "You know the course"
            words = f"{done}. Keep it fresh at the table."
            return Welcome("The course is done", "Now take on Sharp", words, None, practice, False)
        begun = not solved.isdisjoint(lesson.exercise_ids)
        start = f"{'Carry on with' if begun else 'Start'} lesson {lesson.number}"
        rest = start, practice, not is_placed and not any(_done(solved))
        if self.store.is_new() and not is_placed:
            words = "No reading first: you learn the rules as the cards fall."
            return Welcome("New to Hearts?", "Play your first hand", words, *rest)
        eyebrow = f"Lesson {lesson.number} is {'under way' if begun else 'next'}"
        return Welcome(eyebrow, lesson.title, lesson.blurb, *rest)


def _done(solved: set[str]) -> list[bool]:
    return [lesson.is_done(solved) for lesson in LESSONS]


def _next_lesson(solved: set[str], skipped: int) -> Lesson | None:
    """The first unfinished one from the furthest that is done, leaving out those placed past."""
    done = _done(solved)
    furthest = max([skipped, *(place for place in range(len(done)) if done[place])])
    order = [*range(furthest, len(done)), *range(skipped, furthest)]
    return next((LESSONS[place] for place in order if not done[place]), None)


def _row(lesson: Lesson, solved: set[str], due: set[str], is_next: bool) -> LessonRow:
    ids = lesson.exercise_ids
    return LessonRow(
        number=lesson.number,
        part=lesson.part,
        title=lesson.title,
        blurb=lesson.blurb,
        notebook=lesson.notebook,
        length=len(ids),
        solved=len(solved.intersection(ids)),
        due=len(due.intersection(ids)),
        is_next=is_next,
    )
