"""The ways to get better, each with a word on how things stand."""

from ...coach.phrases import counted
from ...progress import Store, daily
from ...progress.standing import standing_from, telling_hands
from .contract import Tile

MOST_DUE_COUNTED = 100


def show_tiles(store: Store) -> list[Tile]:
    result = daily.result_on(store, daily.today())
    due = len(store.due(limit=MOST_DUE_COUNTED))
    standing = standing_from(telling_hands(store))
    about_daily = f"{result.headline} today" if result else "One try, the same cards for all"
    about_level = standing.headline if standing else "Your level, and a copy to keep"
    return [
        Tile("daily", "Deal of the day", about_daily, False),
        Tile("today", "Today’s practice", _reminder(due), bool(due)),
        Tile("history", "Past hands", "Go over them with the coach", False),
        Tile("progress", "Your progress", about_level, False),
    ]


def _reminder(due: int) -> str:
    if not due:
        return "Ten questions, chosen for you"
    many = "Plenty of questions" if due == MOST_DUE_COUNTED else counted(due, "question")
    return f"{many} {'is' if due == 1 else 'are'} due"
