"""When an exercise, a drill or a mistake comes back."""

import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from .records import Answer

# With one step of no length, a miss stays due until it is next answered right at the first try.
_AT_ONCE = (timedelta(0),)
_SCHEDULER = Scheduler(
    learning_steps=_AT_ONCE, relearning_steps=_AT_ONCE, maximum_interval=365, enable_fuzzing=False
)


def next_due(first_tries: Sequence[Answer]) -> float | None:
    """When an item is next due, from its first tries in order. A drill never missed is done."""
    ratings = [_rating(answer) for answer in first_tries]
    kind = first_tries[0].kind
    if kind == "teacher":
        return None
    if kind in ("drill", "counting") and set(ratings) == {Rating.Good}:
        return None
    if kind == "exercise" and ratings[0] is Rating.Good:
        ratings[0] = Rating.Easy  # so a lesson that went well rests for a week
    card = Card(card_id=0)
    if kind == "mistake":  # it was first missed at the table
        card, _ = _SCHEDULER.review_card(card, Rating.Again, _time(first_tries[0]))
    for answer, rating in zip(first_tries, ratings, strict=True):
        card, _ = _SCHEDULER.review_card(card, rating, _time(answer))
    if card.due <= _time(first_tries[-1]):  # at once, even if a fast clock dated the answer
        return min(first_tries[-1].at, time.time())
    return card.due.timestamp()


def _rating(answer: Answer) -> Rating:
    if not answer.correct:
        return Rating.Again
    return Rating.Hard if answer.helped else Rating.Good


def _time(answer: Answer) -> datetime:
    return datetime.fromtimestamp(answer.at, UTC)
