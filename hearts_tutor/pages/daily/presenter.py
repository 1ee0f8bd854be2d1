"""A day's result, and the record of all the days, in words."""

from datetime import date
from statistics import fmean

from ...bots import LEVELS
from ...coach.phrases import listed, sentences
from ...game.text import signed
from ...progress.daily import MOON, MOON_NOTE, Result, Try
from .contract import DayRow, Placing, Record, ShownResult

MOST_ROWS = 7


def show_result(result: Result) -> ShownResult:
    tries = {"You": result.yours} | {
        name.title(): one for name, one in reversed(result.levels.items())
    }
    ranked = sorted(tries.items(), key=lambda pair: (pair[1].score, pair[1].lost))
    return ShownResult(
        day=result.day,
        when=_when(result.day),
        headline=result.headline,
        words=_comparison(result),
        placings=[
            Placing(name, signed(one.score), f"{one.lost:.1f}", name == "You")
            for name, one in ranked
        ],
        note=sentences(
            any(one.score == MOON for one in tries.values()) and MOON_NOTE,
            "One score is partly luck. “Lost” is not: it is what the choices gave up, on average.",
        ),
    )


def _comparison(result: Result) -> str:
    sides: dict[str, list[str]] = {"beat": [], "tied with": [], "finished behind": []}
    for name, theirs in result.levels.items():
        sides[_side(result.yours, theirs)].append(name.title())
    parts = [
        f"{side} {'all four levels' if len(names) == len(LEVELS) else listed(names)}"
        for side, names in sides.items()
        if names
    ]
    *most, last = parts
    return f"With the same cards, you {', '.join([*most, f'and {last}']) if most else last}."


def _side(yours: Try, theirs: Try) -> str:
    if yours.score == theirs.score:
        return "tied with"
    return "beat" if yours.score < theirs.score else "finished behind"


def show_record(results: list[Result]) -> Record:
    table = [[one.yours.score, *(each.score for each in one.levels.values())] for one in results]
    return Record(
        players=["You", *map(str.title, results[0].levels)],
        rows=[
            DayRow(result.day, _when(result.day), list(map(signed, scores)))
            for result, scores in zip(results[:MOST_ROWS], table, strict=False)
        ],
        means=[signed(f"{fmean(scores):.1f}") for scores in zip(*table, strict=False)],
        note=f"The average is over your last {len(results)} deals. The more, the less luck counts.",
    )


def _when(day: date) -> str:
    return f"{day.day} {day:%b}"
