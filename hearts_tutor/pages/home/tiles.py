"""The ways to get better, each with a word on how things stand."""

from ...progress import Store, daily
from ...progress.standing import standing_from, telling_hands
from ..today.round import questions_due
from .contract import Tile


def show_tiles(store: Store) -> list[Tile]:
    result = daily.result_on(store, daily.today())
    due = questions_due(store)
    standing = standing_from(telling_hands(store))
    about_daily = f"{result.headline} today" if result else "One try, the same cards for all"
    about_level = standing.headline if standing else "Your level, and a copy to keep"
    return [
        Tile("daily", "Deal of the day", about_daily, False),
        Tile("today", "Today’s practice", _reminder(due), bool(due)),
        Tile("history", "Past hands", "Go over them with the coach", False),
        Tile("progress", "Your progress", about_level, False),
    ]


def _reminder(due: str) -> str:
    if not due:
        return "Ten questions, chosen for you"
    return f"{due} {'are' if due.endswith('s') else 'is'} due"
