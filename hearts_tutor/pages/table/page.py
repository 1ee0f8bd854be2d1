"""The table as a page. Whole games, and their reviews, are added in pages/practice."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from ...coach.review import review_hand
from ...game import Cards, Deal, HeartsError, View
from ...game.codes import share_code, to_code
from ...judge import Judge
from ..page import Context, Page
from ..shared.felt import codes, show_felt
from ..shared.forms import Fill
from ..shared.knowledge import show_knowledge
from . import contract as do
from . import menus, presenter
from .contract import Menu, MenuKind, Offers, Section, TableEvent, TableSnapshot
from .round import Round, carried_on
from .scores import show_result
from .settings import COMFORTS, Settings, read_levels, read_settings
from .sitting import Sitting, Turn
from .stored import StoredGame, read_game, write_game


class TableState(Struct):
    game: StoredGame
    turn: Turn
    chosen: dict[str, Any]


class SittingPage(Page[TableEvent]):
    """`chosen` holds the settings that are this table's own. They beat the stored ones."""

    observed = ("view",)
    stored_settings: Collection[str] = COMFORTS
    aided = True
    plays_games = False
    whole_page = False
    notice = ""

    def __init__(self, context: Context, round: Round, chosen: dict[str, Any]) -> None:
        super().__init__(context)
        self.chosen = chosen
        self.sitting = Sitting(round, self._settings(), self.judge)
        self.menu: MenuKind | None = None  # a reload closes a dialog
        self._shows_example = False

    @property
    def view(self) -> View:
        return self.sitting.view

    @property
    def round(self) -> Round:
        return self.sitting.round

    def describe(self) -> str:
        round, friends = self.round, presenter.friends(self.sitting.levels)
        hand = f"a deal for {round.theme}" if round.theme else f"hand {round.number}"
        face_up = ", cards face up" if round.open_handed else ""
        return f"{friends}, {hand}, to {round.deal.rules.target}{face_up}"

    def snapshot(self) -> TableSnapshot:
        sitting, round, view = self.sitting, self.round, self.view
        dealt = round.deal.dealt[0].codes
        return TableSnapshot(
            hand_name=f"{round.number} {round.replay} {dealt}",
            cards_played=len(view.played),
            heading=presenter.heading(round),
            friends=presenter.friends(sitting.levels),
            felt=show_felt(view, round.deal.hands if round.open_handed else None),
            picked=codes(Cards(sitting.turn.picked)),
            last=presenter.last_trick(view),
            pass_to=presenter.pass_to(view),
            friend_to_play=sitting.friend_to_play,
            prompt=_verdict(round, self.judge) if round.scored else presenter.prompt(view),
            aside=presenter.aside(sitting),
            news=presenter.news(view),
            notice=self.notice,
            help=presenter.show_help(sitting, self._shows_example),
            knowledge=show_knowledge(view, self.judge, sitting.informed if self.aided else None),
            rules=str(view.rules),
            result=show_result(round, self.plays_games) if view.phase == "over" else None,
            settings=sitting.settings,
            menu=self.show_menu(),
            offers=self.offers(),
            code=share_code(round.deal, sitting.levels, round.moon, round.helped)
            if self.aided or view.phase == "over"
            else None,
        )

    def offers(self) -> Offers:
        return Offers(
            help=self.aided,
            games=self.plays_games,
            undo=self.aided and self.sitting.turn.can_undo,
            finish=self.sitting.can_finish,
            resume=self.sitting.shelved is not None,
            bring_back=False,
            whole_page=self.whole_page,
        )

    def show_menu(self) -> Menu | None:
        return Menu("settings", self._settings_form(), "") if self.menu else None

    def handle(self, event: TableEvent) -> None:
        sitting = self.sitting
        sitting.use(self._settings())  # another tab may have changed them
        if isinstance(event, do.HelpEvent) and not self.aided:
            raise HeartsError("This hand is played without help.")
        was_scored = self.round.scored
        self._shows_example = isinstance(event, do.ShowMe) and event.shown
        match event:
            case do.Pick(cards):
                sitting.pick(cards)
            case do.Move(cards, anyway):
                sitting.move(cards, anyway)
            case do.Advance() if not self.menu:
                sitting.advance()
            case do.Undo():
                sitting.undo()
            case do.Finish():
                sitting.finish()
            case do.ChooseMoon(moon):
                sitting.choose_moon(moon)
            case do.AskHint(outright) if self.view.my_turn:
                sitting.ask_hint(outright)
            case do.AskWhyNot(cards) if self.view.my_turn:
                sitting.ask_why_not(cards)
            case do.ShowAid(aid, shown):
                others = {} if aid == "plan" or not shown else {"costs": False, "dangers": False}
                self.change(**others | {aid: shown})
            case do.OpenMenu(kind):
                self.menu = kind
            case Fill(name, value):
                menus.require_field(self._settings_form(), name, value)
                self.change(**menus.read_setting(name, menus.as_it_stands(sitting) | {name: value}))
            case _ if isinstance(event, do.GameEvent):
                raise HeartsError("This table plays just the one hand.")
        if self.round.scored and not was_scored:
            self.hand_scored()

    def hand_scored(self) -> None:
        """Called inside the event that scores a hand."""

    def change(self, **changes: object) -> None:
        settings = self.sitting.settings.changed(**changes)
        stored = {name: value for name, value in changes.items() if name in self.stored_settings}
        self.store.save_settings(stored)
        self.chosen = {
            name: value for name, value in (self.chosen | changes).items() if name not in stored
        }
        self.sitting.use(settings)

    def table_state(self) -> TableState:
        sitting = self.sitting
        return TableState(write_game(sitting.round, sitting.shelved), sitting.turn, self.chosen)

    def take_up(self, state: TableState) -> None:
        round, *shelved = read_game(state.game)
        self.chosen = state.chosen
        self.sitting = Sitting(round, self._settings(), self.judge, *shelved)
        self.sitting.turn = state.turn

    def _settings(self) -> Settings:
        stored = self.store.settings()
        shared = {name: stored[name] for name in self.stored_settings if name in stored}
        return read_settings(shared).changed(**self.chosen)

    def _settings_form(self) -> list[Section]:
        return menus.settings_form(menus.as_it_stands(self.sitting), self.aided, self.plays_games)


class OneHandPage(SittingPage):
    """One given hand, for another page to show. It is not recorded, and nothing follows it.

    `on_over` is given the finished deal, its helped moves and the shooter's choice.
    """

    def __init__(
        self,
        context: Context,
        deal: Deal,
        levels: str | Sequence[str] = "steady",
        *,
        aided: bool = True,
        on_over: Callable[[Deal, frozenset[int], str | None], object] | None = None,
    ) -> None:
        self.aided, self._on_over = aided, on_over
        super().__init__(context, carried_on(deal), {"levels": read_levels(levels)})
        self._dealt = to_code(deal.restarted())

    def hand_scored(self) -> None:
        if self._on_over:
            self._on_over(self.round.deal, self.round.helped, self.round.moon)

    def state(self) -> TableState:
        return self.table_state()

    def restore(self, state: TableState) -> None:
        # The parent may have moved on to other cards, as a deal of the day does at midnight.
        if to_code(read_game(state.game)[0].deal.restarted()) == self._dealt:
            self.take_up(state)


@lru_cache(maxsize=4)
def _verdict(round: Round, judge: Judge) -> str:
    return review_hand(round.deal, round.helped, round.moon, judge).verdict
