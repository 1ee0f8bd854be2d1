"""A deal of a few cards, played for real against friends who follow a script."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ...coach.phrases import does, points, sentences
from ...game import (
    DECK,
    NAMES,
    NO_CARDS,
    STANDARD,
    Card,
    Cards,
    HeartsError,
    IllegalMove,
    Trick,
    View,
)
from ...game.cards import in_order
from ...game.rules import one_of
from ...game.tricks import Play
from ..page import Context, Page
from ..shared.felt import show_felt
from .contract import Events, NextTrick, PlayCard, Redeal, TinySnapshot

_GOALS: dict[str, Callable[[Play], bool]] = {
    "play": lambda play: True,
    "win": lambda play: bool(play.taken[0]),
    "lose": lambda play: not play.taken[0],
    "no points": lambda play: not play.taken[0].points,
}


class Played(Struct):
    cards: list[str]
    is_paused: bool  # on a finished trick


class TinyDealPage(Page[Events]):
    """Four small hands, the learner's first: `TinyDeal("KC", "5C", "9C", "3C", ask="Play it.")`.

    Following suit is the only rule, and a friend plays the first card written that keeps it.
    `ask` has the words before each trick. `goal` is "play", "win", "lose" or "no points", and
    `why` or `why_not` is added to the result.
    """

    def __init__(
        self,
        context: Context,
        *hands: str,
        ask: str | Sequence[str],
        leader: str = "Hazel",
        goal: str = "play",
        why: str = "",
        why_not: str = "",
    ) -> None:
        super().__init__(context)
        self._hands = [in_order(hand) for hand in hands]
        self._asks = [ask] if isinstance(ask, str) else list(ask)
        if len(hands) != 4 or len({len(hand) for hand in self._hands}) != 1:
            raise HeartsError("A tiny deal needs four hands of the same size, the learner’s first.")
        if not 0 < len(self._asks) <= len(self._hands[0]):
            raise HeartsError("`ask` needs words for one trick or more, and a card for each.")
        self._dealt = Cards(in_order(" ".join(hands)))  # which refuses a card that is there twice
        seats = tuple(name.lower() for name in NAMES)
        self._leader = seats.index(one_of("The leader", leader, seats))
        self._is_met = _GOALS[one_of("The goal", goal, tuple(_GOALS))]
        self._why, self._why_not = why, why_not
        self._played = Played([], False)
        self.key = context.key_for("tiny", self._hands[0], leader, self._asks)

    def describe(self) -> str:
        return f"holding {Cards(self._hands[0]).codes}"

    def snapshot(self) -> TinySnapshot:
        play, is_paused = self._replay(self._played), self._played.is_paused
        view = View(self._held(0, play), play, None, NO_CARDS, NO_CARDS, (0,) * 4, STANDARD)
        felt = show_felt(view, trick=play.tricks[-1] if is_paused else None, choosing=not is_paused)
        seats = [
            replace(seat, count=len(self._held(at, play)), turn=seat.turn and not is_paused)
            for at, seat in enumerate(felt.seats)
        ]
        return TinySnapshot(*self._tell(play), replace(felt, seats=seats))

    def handle(self, event: Events) -> None:
        cards, is_paused = self._played.cards, self._played.is_paused
        match event:
            case PlayCard(card) if not is_paused:
                self.restore(Played([*cards, card], True))
            case NextTrick() if len(cards) < len(self._asks):
                self.restore(Played(cards, False))
            case Redeal():
                self.restore(Played([], False))

    def state(self) -> Played:
        return self._played

    def restore(self, state: Played) -> None:
        self._replay(state)
        self._played = state

    def _held(self, seat: int, play: Play) -> Cards:
        return Cards(self._hands[seat]) - play.played

    def _replay(self, played: Played) -> Play:
        # With the rest of the pack gone, no rule of the first trick or of breaking hearts applies.
        play, own = Play(Trick(self._leader), played=DECK - self._dealt), [*map(Card, played.cards)]
        while not (played.is_paused and len(play.tricks) == len(played.cards)):
            seat = play.trick.turn
            if seat:
                legal, _ = play.allowed(self._held(seat, play), STANDARD)
                play = play.after(next(card for card in self._hands[seat] if card in legal))
            elif not own:
                break
            elif objection := play.objection(own[0], self._held(0, play), STANDARD):
                raise IllegalMove(objection)
            else:
                play = play.after(own.pop(0))
        return play

    def _tell(self, play: Play) -> tuple[Literal["playing", "between", "right", "wrong"], str]:
        if not self._played.is_paused:
            return "playing", self._asks[len(play.tricks)]
        trick = play.tricks[-1]
        who, prize = trick.winner, f", and {points(trick.points)}" if trick.points else ""
        result = f"{NAMES[who]} {does(who, 'win')} the trick with the {trick.best}{prize}."
        if len(play.tricks) < len(self._asks):
            return "between", result
        if self._is_met(play):
            return "right", sentences(result, self._why)
        return "wrong", sentences(result, self._why_not)
