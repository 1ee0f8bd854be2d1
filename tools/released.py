"""The Sharp of the last release, techniques and all, for the arena: tools.released:Sharp."""

import importlib
import io
import subprocess
import sys
import zipfile
from functools import cache, lru_cache
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from hearts_tutor import Card, Cards, View
from hearts_tutor.game import Trick

RELEASE = "1a1d445"
_FOLDER = TemporaryDirectory()


@cache
def _package() -> ModuleType:
    """That commit's package, from this repository's history, under a name of its own."""
    command = ["git", "archive", "--format=zip", "--prefix=released/", f"{RELEASE}:hearts_tutor"]
    archive = subprocess.run(command, check=True, capture_output=True).stdout
    zipfile.ZipFile(io.BytesIO(archive)).extractall(_FOLDER.name)
    sys.path.append(_FOLDER.name)
    return importlib.import_module("released")


def _as_released(view: View) -> Any:
    game = _package().game

    def cards(some: Cards) -> Any:
        return game.Cards.from_mask(some.mask)

    def trick(one: Trick) -> Any:
        return game.Trick(one.leader, tuple(game.cards.BY_INDEX[card.index] for card in one.cards))

    play = view.play and game.tricks.Play(
        trick(view.trick),
        tuple(map(trick, view.tricks)),
        tuple(map(cards, view.taken)),
        cards(view.played),
    )
    house = game.Rules(**{name: getattr(view.rules, name) for name in game.Rules.__slots__})
    passes = view.passing, cards(view.passed), cards(view.received)
    return game.View(cards(view.hand), play, *passes, view.totals, house)


@lru_cache(maxsize=1000)  # the seatings of a deal share many of their positions
def _decide(view: View) -> Cards:
    return Cards.from_mask(_package().bot("sharp").decide(_as_released(view)).cards.mask)


class Sharp:
    def choose_pass(self, view: View) -> Cards:
        return _decide(view)

    def choose_card(self, view: View) -> Card:
        return _decide(view)[0]
