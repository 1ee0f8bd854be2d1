"""The table's two forms: Settings, and New game."""

from collections.abc import Mapping

from msgspec import structs

from ...coach import JUDGE_ERROR
from ...course.themed import DEAL_THEMES
from ...game import NAMES, HeartsError
from ..shared.forms import ON, Field, as_typed, box, menu, switch
from ..shared.house_rules import rule_fields, typed_rules
from .contract import Section
from .sitting import Sitting

FRIENDS = NAMES[1:]
_LEVELS = {
    "gentle": "Gentle: still learning",
    "steady": "Steady: careful, forgetful",
    "canny": "Canny: counts the cards",
    "sharp": "Sharp: the coach itself",
}
_TUTOR = {f"{cost:g}": f"Stop me at {cost} points" for cost in (JUDGE_ERROR, 1.5, 2, 3, 5, 8)}
_MENUS = {
    **{name: (name, _LEVELS) for name in FRIENDS},
    "pace": ("Pace", {"quick": "Quick", "normal": "Normal", "relaxed": "Relaxed"}),
    "hints": ("Hints", {"request": "When I ask", "nudge": "A nudge first", "always": "Always on"}),
    "tutor": ("Tutor mode", {"0": "Off", **_TUTOR}),
    "theme": ("Deal me", {"": "A whole game", **DEAL_THEMES}),
}
_SWITCHES = {
    "one_tap": "Play a card with one tap",
    "four_colour": "Four-colour deck",
    "sounds": "Quiet sounds",
    "open_hands": "All hands face up, from the next deal",
}


def as_it_stands(sitting: Sitting) -> dict[str, str]:
    """Both forms, filled in from the sitting."""
    settings = sitting.settings
    return {
        **{name: as_typed(value) for name, value in structs.asdict(settings).items()},
        **dict(zip(FRIENDS, settings.levels, strict=True)),
        **typed_rules(sitting.deal.rules),
        "tutor": f"{settings.tutor:g}",
        "theme": sitting.round.theme or "",
        "seed": "",
    }


def settings_form(typed: Mapping[str, str], help: bool, games: bool) -> list[Section]:
    """A table of one hand has its friends, and perhaps its help, decided for it."""
    sections = {
        "Coaching": ["hints", "tutor"] * help,
        "Friends": [*FRIENDS * games, "pace"],
        "Cards": ["one_tap", "four_colour", "sounds", *["open_hands"] * games],
    }
    return [
        Section(heading, [_field(name, typed) for name in names])
        for heading, names in sections.items()
        if names
    ]


def game_form(typed: Mapping[str, str]) -> list[Section]:
    seed = box("seed", "Seed (optional)", typed)
    face_up = switch("open_hands", "All hands face up", typed)
    return [
        Section("The deal", [_field("theme", typed), seed, face_up]),
        Section("Friends", [_field(name, typed) for name in FRIENDS]),
        Section("House rules", rule_fields(typed)),
    ]


def require_field(sections: list[Section], name: str, value: str) -> None:
    fields = {field.name: field for section in sections for field in section.fields}
    if name not in fields:
        raise HeartsError(f"This menu has no {name!r:.40}.")
    if (options := fields[name].options) and value not in dict(options):
        raise HeartsError(f"“{fields[name].label}” cannot be {value!r:.40}.")


def read_setting(name: str, typed: Mapping[str, str]) -> dict[str, object]:
    """The change to the settings that one field stands for."""
    if name in FRIENDS:
        return {"levels": [typed[friend] for friend in FRIENDS]}
    if name in _SWITCHES:
        return {name: typed[name] == ON}
    return {name: float(typed[name]) if name == "tutor" else typed[name]}


def _field(name: str, typed: Mapping[str, str]) -> Field:
    if name in _SWITCHES:
        return switch(name, _SWITCHES[name], typed)
    label, options = _MENUS[name]
    # A notebook may have set a value that the menu does not offer.
    own = {} if typed[name] in options else {typed[name]: typed[name].title()}
    return menu(name, label, typed, options | own)
