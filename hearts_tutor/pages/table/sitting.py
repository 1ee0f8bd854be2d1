"""A sitting at the table: the hand in play, the friends' moves and the coach's help."""

from dataclasses import replace
from typing import Literal

from msgspec import Struct, structs

from ...bots import bot, play_out, take_turn
from ...bots.players import require_choice
from ...coach.review import decide
from ...game import Cards, CardsLike, Deal, IllegalMove, Rules, View
from ...game.rules import one_of
from ...judge import Judge
from .round import Round, Seed, first_round
from .settings import Settings


class Turn(Struct, frozen=True, omit_defaults=True):
    """What has happened since the last card fell. Cards are given by their codes."""

    help: Literal["", "nudge", "hint"] = ""
    asked: str = ""  # "Why not these?"
    stopped: str = ""  # by Tutor mode
    picked: str = ""
    can_undo: bool = False


class Sitting:
    """The learner is seat 0. Nothing here waits: a friend plays when `advance` is called."""

    round: Round
    turn: Turn
    informed: View  # before the learner's own card, which tells them nothing of the other hands

    def __init__(
        self, round: Round, settings: Settings, judge: Judge, shelved: Round | None = None
    ) -> None:
        self.settings, self.judge = settings, judge
        self.shelved = shelved  # the game proper, during a replay or a themed hand
        self.begin(round)

    @property
    def deal(self) -> Deal:
        return self.round.deal

    @property
    def view(self) -> View:
        return self.round.view

    @property
    def game(self) -> Round | None:
        """The game proper, in play or set aside."""
        return self.shelved if self.round.is_aside else self.round

    @property
    def levels(self) -> tuple[str, ...]:
        # Only Sharp can be relied on to go for the moon that this theme deals.
        return ("sharp",) * 3 if self.round.theme == "stopping" else self.settings.levels

    @property
    def friend_to_play(self) -> bool:
        return self.deal.phase == "playing" and self.deal.turn != 0

    @property
    def can_finish(self) -> bool:
        return self.deal.phase == "playing" and self.deal.settled

    @property
    def was_helped(self) -> bool:
        """Whether the learner's latest turn counts as helped, so that its plan may be shown."""
        view = self.view
        seats = [seat for trick in (*view.tricks, view.trick) for seat, _ in trick]
        own = [at for at, seat in enumerate(seats, len(self.deal.passes)) if seat == 0]
        latest = len(self.deal.moves) if view.my_turn else max(own, default=0)
        return latest in self.round.hinted

    def pick(self, cards: CardsLike) -> None:
        self.think_again()
        self._note(picked=(self.view.hand & cards).codes)

    def move(self, cards: CardsLike, anyway: bool = False) -> None:
        """Pass or play, unless Tutor mode stops the cards and they are not played `anyway`."""
        require_choice(self.view)
        before, after, chosen = self.deal, self.deal.move(cards), Cards(cards)
        if self.turn.stopped != chosen.codes:
            self.think_again()
        if not anyway and self._is_costly(chosen):
            self._note(stopped=chosen.codes, picked=chosen.codes)
            return
        informed = self.view
        self._reach(after)
        if before.phase == after.phase == "playing":
            self.informed = informed
            self._note(can_undo=True)

    def advance(self) -> None:
        """Let the next friend play."""
        if self.friend_to_play:
            self._reach(self._friend_moves(self.deal))

    def undo(self) -> None:
        if not self.turn.can_undo:
            raise IllegalMove("A card can be taken back only until the next one falls.")
        *_, (before, _) = self.deal.history()
        self._reach(before)

    def finish(self) -> None:
        """Play out the tricks that can no longer change the score."""
        if not self.can_finish:
            raise IllegalMove("The hand can be finished early only once every point has fallen.")
        self._reach(play_out(self.deal, [bot("steady")] * 4))

    def choose_moon(self, moon: str) -> None:
        if not self.round.awaits_moon:
            raise IllegalMove("There is no moon of yours to score.")
        choice = one_of("The shooter's choice", moon, ("others", "shooter"))
        self.round = replace(self.round, moon=choice)

    def ask_hint(self, outright: bool = False) -> None:
        """Show the hint, or its idea alone if the learner likes a nudge first."""
        require_choice(self.view)
        nudges = self.settings.hints == "nudge" and not outright and self.turn.help != "hint"
        self._give(help="nudge" if nudges else "hint", asked="", stopped="")

    def ask_why_not(self, cards: CardsLike) -> None:
        require_choice(self.view)
        self.deal.move(cards)  # an illegal choice is answered by its rule
        self._give(help="hint", asked=Cards(cards).codes, stopped="")

    def think_again(self) -> None:
        if self.turn.stopped:
            self._give(stopped="", picked="")

    def use(self, settings: Settings) -> None:
        self.settings = settings
        self._volunteer()

    def next_hand(self) -> None:
        self._require_scored()
        if self.round.replay and not self.round.theme:
            self.resume()
        self.begin(self.round.following(self.settings.open_hands))

    def replay(self) -> None:
        """The same deal again, which leaves the game's score alone."""
        self._require_scored()
        self.begin(self.round.again(self.settings.open_hands), self.game)

    def new_game(self, rules: Rules, seed: Seed | None = None, theme: str | None = None) -> None:
        """Start afresh. A themed hand only sets the game aside."""
        round = first_round(rules, seed, theme, self.settings.open_hands)
        self.begin(round, self.game)

    def resume(self) -> None:
        """Go back to the game that was set aside."""
        if self.shelved is None:
            raise IllegalMove("There is no other game to go back to.")
        self.begin(self.shelved)

    def begin(self, round: Round, game: Round | None = None) -> None:
        """Take up a round. If it is no part of the game proper, that waits on the shelf."""
        self.shelved = (game or self.shelved) if round.is_aside else None
        self.round = round
        self._reach(round.deal)

    def _require_scored(self) -> None:
        if not self.round.scored:
            raise IllegalMove("This hand has not been scored yet.")

    def _reach(self, deal: Deal) -> None:
        while deal.phase == "passing" and deal.turn != 0:
            deal = self._friend_moves(deal)
        self.round, self.turn = replace(self.round, deal=deal), Turn()
        self.informed = self.view
        self._volunteer()

    def _friend_moves(self, deal: Deal) -> Deal:
        return take_turn(deal, bot(self.levels[deal.turn - 1], judge=self.judge))

    def _volunteer(self) -> None:
        settings = self.settings
        if self.view.my_turn and settings.hints == "always":
            self._give(help="hint")
        if self.view.my_turn and (settings.costs or settings.dangers or settings.plan):
            self._give()

    def _note(self, **changes: object) -> None:
        self.turn = structs.replace(self.turn, **changes)

    def _give(self, **changes: object) -> None:
        self._note(**changes)
        if (at := len(self.deal.moves)) not in self.round.hinted:
            self.round = replace(self.round, hinted=self.round.hinted | {at})

    def _is_costly(self, cards: Cards) -> bool:
        decision = decide(self.view, cards, judge=self.judge) if self.settings.tutor else None
        return decision is not None and decision.lost >= self.settings.tutor
