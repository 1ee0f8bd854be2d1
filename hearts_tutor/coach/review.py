"""Grades the choices of a finished hand, each by what its player could see at the time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..bots import bot, play_out
from ..game import NAMES, Cards, CardsLike, Deal, IllegalMove, View
from ..judge import Judge, end_is_near, judge_for
from .costs import Loss
from .grades import BLUNDER, MISTAKE, SLIP, Grade, grade_for
from .hints import Hint, hint
from .options import Option, option_for
from .scene import scene
from .story import Chapter, tell_story

MOMENTS = 3
TELLING_RISK = 0.05  # a smaller rise in a risk is not blamed for what happened


@dataclass(frozen=True)
class Decision:
    """A real choice, with the price of what was chosen and of what Sharp would have chosen."""

    at: int  # its place in `deal.moves`
    view: View
    played: Cards
    hint: Hint
    chosen: Option
    advised: Option
    hinted: bool  # whether the player had help with it

    @property
    def grade(self) -> Grade:
        return grade_for(self.chosen.regret)

    @property
    def lost(self) -> float:
        """The points given up: none, where the difference is within the judge's own error."""
        return self.chosen.regret if self.grade >= SLIP else 0.0

    @property
    def label(self) -> str:
        return self.chosen.label if self.lost else ""

    @property
    def loss(self) -> str:
        return self.chosen.loss if self.lost else "nothing"

    @property
    def counted(self) -> float:
        """The loss as progress counts it: capped, or one missed moon would swamp twenty hands."""
        return min(self.lost, BLUNDER.at_least)

    @property
    def mistake(self) -> bool:
        return self.grade >= MISTAKE

    @property
    def when(self) -> str:
        return f"trick {len(self.view.tricks) + 1}" if self.view.play else "the pass"


def decide(
    view: View, cards: CardsLike, hinted: bool = False, at: int = 0, judge: Judge | None = None
) -> Decision | None:
    """The verdict on a legal pass or play, or None if there was nothing to choose between."""
    s, played = scene(view, judge), Cards(cards)
    if not s.real_choice:
        return None
    if played.mask not in s.prices:
        raise IllegalMove(f"{played} is not one of the legal choices here.")
    chosen, advised = option_for(s, played), option_for(s, s.hinted)
    return Decision(at, view, played, hint(view, judge), chosen, advised, hinted)


@dataclass(frozen=True)
class HandReview:
    """Seat 0's hand, graded."""

    deal: Deal
    decisions: tuple[Decision, ...]
    scores: tuple[int, ...]
    judge: Judge = field(compare=False, repr=False)

    @cached_property
    def story(self) -> tuple[Chapter, ...]:
        return tell_story(self.deal, [decision.at for decision in self.costliest], self.judge)

    @property
    def loss(self) -> str:
        return str(self.total_loss)

    @property
    def total_loss(self) -> Loss:
        """All that was given up."""
        wins = sum(decision.chosen.win_lost or 0 for decision in self.decisions if decision.lost)
        near = end_is_near(self.deal.totals, self.deal.rules)
        return Loss(self.given_up, min(wins, 1) if near else None)

    @property
    def given_up(self) -> float:
        return sum(decision.lost for decision in self.decisions)

    @property
    def points_lost(self) -> float:
        """The measure of skill: what was given up in the choices made without help."""
        return sum(decision.counted for decision in self.decisions if not decision.hinted)

    @property
    def luck(self) -> float:
        """Points saved, against the table's average, by all but the player's own choices."""
        return sum(self.scores) / 4 - self.scores[0] + self.given_up

    @property
    def costliest(self) -> tuple[Decision, ...]:
        costly = [decision for decision in self.decisions if decision.lost]
        return tuple(sorted(costly, key=lambda decision: -decision.lost)[:MOMENTS])

    @property
    def verdict(self) -> str:
        """How the hand went, with skill set apart from luck."""
        tally, sound = self.deal.tally(), not self.given_up
        if tally.shooter == 0:
            return "You shot the moon, " + ("and you earned it." if sound else "with some luck.")
        if tally.shooter is not None:
            return self._misfortune(f"{NAMES[tally.shooter]} shot the moon", "moon_risk")
        if tally.queen == 0:
            return self._misfortune("You took the queen", "queen_risk")
        taken = f"{tally.hearts[0] or 'no'} heart{'s' * (tally.hearts[0] != 1)}"
        if sound and self.luck < 0:
            return f"You took {taken}, but you played it right."
        if sound:
            return f"Well played: you took {taken}, and gave nothing away."
        if not any(decision.mistake for decision in self.decisions):
            return f"A sound hand: you took {taken}, and made no real mistake."
        if self.luck > self.given_up:
            return f"You got away with {taken}, but you have luck to thank for it."
        return f"You took {taken}, and there were better choices to be found."

    def _misfortune(self, what: str, risk: str) -> str:
        def rise(decision: Decision) -> float:
            return float(getattr(decision.chosen, risk) - getattr(decision.advised, risk))

        if not self.given_up:
            return f"{what}, but you played it right."
        if causes := [each for each in self.decisions if each.lost and rise(each) >= TELLING_RISK]:
            cause = max(causes, key=rise)
            choice = f"card in {cause.when}" if cause.view.play else "pass"
            return f"{what}, and your {choice} made that likelier."
        if self.given_up < -self.luck:
            return f"{what}, but that was more bad luck than bad play."
        return f"{what}, and there were better choices to be found."


def review_hand(
    deal: Deal, hinted: Collection[int] = (), moon: str | None = None, judge: Judge | None = None
) -> HandReview:
    """Grade seat 0. `hinted` holds the places in `deal.moves` at which it had help."""
    if not isinstance(deal, Deal) or deal.phase != "over":
        raise IllegalMove("A review needs a deal that has been played to the end.")
    decisions = (
        decide(before.view(0), move, at in hinted, at, judge)
        for at, (before, move) in enumerate(deal.history())
        if before.turn == 0
    )
    return HandReview(deal, tuple(filter(None, decisions)), deal.scores(moon), judge_for(judge))


def played_by_sharp(deal: Deal, levels: Sequence[str], judge: Judge | None = None) -> Deal:
    """The same cards with Sharp in seat 0, against friends who pass just as they did before."""
    sharp, again = bot("sharp", judge=judge), deal.restarted()
    if deal.passes:
        for cards in (sharp.choose_pass(again.view(0)), *deal.passes[1:]):
            again = again.pass_cards(cards)
    return play_out(again, [sharp, *(bot(level, judge=judge) for level in levels)])
