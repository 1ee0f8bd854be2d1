"""A table that plays on from hand to hand, records them, and opens their reviews."""

from typing import Any

from msgspec import Struct, structs

from ...game import HeartsError
from ..page import Context
from ..review.page import ReviewPage
from ..shared.forms import Fill
from ..shared.house_rules import read_rules
from ..table import contract as do
from ..table import menus
from ..table.contract import Menu, Offers, TableEvent
from ..table.page import SittingPage, TableState
from ..table.records import hand_record
from ..table.round import Round, read_seed
from ..table.stored import StoredRound, read_round, write_round


class EndedGame(Struct):
    """What New game replaced."""

    round: StoredRound
    levels: tuple[str, ...]


class GamesState(Struct):
    table: TableState
    typed: dict[str, str]
    ended: EndedGame | None
    reviewing: bool
    origin: str


class GamesPage(SittingPage):
    plays_games = True
    record = True
    origin = ""  # stands for its arguments: a state kept under others is not its own

    def __init__(self, context: Context, round: Round, chosen: dict[str, Any]) -> None:
        super().__init__(context, round, chosen)
        self._typed: dict[str, str] = {}  # what has been changed in the New game form
        self._ended: EndedGame | None = None

    def offers(self) -> Offers:
        return structs.replace(super().offers(), bring_back=self._ended is not None)

    def show_menu(self) -> Menu | None:
        if self.menu != "game":
            return super().show_menu()
        form, game = self._form(), self._game_at_stake()
        ends = game and not form["theme"] and f"This ends your game, at hand {game.number}."
        return Menu("game", menus.game_form(form), ends or "")

    def handle(self, event: TableEvent) -> None:
        sitting = self.sitting
        match event:
            case do.NextHand():
                sitting.next_hand()
            case do.Replay():
                sitting.replay()
            case do.Resume():
                sitting.resume()
            case do.NewGame():
                self._deal_as_typed()
            case do.BringBack():
                self._bring_back()
            case do.ShowReview(shown):
                self.show_review(shown)
            case Fill(name, value) if self.menu == "game":
                menus.require_field(menus.game_form(self._form()), name, value)
                self._typed = self._typed | {name: value}
            case do.OpenMenu(None) if self.menu == "game":
                self.menu, self._typed = None, {}
            case _:
                super().handle(event)
        if not self.round.scored:
            self.show_review(False)

    def hand_scored(self) -> None:
        round = self.round
        if not round.is_aside:
            self._ended = None
        if self.record and not round.replay:
            hand = hand_record(
                round.deal,
                game=round.game,
                number=round.number,
                levels=self.sitting.levels,
                hinted=round.helped,
                moon=round.moon,
                winners=round.standings().winners,
                judge=self.judge,
            )
            self.store.add_hand(hand)

    def show_review(self, shown: bool) -> None:
        round = self.round
        if not (shown and round.scored):
            self.children.clear()
        elif not self.children:
            self.children["review"] = ReviewPage(
                self.context, round.deal, round.helped, self.sitting.levels, round.moon
            )

    def state(self) -> GamesState:
        return GamesState(
            self.table_state(), self._typed, self._ended, bool(self.children), self.origin
        )

    def restore(self, state: GamesState) -> None:
        if state.origin == self.origin:
            self.take_up(state.table)
            self._typed, self._ended = state.typed, state.ended
            self.children.clear()
            self.show_review(state.reviewing)

    def _form(self) -> dict[str, str]:
        return menus.as_it_stands(self.sitting) | self._typed

    def _game_at_stake(self) -> Round | None:
        game = self.sitting.game
        is_over = game and game.scored and game.standings().winners
        return game if game and game.is_begun and not is_over else None

    def _as_ended(self) -> EndedGame | None:
        game = self._game_at_stake()
        return EndedGame(write_round(game), self.sitting.settings.levels) if game else None

    def _deal_as_typed(self) -> None:
        form = self._form()
        rules, seed = read_rules(form), read_seed(form["seed"])
        if not form["theme"]:
            self._ended = self._as_ended() or self._ended
        for name in (menus.FRIENDS[0], "open_hands"):
            self.change(**menus.read_setting(name, form))
        self.sitting.new_game(rules, seed, form["theme"] or None)
        self.menu, self._typed = None, {}

    def _bring_back(self) -> None:
        if (ended := self._ended) is None:
            raise HeartsError("There is no ended game to bring back.")
        self._ended = self._as_ended()
        self.change(levels=ended.levels)
        self.sitting.begin(read_round(ended.round))
        self.menu, self._typed = None, {}
