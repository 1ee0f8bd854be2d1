"""The one form for the house rules."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from ...game import HeartsError, Rules
from ...game.rules import MAX_TARGET, PASS_CYCLES, SWITCHES
from ...game.text import whole_number
from .forms import ON, Field, as_typed, box, menu, switch

MENUS = {
    "moon": (
        "A moon",
        {
            "others": "26 to each other player",
            "shooter": "26 off the shooter",
            "choice": "The shooter chooses",
        },
    ),
    "bonus_card": ("A bonus card, worth 10 off", {"": "None", "JD": "J♦", "TD": "10♦"}),
    "passes": ("The passes", PASS_CYCLES),
}


def typed_rules(rules: Rules) -> dict[str, str]:
    return {name: as_typed(value) for name, value in asdict(rules).items()}


def rule_fields(typed: Mapping[str, str]) -> list[Field]:
    cycles = dict(PASS_CYCLES)
    cycles.setdefault(typed["passes"], typed["passes"].capitalize())  # a notebook may set another
    menus = MENUS | {"passes": ("The passes", cycles)}
    return [
        box("target", "The game is to", typed, "number"),
        *(menu(name, label, typed, options) for name, (label, options) in menus.items()),
        *(switch(name, label, typed) for name, label in SWITCHES.items()),
    ]


def read_rules(typed: Mapping[str, str]) -> Rules:
    if (target := whole_number(typed["target"])) is None:
        raise HeartsError(f"“The game is to” needs a whole number from 1 to {MAX_TARGET:,}.")
    chosen: dict[str, Any] = {name: typed[name] or None for name in MENUS}
    chosen |= {name: typed[name] == ON for name in SWITCHES}
    return Rules(target=target, **chosen)
