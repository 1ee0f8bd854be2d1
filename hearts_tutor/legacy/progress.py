"""The progress page: charts, the worst leak, and the progress file."""

import base64
from statistics import fmean

from ..course import LESSONS, lesson_for
from ..progress import StoreError, open_store, statistics, transfer
from ..progress.plan import DRILL_THEMES
from .base import HeartsWidget, Snapshot, event

MOST_LEAKS = 8


class Progress(HeartsWidget):
    script = "progress.js"
    max_message_bytes = transfer.MAX_BYTES * 4 // 3 + 1000  # as base64

    def __init__(self) -> None:
        self.store = open_store()
        super().__init__()

    def describe(self) -> str:
        return f"{self.snapshot['hands']} hands, answers on {len(self.snapshot['themes'])} themes"

    def present(self) -> Snapshot:
        store, solved = self.store, self.store.solved()
        leaks, recent_hands = statistics.leaks(store)
        return {
            "hands": store.count_hands(),
            "lessons": [sum(solved.issuperset(one.exercise_ids) for one in LESSONS), len(LESSONS)],
            "lost": [run._asdict() for run in statistics.points_lost(store)],
            "lostLately": sum(leak.points for leak in leaks) if recent_hands else None,
            "recentHands": recent_hands,
            "leaks": [_leak(leak) for leak in leaks[:MOST_LEAKS]],
            "themes": [self._theme(*each) for each in statistics.accuracy(store).items()],
            "limit": {"bytes": transfer.MAX_BYTES, "refusal": transfer.TOO_BIG},
            "problem": store.problem,
        }

    @event
    def export_file(self) -> str:
        return base64.b64encode(transfer.export_progress(self.store).data).decode()

    @event
    def import_file(self, content: str) -> Snapshot:
        """Answers with what was added, or with the refusal, to be shown beside the button."""
        try:
            return transfer.import_progress(self.store, base64.b64decode(content))._asdict()
        except StoreError as refusal:
            return {"refusal": str(refusal)}

    def _theme(self, theme: str, runs: list[statistics.Run]) -> Snapshot:
        lately = statistics.recent_results(self.store, theme)
        return _about(theme) | {
            "runs": [run._asdict() for run in runs],
            "lately": {"mean": fmean(lately), "size": len(lately)},
        }


def _leak(leak: statistics.Leak) -> Snapshot:
    about = _about(leak.theme)
    name = leak.technique.capitalize() if leak.technique else f"{about['title']}: other choices"
    return leak._asdict() | about | {"name": name}


def _about(theme: str) -> Snapshot:
    lesson = lesson_for(theme)
    return {
        "theme": theme,
        "title": "The rules" if theme == "rules" else lesson.title,
        "lesson": lesson.notebook,
        "hasDrills": theme in DRILL_THEMES,
    }
