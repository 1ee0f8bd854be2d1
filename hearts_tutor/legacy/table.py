"""The practice table."""

from collections.abc import Sequence
from typing import Any

from ..activities.table import Sitting
from ..activities.table_keeping import Keeper, PracticeKeeper
from ..activities.table_round import Round, Seed, first_round, read_seed
from ..activities.table_settings import COMFORTS, read_levels, read_settings
from ..course.themed import DEAL_THEMES
from ..game import STANDARD, Deal, HeartsError, Rules
from ..game.rules import one_of
from ..progress import open_store
from .base import Snapshot, action, event
from .host import Host
from .review import Review
from .table_menus import Menu
from .table_snapshot import friends, table_snapshot


class _Table(Host):
    script = "table.js"
    menu: Menu | None = None

    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper
        super().__init__()

    @property
    def sitting(self) -> Sitting:
        return self.keeper.sitting

    def describe(self) -> str:
        round = self.sitting.round
        hand = f"a deal for {round.theme}" if round.theme else f"hand {round.number}"
        face_up = ", cards face up" if round.open_handed else ""
        return f"{friends(self.sitting)}, {hand}, to {round.deal.rules.target}{face_up}"

    def present(self) -> Snapshot:
        return {
            **table_snapshot(self.sitting),
            "notice": self.keeper.notice or self.keeper.store.problem,
            "menu": self.menu and {"id": self.menu.model_id, "kind": self.menu.kind},
            "guest": self.guest_snapshot(),
            "fillsPage": isinstance(self, Practice),
        }

    def refresh(self) -> None:
        """Store first, so that no move is shown as made and then lost."""
        with self.guarded():
            self.keeper.keep()
        super().refresh()

    @action
    def move(self, cards: list[str], anyway: bool = False) -> None:
        self.sitting.move(cards, anyway)

    @action
    def advance(self) -> None:
        if not (self.menu or self.guest):
            self.sitting.advance()

    @action
    def undo(self) -> None:
        self.sitting.undo()

    @event
    def finish(self) -> None:
        if self.sitting.can_finish:
            self.sitting.finish()

    @action
    def choose_moon(self, moon: str) -> None:
        self.sitting.choose_moon(moon)

    @action
    def next_hand(self) -> None:
        self.sitting.next_hand()

    @action
    def replay(self) -> None:
        self.sitting.replay()

    @event
    def resume(self) -> None:
        if self.sitting.shelved:
            self.sitting.resume()

    @event
    def hint(self, outright: bool = False) -> None:
        if self.sitting.view.my_turn:
            self.sitting.ask_hint(outright)

    @event
    def why_not(self, cards: list[str]) -> None:
        if self.sitting.view.my_turn:
            self.sitting.ask_why_not(cards)

    @event
    def think_again(self) -> None:
        self.sitting.think_again()

    @event
    def show_costs(self, shown: bool) -> None:
        self.sitting.change(costs=shown)

    @event
    def review(self) -> None:
        round = self.sitting.round
        self.invite(Review(round.deal, round.helped, self.sitting.levels, round.moon))

    @event
    def open_menu(self, kind: str) -> None:
        self.close_menu()
        kind = one_of("The menu", kind, ("settings", "game"))
        self.menu = Menu(kind, self.sitting, self._menu_changed)

    @event
    def close_menu(self) -> None:
        if self.menu:
            self.menu.close()
        self.menu = None

    @action
    def new_game(self) -> str | None:
        """Deal as the menu says, or answer why not, for the menu to show."""
        if menu := self.menu:
            try:
                seed = read_seed(menu["seed"])
            except HeartsError as refusal:
                return str(refusal)
            self.sitting.change(**menu.settings())
            self.sitting.new_game(menu.rules(), seed, menu["theme"] or None)
            self.close_menu()
        return None

    def _menu_changed(self) -> None:
        if self.menu and self.menu.kind == "settings":
            with self.guarded():
                self.sitting.change(**self.menu.settings())
            self.refresh()

    def close(self) -> None:
        self.close_menu()
        super().close()


class Table(_Table):
    """A game against three friends, which leaves the Practice page's game alone.

    `level` is one level or three. `theme` deals hands to suit a lesson, and `deal` carries on
    from any Deal, with the learner in seat 0. `hints` is "request", "nudge" or "always", and
    `tutor` is the cost in points at which the table stops a card. With `record`, finished hands
    join the learner's history.
    """

    def __init__(
        self,
        level: str | Sequence[str] = "steady",
        seed: Seed | None = None,
        rules: Rules = STANDARD,
        *,
        theme: str | None = None,
        deal: Deal | None = None,
        open_hands: bool = False,
        hints: str | None = None,
        tutor: float | None = None,
        pace: str | None = None,
        record: bool = True,
    ) -> None:
        store = open_store()
        chosen: dict[str, Any] = {
            "levels": read_levels(level),
            "open_hands": open_hands,
            "hints": hints and one_of("Hints", hints, ("request", "nudge", "always")),
            "pace": pace and one_of("The pace", pace, ("quick", "normal", "relaxed")),
            "tutor": tutor,
        }
        stored = {name: value for name, value in store.settings().items() if name in COMFORTS}
        given = {name: value for name, value in chosen.items() if value is not None}
        settings = read_settings(stored).changed(**given)
        if deal is None:
            round = first_round(rules, seed, theme and _read_theme(theme), open_hands)
        elif isinstance(deal, Deal):
            # The moves made so far were not this table's, so they are not graded as the learner's.
            round = Round(deal, open_handed=open_hands, hinted=frozenset(range(len(deal.moves))))
        else:
            raise HeartsError(f"A table carries on from a Deal, not from {deal!r:.40}.")
        super().__init__(Keeper(store, Sitting(round, settings), record))


class Practice(_Table):
    """The table that stores every move, and resumes where the learner left off."""

    def __init__(self) -> None:
        super().__init__(PracticeKeeper(open_store()))

    def opened(self, query: dict[str, str]) -> None:
        theme = query.get("theme") and _read_theme(query["theme"])
        if theme and theme != self.sitting.round.theme:
            self.sitting.new_game(self.sitting.deal.rules, theme=theme)


def _read_theme(theme: str) -> str:
    return one_of("The theme", theme, tuple(DEAL_THEMES))
