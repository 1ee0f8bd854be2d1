"""The form that starts a game: who is playing, and by which rules."""

from collections.abc import Mapping

from ...game import Rules
from ...game.rules import one_of
from ...game.sheet import MAX_PLAYERS, MIN_PLAYERS, ScoreSheet
from ..shared.forms import ON, as_typed, box, menu, switch
from ..shared.house_rules import read_rules, rule_fields, typed_rules
from .contract import Setup

_COUNTS = tuple(map(str, range(MIN_PLAYERS, MAX_PLAYERS + 1)))
_SPARE_CARDS = {
    "last trick": "Go to the last trick",
    "first trick": "Go to the first trick",
    "removed": "Are taken out of the deck",
}
HALVING = "Landing exactly on the target drops you back by half"


def typed_setup(last: ScoreSheet | None, rules: Rules) -> dict[str, str]:
    """The form, filled in as for the last game."""
    names = dict(enumerate(last.names if last else ()))
    return {
        **typed_rules(last.rules if last else rules),
        **{f"name{seat}": names.get(seat, "") for seat in range(MAX_PLAYERS)},
        "players": str(len(names) or 4),
        "halve_on_target": as_typed(last and last.halve_on_target),
        "spare_cards": last.spare_cards if last else "last trick",
    }


def players_in(typed: Mapping[str, str]) -> int:
    return int(one_of("The number of players", typed["players"], _COUNTS))


def show_setup(typed: Mapping[str, str], can_cancel: bool) -> Setup:
    players = players_in(typed)
    spare = menu("spare_cards", "Cards that do not divide evenly", typed, _SPARE_CARDS)
    return Setup(
        players=players,
        names=[box(f"name{seat}", f"Player {seat + 1}", typed) for seat in range(MAX_PLAYERS)],
        rules=[
            *rule_fields(typed),
            switch("halve_on_target", HALVING, typed),
            *([spare] if 52 % players else []),
        ],
        can_cancel=can_cancel,
    )


def read_setup(typed: Mapping[str, str]) -> ScoreSheet:
    names = [typed[f"name{seat}"] for seat in range(players_in(typed))]
    return ScoreSheet(
        names, read_rules(typed), typed["halve_on_target"] == ON, typed["spare_cards"]
    )
