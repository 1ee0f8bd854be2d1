"""Measures the odds that the lessons for good players quote, and writes them into the notebooks.

Each stands in a span such as <span data-odds="bare ace">1.2</span>.
"""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, pstdev
from typing import NamedTuple

import nbformat

from hearts_tutor import Card, Cards, Deal, View, bot
from hearts_tutor.bots import take_turn
from hearts_tutor.bots.techniques.situation import SIDE_SUITS
from hearts_tutor.game import QUEEN, Suit, passing_for
from hearts_tutor.judge import shipped_judge
from hearts_tutor.serving.notebooks import NOTEBOOKS
from tools.habits import best_pass

PASSES_A_HAND = 20  # a pass is quick to price, and a bare A♥ is rare
Sightings = Iterator[tuple[str, float]]
SPAN = re.compile(r'(<span data-odds="([^"]+)">)[^<]*(?=</span>)')


class Figure(NamedTuple):
    """How it is written, and the range in which the lesson's words about it hold."""

    form: str
    least: float
    most: float


POINTS, SHARE = "{:.1f}", "{:.0%}"
FIGURES = {
    "bare ace": Figure(POINTS, 0.3, 26),
    "queen with 0": Figure(POINTS, 2, 26),
    "queen with 1": Figure(POINTS, 2, 26),
    "queen with 2": Figure(POINTS, 0.75, 26),
    "queen with 3": Figure(POINTS, -0.75, 0.75),
    "queen with 4": Figure(POINTS, -26, -0.3),
    "other discard": Figure(SHARE, 0, 0.15),
    "low spade lead": Figure(SHARE, 0, 0.15),
    "other lead": Figure(SHARE, 0.4, 1),
    "high spade risked": Figure(SHARE, 0.5, 1),
    "low duck": Figure(SHARE, 0.25, 0.65),
    "low first club": Figure(SHARE, 0.25, 0.65),
    "low discard": Figure(SHARE, 0.25, 0.65),
}


def price_of_keeping(view: View, card: Card) -> float:
    """What the best pass that keeps the card gives up, against the best that gives it away."""
    prices = shipped_judge().prices(view)
    kept, given = (prices[best_pass(view, card, gives=gives).mask] for gives in (False, True))
    return kept.cost - given.cost


def at_the_pass(view: View) -> Sightings:
    if QUEEN in view.hand:
        others = min(len(view.hand.of(Suit.SPADES)) - 1, 4)
        yield f"queen with {others}", price_of_keeping(view, QUEEN)
    if view.hand.of(Suit.HEARTS) == Cards("AH"):
        yield "bare ace", price_of_keeping(view, Card("AH"))


def tells(view: View, card: Card) -> Sightings:
    """What a play suggests, and whether it is so. The view is that of the seat that plays."""
    trick, left = view.trick, view.hand - card
    is_void, has_queen = not left.of(card.suit), QUEEN in left
    queen_is_live = QUEEN not in view.played | card
    follows, is_side = bool(trick) and card.suit is trick.suit, card.suit in SIDE_SUITS
    if not view.tricks:
        if follows and card.rank <= 7:
            yield "low first club", is_void
        return
    if follows and is_side and card < trick.best and len(view.tricks) < 8:
        between = (view.hand | view.out).above(card).below(trick.best)
        if len(between) >= 4:
            yield "low duck", is_void
    if trick and not follows:
        if is_side and card.rank < 10 and len(view.tricks) < 8:
            yield "low discard", is_void
        if queen_is_live:
            yield "other discard", has_queen
    if queen_is_live and not trick and len(view.tricks) < 5:
        if card.suit is not Suit.SPADES:
            yield "other lead", has_queen
        elif card < QUEEN:
            yield "low spade lead", has_queen
    by_choice = not trick or (follows and len(trick) < 3 and left.below(QUEEN))
    if queen_is_live and by_choice and card.suit is Suit.SPADES and card > QUEEN:
        yield "high spade risked", has_queen


def sightings(hands: int) -> Sightings:
    for number in range(PASSES_A_HAND * hands):
        yield from at_the_pass(Deal.shuffled(f"pass {number}", passing_for(number % 3)).view(0))
    sharp = bot("sharp")
    for number in range(hands):
        deal = Deal.shuffled(f"odds {number}", passing_for(number))
        while not deal.settled:
            if (view := deal.view(deal.turn)).play:
                yield from tells(view, sharp.choose_card(view))
            deal = take_turn(deal, sharp)


def quoting(prose: str, means: dict[str, float]) -> str:
    """The prose with these figures. Its own words say whether one is a gain or a loss."""
    return SPAN.sub(lambda span: span[1] + FIGURES[span[2]].form.format(abs(means[span[2]])), prose)


def outgrown(means: dict[str, float]) -> list[str]:
    return [name for name, (_, least, most) in FIGURES.items() if not least <= means[name] <= most]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=600)
    seen = defaultdict(list)
    for name, value in sightings(parser.parse_args().hands):
        seen[name].append(float(value))
    for name, values in sorted(seen.items()):
        margin = 2 * pstdev(values) / len(values) ** 0.5
        print(f"{name}: {fmean(values):.2f} ± {margin:.2f} ({len(values)} times)")
    means = {name: fmean(values) for name, values in seen.items()}
    for path in NOTEBOOKS.glob("[0-9]*.ipynb"):
        notebook = nbformat.read(path, 4)
        for cell in notebook.cells:
            cell.source = quoting(cell.source, means)
        nbformat.write(notebook, path)
    if names := outgrown(means):
        sys.exit(f"The lessons' words no longer fit these figures: {', '.join(names)}.")


if __name__ == "__main__":
    main()
