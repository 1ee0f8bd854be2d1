"""The class as a CSV file."""

from collections.abc import Iterator, Mapping
from datetime import date

from ..course import LESSONS
from ..game.text import as_cell, csv_text
from .reports import Report
from .work import Results, Workbook


def spreadsheet(
    nicknames: Mapping[str, str], reports: Mapping[str, Report], workbook: Workbook
) -> bytes:
    columns = list(_columns(nicknames, reports, workbook))
    rows = zip(*([heading, *cells] for heading, cells in columns), strict=True)
    return csv_text(rows).encode("utf-8-sig")  # without the mark, Excel misreads accents


def _columns(
    nicknames: Mapping[str, str], reports: Mapping[str, Report], workbook: Workbook
) -> Iterator[tuple[str, list[object]]]:
    each = [reports[learner] for learner in nicknames]
    yield "Nickname", [as_cell(nickname) for nickname in nicknames.values()]
    yield "Level", [it.level for it in each]
    yield "Worst leak", [as_cell(it.leak) for it in each]
    yield "Hands played", [it.hands for it in each]
    yield "Last active", [it.active_at and date.fromtimestamp(it.active_at) for it in each]
    for lesson in LESSONS:
        heading = f"Lesson {lesson.number}: {lesson.title} (of {lesson.length})"
        yield heading, [it.solved_in(lesson) for it in each]
    for id, work in reversed(workbook.current().items()):
        title = f"Work: {work.title}"
        if work.kind == "exercises":
            yield f"{title} (of {len(work.items)})", [it.progress(work)[0] for it in each]
        elif work.kind == "deals":
            found = workbook.results(id).all()
            results = [found.get(learner, Results()) for learner in nicknames]
            yield f"{title}: played (of {work.deals})", [len(it.scores) for it in results]
            yield f"{title}: points lost", [it.lost if it.scores else None for it in results]
            yield f"{title}: score", [it.score if it.scores else None for it in results]
