"""Measures the coach on fresh hands: its rates, its departures, and whether its causes are true."""

import argparse
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, cycle, groupby, pairwise
from statistics import fmean, median

from tqdm import tqdm

from hearts_tutor import Cards, Deal, analyse, bot, hint, plan, readings, show_me, why_not
from hearts_tutor.bots import take_turn
from hearts_tutor.coach import Contrast
from hearts_tutor.coach.narration import scores, shooter, won_with
from hearts_tutor.coach.scene import scene
from hearts_tutor.game import QUEEN, Suit, passing_for
from tests.coach.truth import FORMS, Audit, every_turn

COSTLY = 2
HEARD = (0, 2)  # seats: more deals turn up more than more seats of one deal
MOST_SHOWN = 40
VAGUE = re.compile(r"would do less for|easier for somebody else")  # a cause with no way to it


def hands(count: int, seed: str, near_the_end: bool = False) -> Iterator[list[Deal]]:
    """Each hand as the deals at seat 0's turns. It follows the hints, among Steady or Sharp."""
    rng = random.Random(seed)
    for number in range(count):
        totals = [rng.randint(60, 95) for _ in range(4)] if near_the_end else [0] * 4
        deal, turns = Deal.shuffled(f"{seed} {number}", passing_for(number), totals=totals), []
        friend = bot(rng.choice(["steady", "sharp"]))
        while not deal.settled:
            turns += [deal] * (deal.turn == 0)
            deal = take_turn(deal, friend if deal.turn else bot("sharp"))
        yield turns


def an_error(deal: Deal, rng: random.Random) -> Cards | None:
    """A costly card, or one of the 30 least bad costly passes."""
    errors = [option for option in analyse(deal.view(0)) if option.regret >= COSTLY]
    return Cards(rng.choice(errors[:30]).cards) if errors else None


def played_out(deal: Deal) -> Deal:
    while not deal.settled:
        deal = take_turn(deal, bot("sharp"))
    return deal


def against_the_table(deal: Deal) -> float:
    return scores(deal)[0] - fmean(scores(deal))


def causes(count: int, seed: str, only_passes: bool = False) -> None:
    """Plays each error and its hint out on the real deal, with Sharp in every seat."""
    rng, found = random.Random(seed), defaultdict(list)
    ways = cycle(("left", "right", "across"))
    unplayed = ([Deal.shuffled(f"{seed} {number}", next(ways))] for number in range(count))
    for turns in unplayed if only_passes else hands(count, seed):
        for deal in turns:
            if cards := an_error(deal, rng):
                answer = why_not(view := deal.view(0), cards)
                wrong, right = (played_out(deal.move(each)) for each in (cards, hint(view).cards))
                loss = against_the_table(wrong) - against_the_table(right)
                row = answer.regret, loss, _blamed(answer, wrong, right)
                kinds = ["all", f"{answer.cause}, {'play' if deal.record else 'pass'}"]
                if answer.cause == "card" and not deal.record:
                    kinds.append(f"{kinds[1]}, {'held' if answer.culprit else 'yet to arrive'}")
                for kind in kinds:
                    found[kind].append(row)
    for kind, rows in sorted(found.items()):
        priced, lost, blamed = map(fmean, zip(*rows, strict=True))
        print(
            f"{kind}: {len(rows)} errors, priced {priced:.2f}, lost {lost:.2f}, of which the "
            f"cause {blamed:.2f}{f', or {blamed / lost:.0%}' if lost > 0 else ''}"
        )


def passes(count: int, seed: str) -> None:
    """The same for the pass alone, whose results vary most."""
    causes(count, seed, only_passes=True)


def _blamed(answer: Contrast, wrong: Deal, right: Deal) -> float:
    if answer.cause == "card":
        return _won_by_the_culprit(answer, wrong) - _won_by_the_culprit(answer, right)
    mine = answer.cause == "your moon"
    shot = [shooter(end) == 0 if mine else bool(shooter(end)) for end in (wrong, right)]
    return (against_the_table(wrong) - against_the_table(right)) * (shot[0] != shot[1])


def _won_by_the_culprit(answer: Contrast, end: Deal) -> int:
    culprits = Cards(answer.culprit or ())
    if "in case you are passed the Q♠, K♠ or A♠" in answer.reason:
        culprits = end.view(0).received & "QS KS AS"
    return sum(won_with(end, card) for card in culprits) if shooter(end) != 0 else 0


def rates(count: int, seed: str) -> None:
    rng = random.Random(seed)
    tallies: dict[str, list[float]] = defaultdict(list)
    for near in (False, True):
        for turns in hands(count // 4 if near else count, seed, near):
            aims = [plan(deal.view(0)).aim for deal in turns]
            if "shoot" in aims:
                tallies["moon hands that go on, off and on"].append(
                    [aim for aim, _ in groupby(aims)].count("shoot") > 1
                )
            for deal, (before, now) in zip(turns[1:], pairwise(aims), strict=True):
                if before != now:
                    tallies["changes of aim that are announced"].append(
                        bool(plan(deal.view(0)).change)
                    )
            for deal in turns:
                _tally_turn(deal, rng, tallies)
    for name, values in tallies.items():
        mean = f"{fmean(values):.1f}" if name.startswith("words") else f"{fmean(values):.1%}"
        print(f"{name}: {mean} of {len(values):,}")


def _tally_turn(deal: Deal, rng: random.Random, tallies: dict[str, list[float]]) -> None:
    s, advice = scene(view := deal.view(0), None), hint(view)
    tallies["words in a plan"].append(len(plan(view).text.split()))
    tallies["turns with a likely reading"].append(not all(each.certain for each in readings(view)))
    if not s.real_choice:
        return
    tallies[f"words in a hint for a {'card' if view.play else 'pass'}"].append(
        len(advice.reason.split())
    )
    tallies["hints that depart from the rule of thumb"].append(bool(advice.usual))
    tallies["hints that come from a technique"].append(bool(advice.technique))
    if view.play and s.trick and QUEEN in s.legal - s.takers - s.hinted:
        tallies["queens kept that are mentioned"].append("Q♠" in advice.reason)
    if view.play and s.leading and len({card.suit for card in s.legal}) > 1:
        others = "".join(suit.symbol for suit in Suit if suit is not s.hinted[0].suit)
        compared = re.search(
            f"(The|would .*?) (10|[2-9JQKA])[{others}]|Little hangs", advice.reason
        )
        tallies["leads that compare suits"].append(bool(compared))
    if cards := an_error(deal, rng):
        vague = bool(VAGUE.search(why_not(view, cards).reason))
        tallies[
            f"costly {'cards' if view.play else 'passes'} with a cause but no way to it"
        ].append(vague)


def departures(count: int, seed: str) -> None:
    gains: dict[str, list[float]] = defaultdict(list)
    for turns in hands(count, seed):
        for view in (deal.view(0) for deal in turns):
            if (advice := hint(view)).usual:
                answer, usual = why_not(view, advice.usual), scene(view, None).book[0].technique
                gains[f"{usual} → {advice.technique} ({answer.cause})"].append(answer.regret)
    for kind, each in Counter({kind: sum(each) for kind, each in gains.items()}).most_common(30):
        print(
            f"{kind}: {len(gains[kind])} times, {each / len(gains[kind]):.1f} each, "
            f"{each / count:.3f} a hand"
        )


def examples(count: int, seed: str) -> None:
    """One costly choice from each hand. A fifth of the hands are near the end of a game."""
    rng, found, seconds = random.Random(seed), defaultdict(list), []
    for turns in chain(hands(count - count // 5, seed), hands(count // 5, seed, True)):
        if errors := [(deal, cards) for deal in turns if (cards := an_error(deal, rng))]:
            deal, cards = rng.choice(errors)
            start, shown = time.process_time(), bool(show_me(deal.view(0), cards))
            seconds.append(time.process_time() - start)
            for kind in (why_not(deal.view(0), cards).cause, "all"):
                found[kind].append(shown)
    for cause, each in found.items():
        print(f"{cause}: an example for {fmean(each):.0%} of {len(each)} errors")
    print(f"processor time: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")


def sentences(count: int, seed: str) -> None:
    """The suite's check of every clause against the real deal, over more hands."""
    audit = Audit()
    for deal in tqdm(every_turn(count, seed), total=55 * count, unit="turn", leave=False):
        if deal.turn in HEARD:
            known = len(audit.falsehoods)
            audit.hear(deal)
            for falsehood in audit.falsehoods[known:MOST_SHOWN]:
                print(*falsehood, sep="\n  ", flush=True)
    print(f"{len(audit.falsehoods)} false or unchecked, in {audit.texts:,} texts")
    print(f"{len(audit.reader.used)} of {len(FORMS)} forms were heard")
    print(
        f"a reason was as true of {len(audit.not_told_apart)} of {audit.costly_cards:,} costly "
        "cards"
    )
    for kind in sorted({kind for kind, _ in audit.guesses}):
        came_true = [true for each, true in audit.guesses if each == kind]
        print(f"“probably”, {kind}: right in {fmean(came_true):.0%} of {len(came_true):,}")


def main() -> None:
    every = sentences, causes, passes, rates, departures, examples
    checks: dict[str, Callable[[int, str], None]] = {check.__name__: check for check in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=checks)
    parser.add_argument("--hands", type=int, default=600)
    parser.add_argument("--seed", default="check")
    args = parser.parse_args()
    checks[args.what](args.hands, args.seed)


if __name__ == "__main__":
    main()
