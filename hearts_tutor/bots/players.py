"""What a player is, and how players play a hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from ..game import Card, CardsLike, Deal, IllegalMove, View


@runtime_checkable
class Player(Protocol):
    def choose_pass(self, view: View) -> CardsLike: ...

    def choose_card(self, view: View) -> Card | str: ...


@dataclass(frozen=True)
class Level:
    """One of the tutor's own players."""

    name: str

    def _repr_html_(self) -> str:
        return f"<p>The {self.name.capitalize()} player.</p>"


def require_choice(view: View, phase: str | None = None) -> None:
    """Refuse a view in which its seat has nothing to choose, or not the kind of choice asked."""
    if not isinstance(view, View):
        raise IllegalMove("This needs one seat's view, such as deal.view(0) or position(...).")
    if view.phase == "over":
        raise IllegalMove("The hand is over, so there is nothing to choose.")
    if not view.my_turn:
        raise IllegalMove("It is not this seat's turn, so there is nothing to choose.")
    if phase not in (None, view.phase):
        raise IllegalMove("The pass is over." if view.play else "The pass comes first.")


def take_turn(deal: Deal, player: Player) -> Deal:
    """Let `player` make the move that is due, from that seat's view alone."""
    view = deal.view(deal.turn)
    if deal.phase == "passing":
        return deal.pass_cards(player.choose_pass(view))
    return deal.play(player.choose_card(view))


def play_out(deal: Deal, players: Sequence[Player]) -> Deal:
    """Finish the hand, with one player for each seat."""
    while deal.phase != "over":
        deal = take_turn(deal, players[deal.turn])
    return deal
