"""An exercise from a few lines of text, as a teacher or a lesson's file writes it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from ..bots.players import require_choice
from ..game import STANDARD, Card, Cards, CardsLike, HeartsError, Rules, View, position
from ..game.position import read_played
from .catalogue import lesson_for
from .exercises import AnyExercise, Choice, Line, Reading, any_of, good_answers
from .passes import read_passes

_WORDS: dict[str, type] = {
    "question": str,
    "nudge": str,
    "why": str,
    "why_not": Mapping,
    "breaks_rule": bool,
}
_CHOICE = _WORDS | {"accept": object, "tempting": object}
_READING = _WORDS | {"choices": object, "answer": str, "watch": bool}
_KINDS: dict[type, str] = {str: "text", bool: "True or False", Mapping: "a dict"}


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
    if not isinstance(id, str) or not id.strip():
        raise HeartsError(f"An exercise needs a name, such as 'my-king', not {id!r:.40}.")
    if difficulty not in range(1, 6):
        raise HeartsError(f"The difficulty goes from 1 to 5, not {difficulty!r:.40}.")
    about: dict[str, Any] = {"id": id, "theme": lesson_for(theme).theme, "difficulty": difficulty}

    def view_after(later: Sequence[Card]) -> View:
        plays = (*read_played(played), *later) if later else played
        return position(Cards(hand) - later, plays, passing, passed, received, totals, rules)

    if not steps:
        return (_reading if "choices" in asked else _card_or_pass)(view_after(()), about, asked)
    if asked:
        raise HeartsError(
            f"Exercise “{id}” has steps, so `{next(iter(asked))}` cannot stand beside them. "
            f"Each step takes its own {', '.join(_CHOICE)} and then."
        )
    return Line(steps=_line(view_after, about, steps), **about)


def _check_fields(id: str, asked: Mapping[str, Any], fields: Mapping[str, type]) -> None:
    for name, value in asked.items():
        if name not in fields:
            meant = [f" Did you mean `{each}`?" for each in get_close_matches(name, fields, 1)]
            raise HeartsError(f"Exercise “{id}” cannot have a field `{name}`.{''.join(meant)}")
        if not isinstance(value, fields[name]):
            kind = _KINDS[fields[name]]
            raise HeartsError(f"In exercise “{id}”, `{name}` must be {kind}, not {value!r:.40}.")


def _card_or_pass(view: View, about: dict[str, Any], asked: Mapping[str, Any]) -> Choice:
    asked = {name: value for name, value in asked.items() if value is not None}
    _check_fields(about["id"], asked, _CHOICE)
    return _choice(view, about, **asked)


def _reading(view: View, about: dict[str, Any], asked: dict[str, Any]) -> Reading:
    _check_fields(about["id"], asked, _READING)
    given = asked["choices"]
    if isinstance(given, str):
        given = [choice.strip() for choice in re.split(r"[,;|\n]", given) if choice.strip()]
    choices = tuple(map(str, given)) if isinstance(given, Iterable) else ()
    if len(set(choices)) < max(len(choices), 2) or "answer" not in asked:
        raise HeartsError(
            f"Exercise “{about['id']}” needs two or more different `choices`, and an `answer`."
        )
    asked["choices"] = choices
    reading = Reading(view=view, **about, **asked)
    for answer in (reading.answer, *reading.why_not):
        reading.accepts(answer)
    return reading


def _choice(
    view: View,
    about: dict[str, Any],
    accept: str | Sequence[Any] = "",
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
        patterns = [accept] if isinstance(accept, str) else list(map(_as_pattern, accept))
        if all(len(re.split(r"[ ,]+", one.strip())) == 1 for one in patterns):  # a slot each
            patterns = [" ".join(patterns)]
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


def _as_pattern(given: CardsLike) -> str:
    return given if isinstance(given, str) else Cards(given).codes


def _line(
    view_after: Callable[[Sequence[Card]], View],
    about: dict[str, Any],
    steps: Sequence[Mapping[str, Any]],
) -> tuple[Choice, ...]:
    """Each step's `then` is the cards played, starting with the learner's, up to the next step."""
    later: list[Card] = []
    found = []
    for step in steps:
        if not isinstance(step, Mapping):
            raise HeartsError("`steps` must be a list of dicts, such as [{'accept': '7S', ...}].")
        asked = dict(step)
        then = read_played(asked.pop("then", ""))
        found.append(_card_or_pass(view_after(later), about, asked))
        if len(found) < len(steps) and not (then and found[-1].accepts(then[0])):
            raise HeartsError(f"Step {len(found)} needs `then`, starting with an accepted card.")
        later += then
    return tuple(found)
