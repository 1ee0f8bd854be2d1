"""Measures what breaking each lesson's main rule costs, and writes the figures for the lessons.

Two Sharps that break the rule play two that keep it, in the arena. A small cost is lost in the luck
of that, so there each lapse is played out against Sharp's choice instead, on many layouts.
"""

import argparse
import hashlib
import json
import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from hearts_tutor import Card, Cards, Deal, View, arena, bot, course
from hearts_tutor.bots import take_turn
from hearts_tutor.bots.sharp import MARGIN
from hearts_tutor.bots.techniques import Situation
from hearts_tutor.game import NO_CARDS, QUEEN, Suit, passing_for
from hearts_tutor.judge.network import POINTS, POINTS_PER_UNIT, WIN
from hearts_tutor.judge.weights import SHIPPED
from tools.breaker import Breaker, Lapse, decide
from tools.habits import by_rule_of_thumb, late_totals, shed_the_queen

FIGURES = Path(course.__file__).parent / "rule_costs.json"
LAYOUTS = 24  # for each lapse that is played out


def _steady(s: Situation) -> Cards:
    steady = bot("steady")
    return Cards(steady.choose_card(s.view) if s.view.play else steady.choose_pass(s.view))


def _void(s: Situation) -> bool:
    return bool(s.trick) and not s.following


def any_card(s: Situation) -> Card | None:
    return s.view.play and random.Random(s.hand.mask ^ s.out.mask << 1).choice(s.legal)


def hoard_the_queen(s: Situation) -> Card | None:
    return (s.legal - QUEEN).highest if _void(s) and len(s.legal) > 1 and s.queen_mine else None


def follow_low(s: Situation) -> Card | None:
    return s.legal[0] if s.following else None


def pass_low(s: Situation) -> Cards | None:
    return None if s.view.play else Cards(sorted(s.hand, key=lambda card: card.rank)[:3])


def throw_low(s: Situation) -> Card | None:
    return s.legal.lowest if _void(s) else None


def lead_high(s: Situation) -> Card | None:
    return (s.legal - QUEEN or s.legal).highest if s.view.play and s.leading else None


def risk_high_spades(s: Situation) -> Card | None:
    risky = s.catchers & s.legal if s.view.play and not _void(s) else NO_CARDS
    return risky[-1] if risky else None


def forget_the_play(s: Situation) -> Cards | None:
    return s.view.play and _steady(s)


def forget_the_passes(s: Situation) -> Cards:
    return decide(replace(s.view, passed=NO_CARDS, received=NO_CARDS)).cards


def duck_regardless(s: Situation) -> Cards | None:
    return _steady(s) if s.collector else None


def never_shoot(s: Situation) -> Cards | None:
    return _steady(s) if decide(s.view).situation.plan.shooting else None


def ignore_the_score(s: Situation) -> Cards:
    return decide(replace(s.view, totals=(0, 0, 0, 0))).cards


def spend_the_last_low_card(s: Situation) -> Card | None:
    return by_rule_of_thumb("planning", s)


def _has_a_guarded_queen(hand: Cards) -> bool:
    return QUEEN in hand and len(hand.of(Suit.SPADES) - QUEEN) >= 4


def pass_a_guarded_queen(s: Situation) -> Cards | None:
    return shed_the_queen(s) if _has_a_guarded_queen(s.hand) and not s.view.play else None


def ignore_the_tells(s: Situation) -> Card | None:
    return by_rule_of_thumb("tells", s)


def finish_by_rule_of_thumb(s: Situation) -> Card | None:
    return by_rule_of_thumb("ending", s)


class Rule(NamedTuple):
    rule: str
    habit: str  # completes "A player who ..."
    lapse: Lapse
    deals: int = 150  # a small cost needs more, to stand out from the luck
    method: Literal["arena", "hands", "last hands", "passes"] = "arena"  # the rest are played out


UNITS = {"last hands": "wins in every 100 close finishes", "passes": "points in each such hand"}


RULES = {
    "01-first-hand": Rule(
        "Stay out of tricks with points in them",
        "plays any card that the rules allow",
        any_card,
    ),
    "02-scoring": Rule(
        "The queen is 13 and a heart is 1, so give her away first",
        "keeps the queen and throws something else",
        hoard_the_queen,
        deals=300,
    ),
    "03-ducking": Rule(
        "Follow with the highest card that still loses",
        "always follows with the lowest card",
        follow_low,
    ),
    "04-passing": Rule(
        "Pass the cards that will win you points, and keep your low spades",
        "passes the three lowest cards",
        pass_low,
    ),
    "05-voiding": Rule(
        "Make a void, and use it on your most dangerous card",
        "throws the lowest card when void",
        throw_low,
    ),
    "06-leading": Rule(
        "Lead low, in a suit that the others still hold",
        "always leads high",
        lead_high,
    ),
    "07-queen": Rule(
        "While the queen is out, never put the A♠ or K♠ where she can fall on it",
        "leads them and follows with them regardless",
        risk_high_spades,
    ),
    "08-counting": Rule(
        "Keep track of what has gone",
        "plays by habit, without counting",
        forget_the_play,
    ),
    "09-reading-the-pass": Rule(
        "Remember what you passed and what you were given",
        "forgets both",
        forget_the_passes,
        deals=100,
        method="hands",
    ),
    "10-stopping-a-moon": Rule(
        "When one player has every point, take one yourself",
        "goes on ducking and dumping as usual",
        duck_regardless,
        deals=300,
    ),
    "11-shooting-the-moon": Rule(
        "Shoot with the right hand, and give up the moment another player takes a point",
        "never tries for a moon",
        never_shoot,
        deals=300,
        method="hands",
    ),
    "12-playing-the-score": Rule(
        "Near the end, play for the game and not for the hand",
        "ignores the totals",
        ignore_the_score,
        deals=300,
        method="last hands",
    ),
    "13-planning-a-hand": Rule(
        "Win the cheap round, and keep a suit’s last low card for the dear one",
        "spends it on the first trick that it can lose",
        spend_the_last_low_card,
        method="hands",
    ),
    "14-keeping-the-queen": Rule(
        "With four other spades, keep the queen and pass your real dangers",
        "passes her all the same",
        pass_a_guarded_queen,
        deals=1000,
        method="passes",
    ),
    "15-reading-the-table": Rule(
        "Before you risk a trick, ask who probably has the queen, and who is probably void",
        "believes only what the count proves",
        ignore_the_tells,
        deals=300,
        method="hands",
    ),
    "16-the-last-five-tricks": Rule(
        "With five tricks left, count it out, and keep a sure exit for last",
        "finishes the hand by rules of thumb",
        finish_by_rule_of_thumb,
        method="hands",
    ),
}


def stamp(rule: Rule) -> str:
    """Changes when a figure goes stale: with the weights, Sharp's margin or the way to break it."""
    measured = f"{MARGIN} {rule.lapse.__name__} {rule.method}".encode()
    return hashlib.sha256(SHIPPED.read_bytes() + measured).hexdigest()[:12]


def stale(figures: dict[str, dict[str, object]]) -> list[str]:
    def is_current(lesson: str, rule: Rule) -> bool:
        wanted = {"rule": rule.rule, "habit": rule.habit, "stamp": stamp(rule)}
        return wanted.items() <= figures.get(lesson, {}).items()

    return [lesson for lesson, rule in RULES.items() if not is_current(lesson, rule)]


def _lapses(rule: Rule, deal: Deal) -> Iterator[tuple[View, list[Cards]]]:
    """Where four players who break the rule part from Sharp: its choice, and then theirs."""
    breaker = Breaker(rule.lapse)
    while not deal.settled and (rule.method != "passes" or deal.phase == "passing"):
        view = deal.view(deal.turn)
        if (lapse := breaker.choose_pass(view)) != decide(view).cards:
            yield view, [decide(view).cards, lapse]
        deal = take_turn(deal, breaker)


def played_out(rule: Rule, deals: int) -> Iterator[float]:
    """For each deal, the sum of what a player's lapses lose, each with good play after it."""
    from training.playouts import play_out_unseen

    rng, is_late = random.Random(0), rule.method == "last hands"
    column, unit = (WIN, 100) if is_late else (POINTS, POINTS_PER_UNIT)
    for number in range(deals):
        totals = late_totals(rng) if is_late else [0] * 4
        deal = Deal.shuffled(f"lapse {number}", passing_for(number), totals=totals)
        lapses = list(_lapses(rule, deal))
        outcomes = play_out_unseen(lapses, LAYOUTS, rng) if lapses else []
        lost = sum(unit * float((rows[:, 0] - rows[:, 1])[:, column].mean()) for rows in outcomes)
        if rule.method != "passes":
            yield lost / 4
        elif deal.passing != "hold" and any(map(_has_a_guarded_queen, deal.dealt)):
            yield lost


def measure(lesson: str, scale: float, jobs: int | None) -> dict[str, object]:
    rule = RULES[lesson]
    deals = round(scale * rule.deals)
    if rule.method == "arena":
        results = arena(Breaker, partial(Breaker, rule.lapse), deals=deals, jobs=jobs)
        hands, (cost, margin) = results.hands, results.lead()
    else:
        losses = list(played_out(rule, deals))
        hands, cost, margin = len(losses), fmean(losses), 1.96 * stdev(losses) / len(losses) ** 0.5
    return {
        "rule": rule.rule,
        "habit": rule.habit,
        "hands": hands,
        "unit": UNITS.get(rule.method, "points a hand"),
        "cost": round(cost, 2),
        "margin": round(margin, 2),
        "stamp": stamp(rule),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", help="default: those whose figures are stale")
    parser.add_argument("--scale", type=float, default=1, help="times the usual deals")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    figures = json.loads(FIGURES.read_text("utf-8")) if FIGURES.exists() else {}
    for lesson in args.lessons or stale(figures):
        figures[lesson] = measure(lesson, args.scale, args.jobs)
        print(lesson, figures[lesson], flush=True)
        FIGURES.write_text(json.dumps(figures, ensure_ascii=False, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
