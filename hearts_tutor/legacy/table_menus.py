"""The table's two menus, made of stock ipywidgets."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any

import ipywidgets
import msgspec

from ..activities.table import Sitting
from ..coach import JUDGE_ERROR
from ..course.themed import DEAL_THEMES
from ..game import NAMES, Rules

_LEVELS = {
    "gentle": "Gentle: still learning",
    "steady": "Steady: careful, forgetful",
    "canny": "Canny: counts the cards",
    "sharp": "Sharp: the coach itself",
}
_TUTOR = {
    0: "Off",
    **{cost: f"Stop me at {cost} points" for cost in (JUDGE_ERROR, 1.5, 2, 3, 5, 8)},
}
_FRIENDS = NAMES[1:]

# Each field's label, and its choices. A field without choices is a tick box, or a text box.
_FIELDS: dict[str, tuple[str, Mapping[Any, str] | None]] = {
    **{name: (name, _LEVELS) for name in _FRIENDS},
    "pace": ("Pace", {"quick": "Quick", "normal": "Normal", "relaxed": "Relaxed"}),
    "hints": ("Hints", {"request": "When I ask", "nudge": "A nudge first", "always": "Always on"}),
    "tutor": ("Tutor mode", _TUTOR),
    "one_tap": ("Play a card with one tap", None),
    "four_colour": ("Four-colour deck", None),
    "open_hands": ("All hands face up, from the next deal", None),
    "seed": ("Seed", None),
    "target": ("Play to", {100: "100 points", 50: "50 points"}),
    "moon": (
        "A moon",
        {
            "others": "26 to each other player",
            "shooter": "26 off the shooter",
            "choice": "The shooter chooses",
        },
    ),
    "bonus_card": ("Bonus card", {"": "None", "JD": "J♦ takes 10 off", "TD": "10♦ takes 10 off"}),
    "points_on_first_trick": ("Points may fall on the first trick", None),
    "queen_breaks_hearts": ("The Q♠ breaks hearts", None),
    "share_win": ("A tie shares the win", None),
}
_RULES = (
    "target",
    "moon",
    "bonus_card",
    "points_on_first_trick",
    "queen_breaks_hearts",
    "share_win",
)
_MENUS = {
    "settings": {
        "Coaching": ("hints", "tutor"),
        "Friends": (*_FRIENDS, "pace"),
        "Cards": ("one_tap", "four_colour", "open_hands"),
    },
    "game": {
        "The deal": ("theme", "seed", "open_hands"),
        "Friends": _FRIENDS,
        "House rules": _RULES,
    },
}


class Menu(ipywidgets.VBox):  # type: ignore[misc]
    """The "settings" menu or the new "game" one, filled in from the sitting."""

    def __init__(self, kind: str, sitting: Sitting, on_change: Callable[[], None]) -> None:
        rules = (sitting.shelved or sitting.round).deal.rules
        values = {
            **msgspec.structs.asdict(sitting.settings),
            **dict(zip(_FRIENDS, sitting.settings.levels, strict=True)),
            **asdict(rules),
            "bonus_card": rules.bonus_card or "",
            "theme": sitting.round.theme or "",
            "seed": "",
        }
        self.kind, self.fields, rows = kind, {}, []
        for heading, names in _MENUS[kind].items():
            self.fields.update({name: _field(name, values[name]) for name in names})
            rows += [ipywidgets.HTML(f"<h3>{heading}</h3>"), *map(self.fields.get, names)]
        for field in self.fields.values():
            field.observe(lambda _: on_change(), "value")
        super().__init__(rows)

    def __getitem__(self, name: str) -> Any:
        return self.fields[name].value

    def settings(self) -> dict[str, Any]:
        names = self.fields.keys() - {*_FRIENDS, *_RULES, "theme", "seed"}
        return {"levels": [self[name] for name in _FRIENDS], **{name: self[name] for name in names}}

    def rules(self) -> Rules:
        chosen = {name: self[name] for name in _RULES}
        return Rules(**{**chosen, "bonus_card": self["bonus_card"] or None})

    def close(self) -> None:
        for row in self.children:
            for part in (row.layout, row.style, row):
                part.close()
        self.layout.close()
        super().close()


def _field(name: str, value: object) -> ipywidgets.Widget:
    label, choices = _FIELDS.get(name) or ("Deal me", {"": "A whole game", **DEAL_THEMES})
    if choices:
        # A notebook may have set a value that the menu does not offer.
        choices = {**choices, value: choices.get(value, str(value).title())}
        options = [(words, choice) for choice, words in choices.items()]
        return ipywidgets.Dropdown(description=label, options=options, value=value)
    if isinstance(value, bool):
        return ipywidgets.Checkbox(description=label, value=value, indent=False)
    return ipywidgets.Text(description=label, value=value, placeholder="Blank for a fresh shuffle")
