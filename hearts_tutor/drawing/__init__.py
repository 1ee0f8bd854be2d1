"""The deck's art, and the picture that each of the game's values shows in a notebook."""

from ..game import Card, Cards, Deal, Rules, View
from ..game.drawn import picture
from ..game.sheet import ScoreSheet
from .pictures import draw_cards, draw_deal, draw_view
from .tables import draw_sheet, draw_table

picture.register(Card, lambda card: draw_cards([card]))
picture.register(Cards, draw_cards)
picture.register(View, draw_view)
picture.register(Deal, draw_deal)
picture.register(Rules, lambda rules: f"<p>{rules}</p>")
picture.register(ScoreSheet, draw_sheet)

__all__ = ["draw_cards", "draw_deal", "draw_table", "draw_view"]
