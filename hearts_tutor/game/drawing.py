"""How values draw themselves in a notebook."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .cards import Card
    from .deal import Deal
    from .view import View


def draw_cards(cards: Iterable[Card]) -> str:
    return " ".join(f"<kbd>{card}</kbd>" for card in cards)


def draw_view(view: View) -> str:
    return f"<p>{draw_cards(view.trick.cards)}</p><p>{draw_cards(view.hand)}</p>"


def draw_deal(deal: Deal) -> str:
    return "".join(f"<p>{draw_cards(hand)}</p>" for hand in deal.hands)
