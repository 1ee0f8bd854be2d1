"""The score pad, for a game with real cards."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from ..activities.score_pad import Scorer
from ..game import STANDARD, HeartsError, Rules
from ..game.sheet import Entry, ScoreSheet
from ..progress import Saved, open_store
from ..progress.pads import read_pad
from .base import HeartsWidget, Snapshot, action, event

PAGE = 10


class ScorePad(HeartsWidget):
    """Carries on with the last game, or starts one with these players or from this sheet.

    Each action answers True once it has worked, so that the page knows to clear its form.
    """

    script = "pad.js"

    def __init__(
        self, players: Iterable[str] | ScoreSheet | None = None, rules: Rules = STANDARD
    ) -> None:
        if not (players is None or isinstance(players, ScoreSheet)):
            players = ScoreSheet(players, rules)
        self.scorer = Scorer(open_store(), players)
        self._rules = rules
        self._listed = PAGE
        super().__init__()

    @property
    def sheet(self) -> ScoreSheet:
        if self.scorer.sheet is None:
            raise HeartsError("No game has been started.")
        return self.scorer.sheet

    def describe(self) -> str:
        if sheet := self.scorer.sheet:
            return f"{len(sheet.names)} players, totals {sheet.totals}"
        return "no game yet"

    def present(self) -> Snapshot:
        scorer = self.scorer
        stored = scorer.store.pads(self._listed + 1)
        return {
            "game": scorer.sheet and _game(scorer.id, scorer.sheet),
            "rules": asdict(scorer.sheet.rules if scorer.sheet else self._rules),
            "games": [_listing(saved) for saved in stored[: self._listed]],
            "hasOlder": len(stored) > self._listed,
            "problem": scorer.store.problem,
        }

    @action
    def start(self, names: list[str], rules: dict[str, Any]) -> bool:
        self.scorer.start(ScoreSheet(names, Rules(**rules)))
        return True

    @action
    def rematch(self) -> bool:
        self.scorer.start(self.sheet.with_entries(()))
        return True

    @action
    def save_hand(self, hand: dict[str, Any], at: int | None = None) -> bool:
        """Add a hand, or correct the one at `at`."""
        sheet = self.sheet
        self.scorer.write(sheet.add_hand(**hand) if at is None else sheet.correct_hand(at, **hand))
        return True

    @action
    def remove_hand(self, at: int) -> bool:
        self.scorer.write(self.sheet.remove_hand(at))
        return True

    @action
    def open_game(self, id: str) -> bool:
        self.scorer.open(id)
        return True

    @action
    def delete_game(self) -> bool:
        self.scorer.delete()
        return True

    @event
    def list_older(self) -> None:
        self._listed += PAGE

    @event
    def preview(self, hand: dict[str, Any], at: int | None = None) -> Snapshot | None:
        """If this hand is a moon: who shot it, and each way that it may be scored."""
        sheet = self.sheet if at is None else self.sheet.before(at)
        try:
            tally, suggested = sheet.entry(**hand)
        except HeartsError:
            return None  # still being entered
        if tally.shooter is None:
            return None
        outcomes = []
        for moon in ("others", "shooter") if suggested else (sheet.rules.moon,):
            after = sheet.with_entries([*sheet.entries, Entry(tally, moon)])
            outcomes.append({"moon": moon, "totals": after.totals, "winners": after.winners})
        return {"shooter": sheet.names[tally.shooter], "suggested": suggested, "outcomes": outcomes}

    @event
    def csv(self) -> str:
        return self.sheet.to_csv()


def _game(id: str, sheet: ScoreSheet) -> Snapshot:
    played = zip(sheet.entries, sheet.scores, sheet.standings[1:], strict=True)
    return {
        "id": id,
        "names": sheet.names,
        "rules": str(sheet.rules),
        "target": sheet.rules.target,
        "bonusCard": sheet.rules.bonus_card,
        "hands": [
            asdict(tally)
            | {"moon": moon, "shooter": tally.shooter, "scores": scores, "totals": after.totals}
            for (tally, moon), scores, after in played
        ],
        "winners": sheet.winners,
        "ranking": sheet.ranking,
        "playingOn": sheet.standings[-1].target_reached and not sheet.winners,
        "dealer": sheet.dealer,
        "passing": sheet.passing,
        "cardsEach": sheet.cards_each,
        "faceDown": sheet.face_down,
    }


def _listing(saved: Saved) -> Snapshot:
    sheet = read_pad(saved.state)
    return {
        "id": saved.id,
        "at": saved.at,
        "names": sheet.names,
        "hands": len(sheet.entries),
        "winners": sheet.winners,
    }
