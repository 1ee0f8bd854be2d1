"""Past hands and games, each of which opens its review."""

from msgspec import ValidationError, convert
from msgspec.structs import replace

from ...coach.phrases import counted, listed
from ...game import HeartsError
from ...game.text import signed
from ...progress import Hand
from ..page import Context, Page
from ..review.page import ReviewPage
from ..table.records import occasion_of
from .contract import Browse, HistorySnapshot, Listing, Row, Tone

PAGE = 15
TITLES = {"hands": "Your hands", "games": "Your games", "game": "The hands of one game"}
ABOUT_LOST = (
    "“Lost” is the points that your choices gave up. "
    "It leaves out moves made with help, and counts a blunder as 5 at most."
)


class HistoryPage(Page[Browse]):
    """Lists what has been played. `?hand=ID` opens one hand, and `?game=ID` lists one game."""

    key = "history"
    is_for_one_tab = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._at = Browse()

    def describe(self) -> str:
        return f"{self.store.count_hands()} hands in {self.store.count_games()} games"

    def handle(self, event: Browse) -> None:
        if event.hand != self._at.hand:
            self.children = {"review": self._review(event.hand)} if event.hand else {}
        self._at = event

    def state(self) -> Browse:
        return self._at

    def restore(self, state: Browse) -> None:
        self._at, self.children = Browse(), {}
        self.handle(state)

    def opened(self, query: dict[str, str]) -> None:
        ours = {name: query[name] for name in Browse.__struct_fields__ if query.get(name)}
        try:
            self.handle(convert(ours, Browse, strict=False))
        except ValidationError:
            raise HeartsError("That address is damaged, so it leads to no hand.") from None

    def query(self) -> dict[str, str]:
        parts = {name: getattr(self._at, name) for name in Browse.__struct_fields__}
        return {name: str(1 if part is True else part) for name, part in parts.items() if part}

    def _review(self, id: str) -> ReviewPage:
        if (hand := self.store.hand(id)) is None:
            raise HeartsError(
                "That hand is not among those played here. To show a hand to someone else, "
                "use “Share this hand” in its review."
            )
        moon = "shooter" if sum(hand.scores) < 0 else "others"
        return ReviewPage(self.context, hand.text, hand.hinted, hand.level, moon)

    def snapshot(self) -> HistorySnapshot:
        here = replace(self._at, hand=None)
        limit, offset = PAGE + 1, here.page * PAGE  # one too many shows that there are more
        if of_games := here.by_game and here.game is None:
            rows = [_game_row(hand) for hand in self.store.games(limit, offset)]
        else:
            rows = [_hand_row(hand, here) for hand in self.store.hands(limit, offset, here.game)]
        listing: Listing = "games" if of_games else "game" if here.game else "hands"
        return HistorySnapshot(
            listing=listing,
            title=TITLES[listing],
            rows=rows[:PAGE],
            note=ABOUT_LOST * (not of_games) if rows else _nothing(here),
            here=here,
            newer=replace(here, page=here.page - 1) if here.page else None,
            older=replace(here, page=here.page + 1) if rows[PAGE:] else None,
        )


def _nothing(here: Browse) -> str:
    if here.page:
        return "There is nothing as old as this."
    if here.game:
        return "That game is not among those played here."
    return "Finish a hand, and it will be listed here."


def _hand_row(hand: Hand, here: Browse) -> Row:
    chip, tone = _verdict(hand)
    return Row(
        opens=replace(here, hand=hand.id),
        title=occasion_of(hand) or f"Hand {hand.number}",
        at=hand.at,
        friends=_friends(hand),
        chip=chip,
        tone=tone,
        figures=[
            ("Score", signed(hand.scores[0])),
            ("Lost", f"{hand.lost:.1f}" if hand.unaided else "–"),
        ],
    )


def _verdict(hand: Hand) -> tuple[str, Tone]:
    if mistakes := sum(bool(decision.mistake) for decision in hand.unaided):
        return counted(mistakes, "mistake"), "bad"
    if slips := sum(bool(decision.regret) for decision in hand.unaided):
        return counted(slips, "slip"), "hint"
    return ("No mistakes", "good") if hand.unaided else ("With help", "")


def _game_row(last: Hand) -> Row:
    result = "Won" if 0 in last.winners else "Lost" if last.winners else "Unfinished"
    return Row(
        opens=Browse(by_game=True, game=last.game),
        title=counted(max(last.number, 1), "hand"),
        at=last.at,
        friends=_friends(last),
        chip=occasion_of(last) or result,
        tone="good" if 0 in last.winners else "bad" if last.winners else "",
        figures=[("You", signed(last.totals[0])), ("Best rival", signed(min(last.totals[1:])))],
    )


def _friends(hand: Hand) -> str:
    return listed(dict.fromkeys(hand.level.title().split()))
