"""The class in words: its learners, their hardest questions, and the work that is set."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from ...classroom.reports import Miss, Report, most_missed
from ...classroom.work import Results, Work, Workbook, id_of, places
from ...coach.phrases import counted, listed, sentences
from ...course import LESSONS, steps_of
from ...game import HeartsError
from ...game.text import signed
from ...progress.daily import MOON, MOON_NOTE
from ..shared.felt import codes
from .contract import (
    Board,
    BoardRow,
    LearnerRow,
    LessonColumn,
    MissedQuestion,
    Question,
    SetWork,
)

MOST_QUESTIONS = 12
MOST_NAMED = 12
ABOUT_LOST = "Points lost is what choices gave up against the best ones, so luck is left out."
_SOURCES = {
    id: f"{lesson.title} {number}"
    for lesson in LESSONS
    for number, id in enumerate(lesson.exercise_ids, 1)
}


@dataclass(frozen=True)
class Overview:
    nicknames: Mapping[str, str]
    reports: Mapping[str, Report]
    workbook: Workbook

    @cached_property
    def rows(self) -> list[LearnerRow]:
        rows = []
        for learner, report in self.reports.items():
            solved = [report.solved_in(lesson) for lesson in LESSONS]
            done = sum(
                count == lesson.length for count, lesson in zip(solved, LESSONS, strict=True)
            )
            about = f"{counted(done, 'lesson')} done", report.level, report.leak, _when(report)
            rows.append(LearnerRow(learner, self.nicknames[learner], solved, *about))
        return rows

    def lessons(self) -> list[LessonColumn]:
        return [
            LessonColumn(
                it.number,
                it.title,
                it.length,
                sum(row.solved[at] == it.length for row in self.rows),
            )
            for at, it in enumerate(LESSONS)
        ]

    def facts(self, learner: str) -> list[str]:
        report = self.reports[learner]
        facts = [f"{counted(report.hands, 'hand')} played"]
        for id, work in self.workbook.current().items():
            done, size = self._progress(id, work, [learner])[learner]
            facts.append(f"{work.title}: {'done' if done == size else f'{done} of {size}'}")
        return facts

    @cached_property
    def missed(self) -> list[MissedQuestion]:
        return [
            MissedQuestion(
                self._asked(miss),
                round(miss.wrong / miss.answered, 2),
                f"{miss.wrong} of {miss.answered} got it wrong",
            )
            for miss in most_missed(self.reports.values())[:MOST_QUESTIONS]
        ]

    def _asked(self, miss: Miss) -> Question:
        try:
            return self.question(id_of(miss.kind, miss.item))
        except HeartsError:
            return Question("", "Not seen lately", f"The exercise “{miss.item:.40}”", [])

    def question(self, id: str) -> Question:
        step = steps_of(self.workbook.exercise(id))[0]
        source = _SOURCES.get(id, "Your own")
        return Question(id, source, step.asks, codes(step.view.hand))

    def set_work(self, id: str, work: Work) -> SetWork:
        progress = self._progress(id, work, self.reports)
        waiting = [self.nicknames[who] for who, (done, size) in progress.items() if done < size]
        done, everyone = len(progress) - len(waiting), len(progress)
        about = {
            "lesson": "A lesson",
            "exercises": counted(len(work.items), "exercise"),
            "deals": f"{counted(work.deals, 'deal')} against {work.level.title()}",
        }
        return SetWork(
            id=id,
            title=work.title,
            about=about[work.kind],
            share=round(done / max(everyone, 1), 2),
            tally=f"{done} of {everyone} done",
            waiting_for=f"Still to finish: {_some_of(waiting)}." if waiting else "",
            has_board=work.kind == "deals",
        )

    def board(self, id: str, work: Work) -> Board:
        everyone = self.workbook.results(id).all()
        results = {who: everyone[who] for who in self.nicknames if who in everyone}
        ranked = places(work, results)
        rows = [
            BoardRow(
                self.nicknames[who],
                by_lost,
                f"{results[who].lost:.1f}",
                by_score,
                signed(results[who].score),
            )
            for who, (by_lost, by_score) in sorted(ranked.items(), key=lambda pair: pair[1])
        ]
        playing = [self.nicknames[who] for who in results if who not in ranked]
        gone = len(everyone) - len(results)
        return Board(
            work.title,
            rows,
            sentences(
                playing and f"Still playing: {_some_of(playing)}.",
                gone and f"{counted(gone, 'learner')} saw these cards and then left the class.",
                any(MOON in results[who].scores for who in ranked) and MOON_NOTE,
                ABOUT_LOST,
            ),
        )

    def _progress(self, id: str, work: Work, among: Collection[str]) -> dict[str, tuple[int, int]]:
        if work.kind != "deals":
            return {who: self.reports[who].progress(work) for who in among}
        shelf = self.workbook.results(id)
        results = shelf.all() if len(among) > 1 else {who: shelf.get(who) for who in among}
        return {who: (len((results.get(who) or Results()).scores), work.deals) for who in among}


def _some_of(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{rest} more"] if rest > 0 else names)


def _when(report: Report) -> str:
    if report.active_at is None:
        return "Not started"
    days = max(0, (date.today() - date.fromtimestamp(report.active_at)).days)
    return {0: "Today", 1: "Yesterday"}.get(days, f"{days} days ago")
