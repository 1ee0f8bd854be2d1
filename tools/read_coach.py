"""Prints the coach's words for fresh hands, with their positions, to be read and judged."""

import argparse
import random
from collections.abc import Iterator
from itertools import count, islice

from hearts_tutor import Cards, Deal, View, analyse, bot, hint, plan, readings, show_me, why_not
from hearts_tutor.bots import take_turn
from hearts_tutor.coach.scene import scene
from hearts_tutor.game import NAMES, Suit, passing_for


def turns(seed: str) -> Iterator[View]:
    """Seat 0's real choices, on hints, at mixed tables. One hand in six is near a game's end."""
    rng = random.Random(seed)
    for number in count():
        totals = [rng.randint(55, 95) for _ in range(4)] if number % 6 == 5 else [0] * 4
        deal = Deal.shuffled(f"{seed} {number}", passing_for(number), totals=totals)
        friend = bot(rng.choice(["steady", "canny", "sharp"]))
        while not deal.settled:
            if deal.turn == 0 and scene(deal.view(0), None).real_choice:
                yield deal.view(0)
            deal = take_turn(deal, friend if deal.turn else bot("sharp"))


def by_suit(cards: Cards) -> str:
    return " ".join(
        suit.symbol + "".join(card.code[0] for card in cards.of(suit))
        for suit in Suit
        if cards.of(suit)
    )


def describe(view: View) -> str:
    totals = f" totals {view.totals}" if any(view.totals) else ""
    if view.play is None:
        return f"{by_suit(view.hand)} | pass {view.passing}{totals}"
    voids = " ".join(
        NAMES[seat][0] + suit.symbol
        for suit in Suit
        for seat in view.void_seats(suit)
        if view.out.of(suit)
    )
    costs = " ".join(f"{option.cards[0]}{option.regret:.1f}" for option in analyse(view))
    return (
        f"{by_suit(view.hand)} | out {by_suit(view.out)} | void {voids} | "
        f"trick {' '.join(map(str, view.trick.cards))} | {view.points}{totals} | {costs}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["hints", "why-nots", "plans", "readings", "examples"])
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", default="0")
    args = parser.parse_args()
    rng = random.Random(args.seed)
    for number, (view, words) in enumerate(islice(_said(args.what, args.seed, rng), args.count), 1):
        print(f"{number}. {describe(view)}\n   {words}")


def _said(what: str, seed: str, rng: random.Random) -> Iterator[tuple[View, object]]:
    for view in turns(seed):
        errors = [option.cards for option in analyse(view) if option.regret >= 1][:20]
        if rng.random() < 0.5:  # spread the sample over more hands
            continue
        if what in ("hints", "plans"):
            yield view, hint(view) if what == "hints" else plan(view)
        elif what == "readings":
            if guesses := [str(reading) for reading in readings(view) if not reading.certain]:
                yield view, " / ".join(guesses)
        elif errors:
            cards = rng.choice(errors)
            words = why_not(view, cards) if what == "why-nots" else show_me(view, cards)
            yield view, f"{Cards(cards)}? {words}"


if __name__ == "__main__":
    main()
