"""The deal of the day: the same cards for everyone, and a first try set against each level's."""

from contextlib import suppress
from datetime import UTC, date, datetime

import msgspec

from ..bots import LEVELS, bot, play_out
from ..coach.phrases import points
from ..coach.review import review_hand
from ..game import Deal, passing_for
from ..game.codes import to_code
from ..judge import Judge
from .records import Saved
from .store import Store

FRIENDS = ("steady",) * 3  # their habits are whole-number rules, so they play alike everywhere
MOON = -26
MOON_NOTE = "A moon counts as −26."
PREFIX = "daily-"


class Try(msgspec.Struct, frozen=True):
    score: int
    lost: float


class Result(msgspec.Struct, frozen=True):
    day: date
    hand: str  # its code
    yours: Try
    levels: dict[str, Try]

    @property
    def headline(self) -> str:
        score = self.yours.score
        return "You shot the moon" if score == MOON else f"You took {points(score)}"


def today() -> date:
    """By UTC, so that the deal is the same in every place at any one moment."""
    return datetime.now(UTC).date()


def name_of(day: date) -> str:
    return f"{PREFIX}{day}"


def deal_for(day: date) -> Deal:
    return Deal.shuffled(name_of(day), passing_for(day.toordinal()))


def save_result(store: Store, day: date, played: Deal, judge: Judge) -> None:
    """Only a day's first result is kept."""
    friends = [bot(level) for level in FRIENDS]
    levels = {
        level: _try(play_out(deal_for(day), [bot(level, judge=judge), *friends]), judge)
        for level in LEVELS
    }
    store.save_first(_key(day), Result(day, to_code(played), _try(played, judge), levels))


def result_on(store: Store, day: date) -> Result | None:
    return _read(store.load(_key(day)))


def results(store: Store, limit: int) -> list[Result]:
    """The latest first."""
    query = "SELECT id FROM saved WHERE kind = 'first' AND id GLOB ? ORDER BY id DESC LIMIT ?"
    found = (_read(store.load(f"first:{id}")) for (id,) in store.rows(query, f"{PREFIX}*", limit))
    return [result for result in found if result]


def _key(day: date) -> str:
    return f"first:{name_of(day)}"


def _read(saved: Saved | None) -> Result | None:
    with suppress(msgspec.ValidationError):  # an imported file may hold anything under this key
        return msgspec.convert(saved.state, Result) if saved else None
    return None


def ranking_score(deal: Deal, score: int) -> int:
    """For comparing tries at the same cards, where a moon's 0 would tie with any clean hand."""
    return MOON if deal.tally().shooter == 0 else score


def _try(deal: Deal, judge: Judge) -> Try:
    review = review_hand(deal, judge=judge)
    return Try(ranking_score(deal, review.scores[0]), round(review.points_lost, 1))
