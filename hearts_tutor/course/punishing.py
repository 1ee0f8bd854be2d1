"""Finds a way for the unseen cards to lie that shows what is wrong with a move."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from ..bots import bot, take_turn
from ..coach import hint
from ..game import OTHERS, Cards, Deal, Standings, View
from ..game.layouts import deal_from, layouts

MOST_LAYOUTS = 60
ENOUGH_LAYOUTS = 10  # after this many, any layout that punishes will do
CONVINCING = 4  # points lost, less one for each trick that the learner must wait to see it
GAME_POINTS = 30  # what winning or losing the game counts for


@dataclass(frozen=True)
class Punishment:
    """One layout, played twice by Sharp in every seat until no points are left."""

    wrong: Deal
    right: Deal


def punish(view: View, cards: Cards) -> Punishment | None:
    """A layout that fits the view, on which `cards` does worse than the hint, if one turns up."""
    best = hint(view).cards
    found: list[tuple[float, Punishment]] = []
    for tried, deal in enumerate(islice(_likely_deals(view), MOST_LAYOUTS), 1):
        wrong, right = _played_on(deal.move(cards)), _played_on(deal.move(best))
        if (loss := _harm(wrong) - _harm(right)) > 0:
            found.append((min(loss, 8) - _wait(wrong, view), Punishment(wrong, right)))
        if found and (tried >= ENOUGH_LAYOUTS or found[-1][0] >= CONVINCING):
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


def _harm(deal: Deal) -> float:
    """How badly the hand went for the learner: against the table, or in a game, its leader."""
    if not any(deal.totals):
        return scores(deal)[0] - fmean(scores(deal))
    after = standings(deal)
    result = 0 if not after.winners else -GAME_POINTS if 0 in after.winners else GAME_POINTS
    return after.totals[0] - min(after.totals[1:]) + result


def _wait(deal: Deal, view: View) -> int:
    """How many tricks go by before the learner's worst one. A moon is worth any wait."""
    if view.play is None or deal.tally().shooter is not None:
        return 0
    taken = [trick.points * (trick.winner == 0) for trick in deal.view(0).tricks]
    later = taken[len(view.tricks) :] or [0]
    return later.index(max(later))
