"""Past hands and games, each of which opens its review."""

from ..game import HeartsError
from ..progress import Hand, open_store
from .base import Snapshot, action, event
from .host import Host
from .review import Review

PAGE = 15


class History(Host):
    """Lists what has been played. `?hand=ID` opens one hand, and `?game=ID` lists one game."""

    script = "history.js"

    def __init__(self) -> None:
        self.store = open_store()
        self.by_game = False
        self.game: str | None = None
        self.page = 0
        super().__init__()

    def describe(self) -> str:
        return f"{self.store.count_hands()} hands in {self.store.count_games()} games"

    def opened(self, query: dict[str, str]) -> None:
        self.game = query.get("game")
        if "hand" in query:
            self.review(query["hand"])

    def present(self) -> Snapshot:
        limit, offset = PAGE + 1, self.page * PAGE  # one too many shows that there are more
        if self.by_game and self.game is None:
            hands = self.store.games(limit, offset)
        else:
            hands = self.store.hands(limit, offset, self.game)
        return {
            "byGame": self.by_game,
            "game": self.game,
            "page": self.page,
            "hasOlder": len(hands) > PAGE,
            "rows": [_row(hand) for hand in hands[:PAGE]],
            "problem": self.store.problem,
            "guest": self.guest_snapshot(),
        }

    @event
    def browse(self, by_game: bool = False, game: str | None = None, page: int = 0) -> None:
        self.by_game, self.game = bool(by_game), game and str(game)
        self.page = max(int(page), 0)

    @action
    def review(self, id: str) -> None:
        if (hand := self.store.hand(id)) is None:
            raise HeartsError(
                "That hand is not among those played here. To show a hand to someone else, "
                "use “Share this hand” in its review."
            )
        moon = "shooter" if sum(hand.scores) < 0 else "others"
        self.invite(Review(hand.text, hand.hinted, hand.level, moon))


def _row(hand: Hand) -> Snapshot:
    return {
        "id": hand.id,
        "game": hand.game,
        "number": hand.number,
        "at": hand.at,
        "levels": [level.title() for level in dict.fromkeys(hand.level.split())],
        "score": hand.scores[0],
        "totals": hand.totals,
        "result": None if not hand.winners else "Won" if 0 in hand.winners else "Lost",
        "lost": hand.lost if hand.unaided else None,
        "mistakes": sum(bool(decision.mistake) for decision in hand.unaided),
    }
