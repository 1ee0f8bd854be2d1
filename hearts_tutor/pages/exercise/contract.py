from typing import Literal

from ..page import Action, Event, Snapshot
from ..shared.bars import Bars
from ..shared.coaching import ShownExample
from ..shared.felt import CardCode, ShownFelt
from ..shared.knowledge import ShownTricks
from ..shared.reel import Still


class ShownChoice(Snapshot, frozen=True):
    text: str
    mark: Literal["right", "wrong"] | None


class ShownHelp(Snapshot, frozen=True):
    nudge: str
    answer: str | None


class ShownVerdict(Snapshot, frozen=True):
    correct: bool
    headline: str
    reason: str
    aside: str | None
    good_passes: list[str]
    onward: str | None  # the button to the next card or exercise
    can_restart: bool
    can_show: bool  # an example of what goes wrong


class ExerciseSnapshot(Snapshot, frozen=True):
    showing: str  # tells a new question from the same one, redrawn
    label: str
    standing: str | None  # solved before, or due again
    done: bool
    question: str
    setting: str  # the pass, and the rules and totals that it is marked by
    felt: ShownFelt
    bars: Bars | None
    tricks: ShownTricks | None
    holding: str
    picked: list[CardCode]
    marked: list[CardCode]
    watch: list[Still] | None  # tricks to be remembered
    watched: bool
    choices: list[ShownChoice]
    help: ShownHelp | None
    verdict: ShownVerdict | None
    example: ShownExample | None


class Give(Action, frozen=True):
    """An answer: a card, three cards, or one of the choices."""

    answer: str


class AskForHelp(Action, frozen=True):
    pass


class TryAgain(Action, frozen=True):
    pass


class GoOn(Action, frozen=True):
    pass


class StartAgain(Action, frozen=True):
    pass


class Pick(Event, frozen=True):
    cards: list[CardCode]


class ShowMe(Event, frozen=True):
    showing: bool


class Watch(Event, frozen=True):
    done: bool


type Events = Give | AskForHelp | TryAgain | GoOn | StartAgain | Pick | ShowMe | Watch
