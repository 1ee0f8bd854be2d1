"""A few labelled cards, to illustrate a lesson."""

from collections.abc import Mapping
from html import escape

from ..drawing import draw_cards
from ..game import CardsLike
from ..game.cards import in_order


class Picture:
    """Groups of cards side by side, each under its label: `Picture({"You hold": "3D 9D"})`."""

    def __init__(self, groups: Mapping[str, CardsLike]) -> None:
        self.groups = {label: in_order(cards) for label, cards in groups.items()}

    def __repr__(self) -> str:
        told = (f"{label}: {' '.join(map(str, cards))}" for label, cards in self.groups.items())
        return "\n".join(told)

    def _repr_html_(self) -> str:
        groups = (
            '<div style="display:inline-block;max-width:95%;margin:4px 2%;text-align:center">'
            f'<div style="font-size:15px;margin-bottom:4px">{escape(label)}</div>'
            f"{draw_cards(cards)}</div>"
            for label, cards in self.groups.items()
        )
        return f'<div style="text-align:center">{"".join(groups)}</div>'
