"""Times the hint and the prices, and counts how many hints come from a technique."""

import argparse
import time
from collections import Counter

import numpy as np

from hearts_tutor import Card, Cards, Deal, View, analyse, hint
from hearts_tutor.bots.sharp import FORCED, NOTHING_LEFT, decide_with_judge
from hearts_tutor.game import passing_for
from hearts_tutor.judge import shipped_judge


class BareJudge:
    """The best price, with no techniques. In the arena: tools.benchmarks.coach:BareJudge."""

    def choose_pass(self, view: View) -> Cards:
        priced = shipped_judge().prices(view)
        return Cards.from_mask(min(priced, key=lambda mask: priced[mask].shortfall))

    def choose_card(self, view: View) -> Card:
        return self.choose_pass(view)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=400)
    hands = parser.parse_args().hands
    times: dict[str, list[float]] = {}
    techniques: Counter[str | None] = Counter()
    for number in range(hands):
        deal = Deal.shuffled(f"benchmark {number}", passing_for(number))
        while deal.phase != "over":
            taken = {}
            for ask in (analyse, hint):
                shipped_judge().forget()
                decide_with_judge.cache_clear()
                view, start = deal.view(deal.turn), time.perf_counter()
                ask(view)
                taken[f"{ask.__name__}, {deal.phase}"] = 1000 * (time.perf_counter() - start)
            advice = hint(view)
            if advice.technique not in (FORCED, NOTHING_LEFT):
                techniques[advice.technique] += 1
                for name, spent in taken.items():
                    times.setdefault(name, []).append(spent)
            deal = deal.move(advice.cards)
    for name, spent in times.items():
        median, high, worst = np.percentile(spent, [50, 99, 100])
        print(f"{name}: median {median:.2f} ms, 99% {high:.2f} ms, worst {worst:.1f} ms")
    named = 1 - techniques[None] / techniques.total()
    print(f"{named:.1%} of {techniques.total():,} real choices came from a technique")


if __name__ == "__main__":
    main()
