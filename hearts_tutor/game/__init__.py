"""The game itself: pure, immutable values."""

from .cards import DECK, NO_CARDS, PENALTIES, QUEEN, TWO_OF_CLUBS, Card, Cards, CardsLike, Suit
from .deal import Deal, Move
from .errors import HeartsError, IllegalMove, ImpossiblePosition, NotationError
from .layouts import imagined_deals
from .position import position
from .rules import NAMES, SEATS, STANDARD, Passing, Rules, passing_for
from .scoring import Standings, Tally
from .tricks import Trick
from .view import OTHERS, View

__all__ = [
    "DECK", "NAMES", "NO_CARDS", "OTHERS", "PENALTIES", "QUEEN", "SEATS", "STANDARD",
    "TWO_OF_CLUBS", "Card", "Cards", "CardsLike", "Deal", "HeartsError", "IllegalMove",
    "ImpossiblePosition", "Move", "NotationError", "Passing", "Rules", "Standings", "Suit", "Tally",
    "Trick", "View", "imagined_deals", "passing_for", "position",
]  # fmt: skip
