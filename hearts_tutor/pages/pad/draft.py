"""A hand while it is being entered. Players call out their hearts in any order."""

from msgspec import Struct, field

from ...game import HeartsError
from ...game.sheet import MAX_PLAYERS, Entry, ScoreSheet
from ...game.text import whole_number

HEARTS = 13


class Draft(Struct):
    typed: list[str | None] = field(default_factory=lambda: [None] * MAX_PLAYERS)
    takers: dict[str, int] = {}  # of the "queen" and the "bonus" card
    moon: str | None = None

    @classmethod
    def of(cls, entry: Entry) -> Draft:
        tally = entry.tally
        bonus = {} if tally.bonus is None else {"bonus": tally.bonus}
        return cls([*map(str, tally.hearts)], {"queen": tally.queen} | bonus, entry.moon)

    def rest_for(self, player: int) -> int:
        others = sum(map(_number, self.typed)) - _number(self.typed[player])
        return max(HEARTS - others, 0)

    def hearts(self, players: int) -> list[int]:
        """The counts. Once only one player has none, the rest are theirs."""
        typed = self.typed[:players]
        return [
            self.rest_for(player) if text is None and typed.count(None) == 1 else _number(text)
            for player, text in enumerate(typed)
        ]

    def entry(self, sheet: ScoreSheet, moon: str | None) -> Entry:
        """The hand, to follow those on `sheet`. The error says what is missing."""
        for name, text in zip(sheet.names, self.typed, strict=False):
            if text and text.strip() and whole_number(text) != _number(text):
                raise HeartsError(f"{name}’s hearts must be a number, not “{text}”.")
        hearts = self.hearts(len(sheet.names))
        return sheet.entry(hearts, self.takers.get("queen"), self.takers.get("bonus"), moon)


def _number(text: str | None) -> int:
    return max(whole_number(text or "") or 0, 0)
