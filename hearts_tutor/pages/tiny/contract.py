from typing import Literal

from ..page import Action, Snapshot
from ..shared.felt import CardCode, ShownFelt


class TinySnapshot(Snapshot, frozen=True):
    stage: Literal["playing", "between", "right", "wrong"]
    words: str
    felt: ShownFelt


class PlayCard(Action, frozen=True):
    card: CardCode


class NextTrick(Action, frozen=True):
    pass


class Redeal(Action, frozen=True):
    pass


type Events = PlayCard | NextTrick | Redeal
