"""The progress page: the learner's standing, charts, the worst leak, and the progress file."""

from datetime import date
from statistics import fmean

from ...coach.phrases import counted, listed, percent, sentences
from ...course import LESSONS
from ...progress import StoreError, statistics, transfer
from ...progress.ladder import ladder
from ...progress.ratings import current_rating
from ...progress.standing import SPREADS
from ..page import Context, Download, Page
from ..shared.themes import show_theme
from .contract import (
    Accuracy,
    Export,
    Figure,
    Import,
    Point,
    ProgressSnapshot,
    Report,
    ShownFile,
    ShownLeak,
)
from .standing import show_standing

MOST_LEAKS = 6


class ProgressPage(Page[Export | Import]):
    """Where the learner stands, where their points go, and a copy to keep."""

    max_message_bytes = transfer.MAX_BYTES * 4 // 3 + 1000  # as base64

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._report: Report | None = None

    def describe(self) -> str:
        themes = len(statistics.accuracy(self.store))
        return f"{self.store.count_hands()} hands, answers on {themes} themes"

    def handle(self, event: Export | Import) -> Download | None:
        match event:
            case Export():
                data, lacks = transfer.export_progress(self.store)
                saved = sentences("The file is in your downloads.", lacks)
                self._report = Report("hint" if lacks else "good", saved)
                return Download(f"hearts-tutor-{date.today()}.hearts", data)
            case Import(content):
                try:
                    self._report = _report(transfer.import_progress(self.store, content))
                except StoreError as refusal:
                    self._report = _refused(str(refusal))
                return None

    def snapshot(self) -> ProgressSnapshot:
        store, solved = self.store, self.store.solved()
        leaks, recent = statistics.leaks(store)
        done = sum(lesson.is_done(solved) for lesson in LESSONS)
        hands, (rating, about_rating) = store.count_hands(), self._rating()
        return ProgressSnapshot(
            standing=show_standing(store),
            figures=[
                Figure(f"{done} of {len(LESSONS)}", "lessons done"),
                Figure(f"{hands:,}", "hand played" if hands == 1 else "hands played"),
                Figure(rating, "drill rating"),
            ],
            lost=[
                Point(run.at, run.mean, f"{run.mean:.1f} over {counted(run.size, 'hand')}")
                for run in statistics.points_lost(store)
            ],
            leaks=[_leak(leak, leaks[0]) for leak in leaks[:MOST_LEAKS]],
            about_leaks=_about_leaks(bool(leaks), recent) if recent else None,
            accuracy=[self._accuracy(*each) for each in statistics.accuracy(store).items()],
            about_rating=about_rating,
            first_lesson=LESSONS[0].notebook,
            file=ShownFile(transfer.MAX_BYTES, _refused(transfer.TOO_BIG).text, self._report),
        )

    def _rating(self) -> tuple[str, str | None]:
        if (yours := current_rating(self.store)) is None:
            return "–", None
        rated = [(name, level.rating) for name, level in ladder().levels.items() if level.rating]
        return str(yours), (
            f"Your drill rating is {yours}, give or take {round(SPREADS * yours.doubt, -1):.0f}. "
            "On the same drills, "
            f"{listed(f'{name.title()} rates {round(rating, -1)}' for name, rating in rated)}."
        )

    def _accuracy(self, theme: str, runs: list[statistics.Run]) -> Accuracy:
        lately = statistics.recent_results(self.store, theme)
        span = f"of your last {len(lately)} answers" if len(lately) > 1 else "from one answer"
        figure = Figure(percent(fmean(lately)), span)
        points = [
            Point(run.at, 100 * run.mean, f"{percent(run.mean)} of {counted(run.size, 'answer')}")
            for run in runs
        ]
        return Accuracy(show_theme(theme), figure, points)


def _leak(leak: statistics.Leak, worst: statistics.Leak) -> ShownLeak:
    words = (
        f"It costs you {leak.points:.1f} points a hand. "
        f"You gave points away in {leak.missed} of {counted(leak.choices, 'such choice')}."
    )
    share = leak.points / worst.points
    return ShownLeak(leak.name, f"{leak.points:.2f}", share, words, show_theme(leak.theme))


def _about_leaks(any_lost: bool, hands: int) -> str:
    span = "in your last hand" if hands == 1 else f"over your last {hands} hands"
    if any_lost:
        return f"Points lost a hand, by the technique that was called for, {span}."
    return f"You gave nothing away {span}."


def _refused(cause: str) -> Report:
    return Report("bad", f"{cause} Nothing was changed.")


def _report(imported: transfer.Imported) -> Report:
    counts = {"hand": imported.hands, "answer": imported.answers, "score pad": imported.pads}
    added = [counted(count, noun) for noun, count in counts.items() if count]
    added += ["your Practice game"] * imported.took_practice
    text = sentences(
        imported.damaged and "That file is damaged, so only a part of it could be read.",
        f"Added {listed(added)}." if added else "There were no new hands or answers to add.",
        imported.kept_practice
        and "The Practice game in play here was kept, rather than the file’s.",
    )
    return Report("hint" if imported.damaged else "good", text)
