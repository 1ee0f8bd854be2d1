"""An exercise from a teacher's notebook, as the class keeps it, to show it anywhere else."""

from dataclasses import fields
from typing import Any

from msgspec import Struct

from ..course import AnyExercise, Choice, Line, Reading, steps_of
from ..game import Cards
from ..game.codes import to_code, view_from_code


class Written(Struct, frozen=True):
    steps: list[dict[str, Any]]

    @classmethod
    def of(cls, exercise: AnyExercise) -> Written:
        return cls([_plain(step) for step in steps_of(exercise)])

    def made(self, id: str) -> AnyExercise:
        steps: list[Any] = [step | {"view": view_from_code(step["view"])} for step in self.steps]
        if "choices" in steps[0]:
            steps[0]["choices"] = tuple(steps[0]["choices"])
            return Reading(**steps[0])
        choices = tuple(map(_choice, steps))
        return Line(id=id, theme=choices[0].theme, steps=choices) if choices[1:] else choices[0]


def _plain(step: Choice | Reading) -> dict[str, Any]:
    plain = {each.name: getattr(step, each.name) for each in fields(step)}
    plain |= {"view": to_code(step.view), "why_not": dict(step.why_not)}
    if isinstance(step, Choice):
        plain["accept"] = sorted(cards.codes for cards in step.accept)
        plain["tempting"] = step.tempting and step.tempting.codes
    return plain


def _choice(step: dict[str, Any]) -> Choice:
    step["accept"] = frozenset(map(Cards, step["accept"]))
    step["tempting"] = Cards(step["tempting"] or "") or None
    return Choice(**step)
