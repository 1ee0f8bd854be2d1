"""A position from a real table, as it is tapped or typed in."""

import random
from dataclasses import dataclass, replace

from ..game import STANDARD, Card, Cards, Deal, HeartsError, Rules, View, imagined_deals, position
from ..game.cards import in_order
from ..game.rules import one_of

CARD_FIELDS = {
    "hand": "Your hand",
    "played": "Played so far",
    "passed": "You passed",
    "received": "You received",
}
_EXCLUDES = {"hand": "played", "played": "hand", "passed": "hand"}


@dataclass(frozen=True)
class Question:
    """The form's text, which need not make sense yet."""

    hand: str = ""
    played: str = ""
    passing: str = ""
    passed: str = ""
    received: str = ""
    totals: str = ""
    rules: Rules = STANDARD

    @classmethod
    def about(cls, view: View) -> "Question":
        return cls(
            hand=str(view.hand),
            played=_written("played", [card for _, card in view.play or ()]),
            passing=view.passing or "",
            passed=str(view.passed),
            received=str(view.received),
            totals=", ".join(map(str, view.totals)) if any(view.totals) else "",
            rules=view.rules,
        )

    def cards(self, field: str) -> tuple[Card, ...]:
        try:
            return in_order(getattr(self, field))
        except HeartsError as refusal:
            raise type(refusal)(f"{CARD_FIELDS[field]}: {refusal}") from None

    def tapped(self, field: str, card: Card) -> "Question":
        """With the card put in or taken out. The hand follows what is played and passed."""
        cards = self.cards(one_of("The box", field, (*CARD_FIELDS,)))
        if card in cards:
            return self._holding(field, [each for each in cards if each != card])
        other = _EXCLUDES.get(field)
        moved = self.tapped(other, card) if other and card in self.cards(other) else self
        if field == "received" and card not in (*self.cards("hand"), *self.cards("played")):
            moved = self.tapped("hand", card)
        return moved._holding(field, [*cards, card])

    def view(self) -> View:
        hand, played, passed, received = map(self.cards, CARD_FIELDS)
        return position(hand, played, self.passing, passed, received, self.totals, self.rules)

    def _holding(self, field: str, cards: list[Card]) -> "Question":
        return replace(self, **{field: _written(field, cards)})  # type: ignore[arg-type]


def _written(field: str, cards: list[Card]) -> str:
    if field != "played":
        return str(Cards(cards))
    return "\n".join(" ".join(map(str, cards[at : at + 4])) for at in range(0, len(cards), 4))


EXAMPLE = Question(
    hand="♠ K 9 2  ♥ K 3 2  ♦ 9 8 7  ♣ 9 8 3",
    played="2♣ A♣ K♣ Q♣\n4♠ 8♠",
    passing="right",
    passed="A♠ Q♠ Q♦",
    received="K♥ 9♣ 8♣",
)


def fitting_deal(view: View, rng: random.Random) -> Deal:
    """A deal to play on with: the unseen cards lie in any way that fits the view."""
    deal = next(imagined_deals(view, rng))
    return deal.pass_cards(view.passed) if view.passed and not view.play else deal
