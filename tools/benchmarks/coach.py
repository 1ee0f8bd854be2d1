"""Times the coach at each real choice."""

import argparse
import time
from collections import defaultdict

import numpy as np

from hearts_tutor import Card, Cards, Deal, Judge, View, analyse, bot, hint, plan, readings, why_not
from hearts_tutor.bots import take_turn
from hearts_tutor.bots.sharp import FORCED, NOTHING_LEFT
from hearts_tutor.game import passing_for
from hearts_tutor.judge import shipped_judge


class BareJudge:
    """The best price, with no techniques. In the arena: tools.benchmarks.coach:BareJudge."""

    def choose_pass(self, view: View) -> Cards:
        priced = shipped_judge().prices(view)
        return Cards.from_mask(min(priced, key=lambda mask: priced[mask].shortfall))

    def choose_card(self, view: View) -> Card:
        return self.choose_pass(view)[0]


def hint_and_plan(view: View, judge: Judge) -> None:
    hint(view, judge)
    plan(view, judge)


def last_why_not(view: View, judge: Judge) -> None:
    why_not(view, view.legal_cards[-1] if view.play else view.hand[:3], judge)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument(
        "--cpu", action="store_true", help="count processor time, on a busy machine"
    )
    args = parser.parse_args()
    clock = time.process_time if args.cpu else time.perf_counter
    asks = (analyse, hint, hint_and_plan, last_why_not, readings)
    # Each question has its own judge, which like a learner's has seen only the earlier turns.
    judges = [Judge(shipped_judge().net) for _ in asks]
    times: dict[str, list[float]] = defaultdict(list)
    for number in range(args.hands):
        deal = Deal.shuffled(f"benchmark {number}", passing_for(number))
        while deal.phase != "over":
            if deal.turn == 0:
                real = hint(deal.view(0)).technique not in (FORCED, NOTHING_LEFT)
                cold = (hint_and_plan, Judge(shipped_judge().net))
                for ask, judge in (*zip(asks, judges, strict=True), cold):
                    view, start = deal.view(0), clock()
                    ask(view, judge)
                    name = f"{ask.__name__}, {deal.phase}{', nothing cached' * (judge is cold[1])}"
                    times[name] += [1000 * (clock() - start)] * real
            deal = take_turn(deal, bot("steady" if deal.turn else "sharp"))
    for name, spent in sorted(times.items()):
        median, high, worst = np.percentile(spent, [50, 99, 100])
        print(f"{name}: median {median:.2f} ms, 99% {high:.2f} ms, worst {worst:.1f} ms")


if __name__ == "__main__":
    main()
