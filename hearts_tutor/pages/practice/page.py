"""The two public tables."""

from collections.abc import Sequence

from ...game import STANDARD, Deal, HeartsError, Rules
from ...game.codes import to_code
from ...game.rules import one_of
from ...progress.records import id_from
from ..page import Action, Context
from ..runner import MOVED_ON
from ..table.contract import TableEvent
from ..table.round import Seed, carried_on, first_round, read_theme
from ..table.settings import Settings, read_levels, read_settings
from ..table.sitting import Sitting
from ..table.stored import read_game, write_game
from .games import GamesPage, GamesState


class TablePage(GamesPage):
    """A game against three friends, which leaves the Practice page's game alone.

    `level` is one level or three. `theme` deals hands to suit a lesson, and `deal` carries on
    from any Deal, with the learner in seat 0. `hints` is "request", "nudge" or "always", and
    `tutor` is the cost in points at which the table stops a card. With `record`, finished hands
    join the learner's history. The trait `view` is all that the learner can see.
    """

    def __init__(
        self,
        context: Context,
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
        given = {
            "levels": read_levels(level),
            "open_hands": open_hands,
            "hints": hints and one_of("Hints", hints, ("request", "nudge", "always")),
            "pace": pace and one_of("The pace", pace, ("quick", "normal", "relaxed")),
            "tutor": tutor,
        }
        chosen = {name: value for name, value in given.items() if value is not None}
        if deal is None:
            round = first_round(rules, seed, theme and read_theme(theme), open_hands)
        else:
            round = carried_on(deal, open_hands)
        super().__init__(context, round, chosen)
        self.record = record
        # The browser is told the key, so a seed or a deal must have no part in it.
        self.key = context.key_for("Table", chosen, round.deal.rules, round.theme, record)
        self.origin = id_from(seed, None if deal is None else to_code(deal))


class PracticePage(GamesPage):
    """The table that stores every move and setting, and resumes where the learner left off."""

    key = "practice"
    whole_page = True
    stored_settings = Settings.__struct_fields__

    def __init__(self, context: Context) -> None:
        open_handed = read_settings(context.store.settings()).open_hands
        super().__init__(context, first_round(STANDARD, None, None, open_handed), {})
        self._revision = 0
        with self.store.transaction():
            self._load()
            self._save()

    def handle(self, event: TableEvent) -> None:
        self.notice = ""
        if self._load() and isinstance(event, Action):
            raise HeartsError(MOVED_ON)
        super().handle(event)
        self._save()

    def restore(self, state: GamesState) -> None:
        super().restore(state)
        self._revision = 0
        self._load()

    def opened(self, query: dict[str, str]) -> None:
        self._load()
        theme = query.get("theme") and read_theme(query["theme"])
        if theme and (theme != self.round.theme or self.round.scored):
            self.sitting.new_game(self.view.rules, theme=theme)
        self.show_review("review" in query)
        self._save()

    def query(self) -> dict[str, str]:
        """A theme leaves the address once it is dealt, so that a reload does not deal it again."""
        return {"review": "hand"} if self.children else {}

    def _load(self) -> bool:
        """Take up the stored game, which an import can replace. Whether it was another."""
        saved, sitting = self.store.practice(), self.sitting
        if saved is None or saved.revision == self._revision:
            return False
        self._revision = saved.revision
        try:
            rounds = read_game(saved.state)
        except HeartsError as fault:
            self.notice = str(fault)
            return False
        if write_game(*rounds) == write_game(sitting.round, sitting.shelved):
            return False
        self.sitting = Sitting(rounds[0], sitting.settings, self.judge, *rounds[1:])
        self.children.clear()
        return True

    def _save(self) -> None:
        game = write_game(self.round, self.sitting.shelved)
        self._revision = self.store.save_practice(game, self.store.revision("practice"))
