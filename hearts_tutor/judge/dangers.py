"""What each card of a hand will go on to win, once one option has been taken."""

from typing import NamedTuple

from ..game import QUEEN, Card, Cards, View, masks
from ..game.layouts import proved
from ..game.scoring import QUEEN_POINTS
from .certainty import trick_after
from .forecasts import Forecasts, bonus_mask, chance, forecast_dangers
from .network import MOST_HEARTS
from .weights import Weights


class Danger(NamedTuple):
    """What is expected in the trick that a card wins. Nothing counts in this seat's own moon."""

    hearts: float
    queen: float  # the chance that she is in it

    @property
    def points(self) -> float:
        return self.hearts + QUEEN_POINTS * self.queen


def dangers_after(
    net: Weights, view: View, made: Forecasts, cards: Cards, own_moon: float
) -> dict[Card, Danger]:
    kind, kept = "card" if view.play else "pass", view.hand - cards
    shares = chance(forecast_dangers(net, view, made, cards))
    hearts = (MOST_HEARTS * net.calibrated(f"{kind}_danger_hearts", shares[:, 0])).tolist()
    queen = net.calibrated(f"{kind}_danger_queen", shares[:, 1]).tolist()
    to_come = kept | view.out if view.play else view.hand | view.out
    found: dict[Card, Danger] = {}
    # Touching cards do one job, so which of them wins the points is chance.
    runs = {masks.touching(card.index, kept.mask, to_come.mask, bonus_mask(view)) for card in kept}
    for run in map(Cards.from_mask, sorted(runs)):
        may_win_hearts = bool(to_come.mask & masks.ALL_HEARTS) and own_moon < 1
        may_win_queen = QUEEN in (run if QUEEN in kept else to_come) and own_moon < 1
        shared = Danger(
            may_win_hearts * sum(hearts[card.index] for card in run) / len(run),
            may_win_queen * sum(queen[card.index] for card in run) / len(run),
        )
        found |= dict.fromkeys(run, shared)
    if view.play:
        card = cards[0]
        found[card] = _played(view, card, Danger(hearts[card.index], queen[card.index]), own_moon)
    return {card: found[card] for card in view.hand if card in found}


def _played(view: View, card: Card, forecast: Danger, own_moon: float) -> Danger:
    possible = proved(view)
    takers, sure = trick_after(view, possible, card.index)
    if 0 not in takers or own_moon == 1:
        return Danger(0.0, 0.0)
    may_fall = 0
    for seat in range(1, 4 - len(view.trick)):
        may_fall |= possible[seat]
    hearts, queen = forecast
    if not (sure | may_fall) & masks.ALL_HEARTS:
        hearts = 0.0
    if not (sure | may_fall) & masks.QUEEN:
        queen = 0.0
    if takers == [0]:
        least = (1 - own_moon) * (sure & masks.ALL_HEARTS).bit_count()
        hearts = max(hearts, least) if may_fall & masks.ALL_HEARTS else least
        queen = 1 - own_moon if sure & masks.QUEEN else queen
    return Danger(hearts, queen)
