"""Tricks shown one at a time: a play-out, or the hand so far."""

from ..page import Snapshot
from .felt import ShownFelt


class Still(Snapshot, frozen=True):
    felt: ShownFelt
    caption: str
