"""An exercise from a few lines of text, as a teacher or a lesson's file writes it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ..bots.players import require_choice
from ..game import STANDARD, Card, Cards, HeartsError, Rules, View, position
from ..game.cards import in_order
from .catalogue import lesson_for
from .exercises import AnyExercise, Choice, Line, Reading, any_of, good_answers
from .passes import read_passes


def write_exercise(
    id: str,
    *,
    hand: str,
    played: str = "",
    passing: str | None = None,
    passed: str = "",
    received: str = "",
    totals: Iterable[int] | str = (0, 0, 0, 0),
    rules: Rules | Mapping[str, Any] = STANDARD,
    theme: str = "rules",
    difficulty: int = 1,
    steps: Sequence[Mapping[str, Any]] = (),
    **asked: Any,
) -> AnyExercise:
    """A position, as for `position`, and what is asked about it. See docs/teaching.md."""
    about: dict[str, Any] = {"id": id, "theme": lesson_for(theme).theme, "difficulty": difficulty}

    def view_after(later: Sequence[Card]) -> View:
        plays = (*in_order(played), *later)
        house = rules if isinstance(rules, Rules) else Rules(**rules)
        return position(Cards(hand) - later, plays, passing, passed, received, totals, house)

    try:
        if not steps:
            return _step(view_after(()), about, **asked)
        return Line(steps=_line(view_after, about, steps), **about)
    except TypeError as error:
        raise HeartsError(f"Exercise “{id}” has a wrong or missing field: {error}") from None


def _step(view: View, about: dict[str, Any], **asked: Any) -> Choice | Reading:
    if "choices" not in asked:
        return _choice(view, about, **asked)
    asked["choices"] = tuple(asked["choices"])
    reading = Reading(view=view, **about, **asked)
    for answer in (reading.answer, *reading.why_not):
        reading.accepts(answer)
    return reading


def _choice(
    view: View,
    about: dict[str, Any],
    accept: str | Sequence[str] = "",
    tempting: str = "",
    why_not: Mapping[str, str] | None = None,
    **words: Any,
) -> Choice:
    require_choice(view)
    if not accept:
        answers = good_answers(view)
    elif view.play:
        answers = any_of(accept)
    else:
        patterns = [accept] if isinstance(accept, str) else accept
        answers = frozenset(cards for one in patterns for cards in read_passes(one, view.hand))
    choice = Choice(
        view=view,
        accept=answers,
        tempting=Cards(tempting) or None,
        why_not={card.code: text for key, text in (why_not or {}).items() for card in Cards(key)},
        **about,
        **words,
    )
    for answer in (*answers, *filter(None, [choice.tempting])):
        choice.accepts(answer)
    return choice


def _line(
    view_after: Callable[[Sequence[Card]], View],
    about: dict[str, Any],
    steps: Sequence[Mapping[str, Any]],
) -> tuple[Choice, ...]:
    """Each step's `then` is the cards played, starting with the learner's, up to the next step."""
    later: list[Card] = []
    found = []
    for step in steps:
        asked = dict(step)
        then = in_order(asked.pop("then", ""))
        found.append(_choice(view_after(later), about, **asked))
        if len(found) < len(steps) and not (then and found[-1].accepts(then[0])):
            raise HeartsError(f"Step {len(found)} needs `then`, starting with an accepted card.")
        later += then
    return tuple(found)
