"""Finds a way for the unseen cards to lie that shows what is wrong with a move."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from statistics import fmean

from ..bots import bot, take_turn
from ..coach import hint
from ..game import OTHERS, Cards, Deal, Standings, View
from ..game.layouts import deal_from, layouts
from ..judge import shipped_judge

MOST_LAYOUTS = 120
ENOUGH_TRICKS = 120  # once this many have been played out, any layout that punishes will do
CONVINCING = 6  # on the scale of `_clarity`
GAME_POINTS = 30  # what winning or losing the game counts for
TELLING = 0.05  # a change in the chance of a moon that makes the moon the point


@dataclass(frozen=True)
class Punishment:
    """One layout, played twice from `view` by Sharp in every seat, until no points are left."""

    view: View
    wrong: Deal
    right: Deal

    @property
    def tricks_to_show(self) -> int:
        """How far the wrong line runs, from the start of the hand, before the harm is plain."""
        tricks, played = self.wrong.view(0).tricks, len(self.view.tricks)
        if any(self.view.totals) or self.wrong.tally().shooter is not None:
            return len(tricks)
        if self.right.tally().shooter == 0:
            blows = [int(bool(trick.winner and trick.points)) for trick in tricks[played:]]
        else:
            both = zip_longest(_taken(self.wrong), _taken(self.right), fillvalue=0)
            blows = [wrong - right for wrong, right in both][played : len(tricks)]
        return played + blows.index(max(blows)) + 1


def punish(view: View, cards: Cards) -> Punishment | None:
    """A layout that fits the view, on which `cards` does worse than the hint, if one turns up."""
    best = Cards(hint(view).cards)
    priced = shipped_judge().prices(view)
    chosen, hinted = priced[cards.mask], priced[best.mask]
    about_moons = max(chosen.moon_risk - hinted.moon_risk, hinted.own_moon - chosen.own_moon)
    found: list[tuple[float, Punishment]] = []
    for tried, deal in enumerate(islice(_likely_deals(view), MOST_LAYOUTS), 1):
        one = Punishment(view, _played_on(deal.move(cards)), _played_on(deal.move(best)))
        if _harm(one.wrong) > _harm(one.right):
            found.append((_clarity(one, about_moons >= TELLING), one))
        if found and (tried * len(view.hand) >= ENOUGH_TRICKS or found[-1][0] >= CONVINCING):
            break
    return max(found, key=lambda pair: pair[0])[1] if found else None


def scores(deal: Deal) -> tuple[int, ...]:
    return deal.tally().scores(deal.rules, deal.totals)


def standings(deal: Deal) -> Standings:
    return Standings(deal.totals, deal.rules).after(scores(deal))


def _likely_deals(view: View) -> Iterator[Deal]:
    """In every other deal, a player who has all the points so far has the cards to go on."""
    rng = random.Random(view.hand.mask ^ view.played.mask << 52)
    guesses = layouts(view, rng)
    takers = [seat for seat, points in enumerate(view.points) if points]
    while True:
        if len(takers) == 1 and takers[0] in OTHERS:
            strong = max(islice(guesses, 30), key=lambda hands: _strength(hands[takers[0]]))
            yield deal_from(view, strong, rng)
        yield deal_from(view, next(guesses), rng)


def _strength(hand: Cards) -> int:
    return sum(card.rank for card in hand)


def _played_on(deal: Deal) -> Deal:
    sharp = bot("sharp")
    while not deal.settled:
        deal = take_turn(deal, sharp)
    return deal


def _taken(deal: Deal) -> list[int]:
    return [trick.points * (trick.winner == 0) for trick in deal.view(0).tricks]


def _harm(deal: Deal) -> float:
    """How badly the hand went for the learner: against the table, or in a game, its leader."""
    if not any(deal.totals):
        return scores(deal)[0] - fmean(scores(deal))
    after = standings(deal)
    result = 0 if not after.winners else -GAME_POINTS if 0 in after.winners else GAME_POINTS
    return after.totals[0] - min(after.totals[1:]) + result


def _clarity(one: Punishment, about_moons: bool) -> float:
    """A good lesson costs plenty, and soon. A moon is worth waiting for only if it is the point."""
    loss = min(_harm(one.wrong) - _harm(one.right), 8)
    if any(deal.tally().shooter is not None for deal in (one.wrong, one.right)):
        return loss if about_moons else loss - 20
    wait = one.tricks_to_show - len(one.view.tricks) - 1
    return loss - (0 if any(one.view.totals) else wait if one.view.play else wait / 3)
