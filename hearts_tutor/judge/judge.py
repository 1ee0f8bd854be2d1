"""The judge: one set of weights, which is asked about a view and knows nothing else."""

import random
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from ..game import Card, Cards, CardsLike, Deal, HeartsError, IllegalMove, View
from ..game.layouts import deal_from
from .chances import Whereabouts
from .dangers import Danger, dangers_after
from .forecasts import forecast
from .holders import holder_chances, likely_layouts
from .prices import Price, price_options
from .weights import SHIPPED, Weights

REMEMBERED = 128  # views: the coach looks back over a seat's earlier turns


class Judge:
    def __init__(self, net: Weights) -> None:
        self.net = net
        self._forecast = lru_cache(REMEMBERED)(partial(forecast, net))
        self._holders = lru_cache(REMEMBERED)(partial(holder_chances, net))
        self.prices = lru_cache(REMEMBERED)(self._prices)

    @classmethod
    def load(cls, path: str | Path) -> Judge:
        """A judge with other weights, of any width and depth."""
        if not isinstance(path, str | Path):
            raise HeartsError(f"The weights must be named by a path, not {path!r:.40}.")
        judge = cls(Weights.read(Path(path)))
        for passing in "left", "hold":  # between them, these use every layer and curve
            deal = Deal.shuffled(0, passing, totals=(90, 80, 70, 60))
            view = deal.view(deal.turn)
            try:
                judge.dangers(view, view.legal_cards[:3])
                judge.whereabouts(view)
            except (KeyError, ValueError, IndexError, TypeError) as error:
                raise HeartsError(f"The layers in {path} are missing or do not fit.") from error
        return judge

    def _prices(self, view: View) -> dict[int, Price]:
        """The price of every legal card, or of every pass, by the mask of its cards."""
        return price_options(self.net, view, self._forecast(view))

    def dangers(self, view: View, cards: CardsLike) -> dict[Card, Danger]:
        """What each card will win after this choice: a card played now too, but none passed."""
        cards = Cards(cards)
        if not view.my_turn or cards.mask not in self.prices(view):
            raise IllegalMove(f"{cards} is not a choice that this seat has now.")
        own_moon = self.prices(view)[cards.mask].own_moon
        return dangers_after(self.net, view, self._forecast(view), cards, own_moon)

    def whereabouts(self, view: View) -> Whereabouts:
        """For each unseen card, the chance that it is on the left, across and on the right."""
        return Whereabouts(zip(view.out, map(tuple, self._holders(view).tolist()), strict=True))

    def layouts(self, view: View, rng: random.Random) -> Iterator[tuple[Cards, ...]]:
        """Endless guesses at the four hands now, drawn from the whereabouts."""
        return likely_layouts(view, self._holders(view), rng)

    def imagined_deals(self, view: View, rng: random.Random) -> Iterator[Deal]:
        """Those layouts as deals that stand where the view does, with its seat as seat 0."""
        return (deal_from(view, hands, rng) for hands in self.layouts(view, rng))

    def forget(self) -> None:
        for remembered in (self._forecast, self._holders, self.prices):
            remembered.cache_clear()

    def _repr_html_(self) -> str:
        return f"<p>A judge with {sum(a.size for a in self.net.arrays.values()):,} weights.</p>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Judge, (self.net,)


@cache
def shipped_judge() -> Judge:
    return Judge(Weights.read(SHIPPED))


def judge_for(given: object) -> Judge:
    """The judge that a caller's `judge=` means."""
    if given is None:
        return shipped_judge()
    if not isinstance(given, Judge):
        raise HeartsError(f"judge= takes a Judge, such as Judge.load(path), not {given!r:.40}.")
    return given


def whereabouts(view: View, judge: Judge | None = None) -> Whereabouts:
    """For each unseen card, its chances of being (left, across, right): 0 or 1 only if proved."""
    if not isinstance(view, View):
        raise IllegalMove("This needs one seat's view, such as deal.view(0) or position(...).")
    return judge_for(judge).whereabouts(view)
