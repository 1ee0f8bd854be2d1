"""The players: their levels, techniques and judge."""

from .levels import LEVELS, bot
from .players import Player, play_out, take_turn

__all__ = ["LEVELS", "Player", "bot", "play_out", "take_turn"]
