"""A sitting at the table: the hand in play, the friends' moves and the coach's help."""

from dataclasses import dataclass, replace
from typing import Any

from ..bots import bot, play_out, take_turn
from ..bots.players import require_choice
from ..coach import Contrast, Hint, analyse, hint, why_not
from ..coach.review import decide
from ..game import Card, Cards, CardsLike, Deal, IllegalMove, Rules, View
from ..game.rules import one_of
from .table_round import Round, Seed, first_round
from .table_settings import Settings


@dataclass(frozen=True)
class Help:
    """What the coach has said about the choice now due."""

    nudge: Hint | None = None
    hint: Hint | None = None
    contrast: Contrast | None = None
    warning: Contrast | None = None  # Tutor mode has stopped these cards


class Sitting:
    """The learner is seat 0. Nothing here waits: a friend plays when `advance` is called."""

    round: Round
    help: Help
    _before_play: Deal | None  # what Undo goes back to

    def __init__(self, round: Round, settings: Settings, shelved: Round | None = None) -> None:
        self.settings = settings
        self.shelved = shelved  # the game proper, during a replay or a themed hand
        self._begin(round)

    @property
    def deal(self) -> Deal:
        return self.round.deal

    @property
    def view(self) -> View:
        return self.round.view

    @property
    def levels(self) -> tuple[str, ...]:
        # Only Sharp can be relied on to go for the moon that this theme deals.
        return ("sharp",) * 3 if self.round.theme == "stopping" else self.settings.levels

    @property
    def friend_to_play(self) -> bool:
        return self.deal.phase == "playing" and self.deal.turn != 0

    @property
    def can_undo(self) -> bool:
        return self._before_play is not None

    @property
    def can_finish(self) -> bool:
        return self.deal.phase == "playing" and self.deal.settled

    def move(self, cards: CardsLike, anyway: bool = False) -> None:
        """Pass or play, unless Tutor mode stops the cards and they are not played `anyway`."""
        require_choice(self.view)
        before, after, chosen = self.deal, self.deal.move(cards), Cards(cards)
        stopped = self.help.warning
        if stopped and Cards(stopped.cards) != chosen:
            self.think_again()
        if not anyway and self._is_costly(chosen):
            self.help = replace(self.help, warning=why_not(self.view, chosen))
            return
        self._reach(after)
        if before.phase == "playing" and after.phase == "playing":
            self._before_play = before

    def advance(self) -> None:
        """Let the next friend play."""
        if self.friend_to_play:
            self._reach(self._friend_moves(self.deal))

    def undo(self) -> None:
        if self._before_play is None:
            raise IllegalMove("A card can be taken back only until the next one falls.")
        self._reach(self._before_play)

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
        """Show the hint, or first its idea alone if the learner likes a nudge."""
        require_choice(self.view)
        advice = hint(self.view)
        if self.settings.hints == "nudge" and not (outright or self.help.nudge or self.help.hint):
            self._give(Help(nudge=advice))
        else:
            self._give(Help(hint=advice))

    def ask_why_not(self, cards: CardsLike) -> None:
        require_choice(self.view)
        self.deal.move(cards)  # an illegal choice is answered by its rule
        self._give(Help(hint=hint(self.view), contrast=why_not(self.view, cards)))

    def think_again(self) -> None:
        if self.help.warning:
            self._give(replace(self.help, warning=None))

    def costs(self) -> dict[Card, float] | None:
        """If asked for, each legal card's cost. At the pass, that of the best pass with it."""
        if not (self.settings.costs and self.view.my_turn):
            return None
        dearest_first = sorted(analyse(self.view), key=lambda option: -option.regret)
        return {card: option.regret for option in dearest_first for card in option.cards}

    def change(self, **settings: Any) -> None:
        self.settings = self.settings.changed(**settings)
        self._volunteer()

    def next_hand(self) -> None:
        self._require_scored()
        if self.round.replay and not self.round.theme:
            self.resume()
        self._begin(self.round.following(self.settings.open_hands))

    def replay(self) -> None:
        """The same deal again, which leaves the game's score alone."""
        self._require_scored()
        self._set_aside(self.round.again(self.settings.open_hands))

    def new_game(self, rules: Rules, seed: Seed | None = None, theme: str | None = None) -> None:
        """Start afresh. A themed hand only sets the game aside."""
        round = first_round(rules, seed, theme, self.settings.open_hands)
        if theme:
            self._set_aside(round)
        else:
            self.shelved = None
            self._begin(round)

    def resume(self) -> None:
        """Go back to the game that was set aside."""
        if self.shelved is None:
            raise IllegalMove("There is no other game to go back to.")
        round, self.shelved = self.shelved, None
        self._begin(round)

    def _set_aside(self, round: Round) -> None:
        if not (self.round.replay or self.round.theme):
            self.shelved = self.round
        self._begin(round)

    def _require_scored(self) -> None:
        if not self.round.scored:
            raise IllegalMove("This hand has not been scored yet.")

    def _begin(self, round: Round) -> None:
        self.round = round
        self._reach(round.deal)

    def _reach(self, deal: Deal) -> None:
        while deal.phase == "passing" and deal.turn != 0:
            deal = self._friend_moves(deal)
        self.round = replace(self.round, deal=deal)
        self.help = Help()
        self._before_play = None
        self._volunteer()

    def _friend_moves(self, deal: Deal) -> Deal:
        return take_turn(deal, bot(self.levels[deal.turn - 1]))

    def _volunteer(self) -> None:
        if self.view.my_turn and self.settings.hints == "always" and not self.help.hint:
            self.ask_hint()
        if self.view.my_turn and self.settings.costs:
            self._give(self.help)

    def _give(self, help: Help) -> None:
        self.help = help
        self.round = replace(self.round, hinted=self.round.hinted | {len(self.deal.moves)})

    def _is_costly(self, cards: Cards) -> bool:
        decision = decide(self.view, cards) if self.settings.tutor else None
        return decision is not None and decision.lost >= self.settings.tutor
