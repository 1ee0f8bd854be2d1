"""Where Sharp leaves the rule of thumb for a real gain, and why."""

import re

from ..bots.techniques import Proposal
from ..bots.techniques.aims import FEARED
from ..bots.techniques.situation import SIDE_SUITS
from ..game import QUEEN, Card, Cards, Suit
from .causes import Cause, cause_of
from .clauses import guard_count, guarded, spent_early, the, way_it_wins, your_moon
from .drawbacks import Fault, faults
from .ideas import IDEAS
from .odds import FAINT
from .options import JUDGE_ERROR, WORTH_A_WORD
from .phrases import some
from .scene import Scene

WORTH_A_PASS = 0.1  # a chance of a moon


def departure(s: Scene) -> Proposal | None:
    """The rule of thumb's choice, if Sharp leaves it for a real gain."""
    usual = next(iter(s.book), None) if s.real_choice and not s.only_winners else None
    if not usual or s.gap(usual.cards) < JUDGE_ERROR:
        return None
    # These rules leave a choice of cards, and the hint is one of them.
    if s.view.play and s.plan.shooting and usual.technique == s.technique:
        return None
    if usual.technique == "keep a stopper" and s.hinted[0] != s.stopper:
        return None
    return usual


def long_shot(s: Scene) -> bool:
    """Whether the hint is for a moon that is too faint to be the plan."""
    if s.plan.shooting or not s.real_choice or not s.book:
        return False
    usual, chance = s.book[0].cards, s.price(s.hinted).own_moon
    least, share = (FAINT, 1 / 4) if s.view.play else (WORTH_A_PASS, 1 / 2)
    gains = chance >= least and chance - s.price(usual).own_moon >= share * chance
    return gains and cause_of(s, usual).kind in ("your moon", "game")


def tell_departure(s: Scene, usual: Proposal) -> str:
    cause = cause_of(s, usual.cards)
    fault = next(faults(s, usual.cards, cause))
    if s.view.play is None:
        return _tell_other_pass(s, usual.cards, cause, fault)
    (card,), (hinted,) = usual.cards, s.hinted
    verb = "lead" if s.leading else "play" if s.following else "throw"
    habit = f"Usually you would {IDEAS[usual.technique or ''].habit.format(verb=verb, card=card)}."
    guards = f"{habit} Here {guarded(card, s.hand - hinted)}, and"
    if card == QUEEN and cause.kind == "card" and not s.may_win(card) and guard_count(s, card) > 2:
        return f"{guards} {_exposed(s, hinted, card)}."
    if cause.kind == "card" and (fault.sort == "an exit" or _saved_as_an_exit(s, card)):
        return f"{habit} Here you will need it more later."
    if s.technique == "keep a winner" and card in s.equals(s.legal[-1]) and not long_shot(s):
        return f"{habit} Here it can wait."
    if usual.technique == "stop the moon" and cause.kind == "card":
        if card == s.stopper:
            return f"{habit} Here it can wait."
        if s.price(s.hinted).moon_risk < FEARED:
            return f"{habit} Here a moon is too unlikely to be worth the points."
    if fault.sort != "leaves the hint":
        return f"{habit} Here that {fault.in_brief}."
    if card.suit is not hinted.suit and guard_count(s, card) > guard_count(s, hinted) + 1:
        return f"{guards} {_exposed(s, hinted, card)}."
    if card in s.catchers and guard_count(s, card):
        return f"{guards} the {hinted} is the greater danger."
    if s.height(hinted) <= s.height(card) or (s.may_win(hinted) and cause.rise < WORTH_A_WORD):
        use = "win the lead when you want it" if s.height(card) > 0.5 else "lose a later trick"
        return f"{habit} Here the {card} is better kept, to {use}."
    return f"{habit} Here the {hinted} is the greater danger{_if_kept(s, card, cause)}."


def _saved_as_an_exit(s: Scene, card: Card) -> bool:
    return s.technique == "keep an exit" and card in s.equals(s.legal[0])


def _tell_other_pass(s: Scene, usual: Cards, cause: Cause, fault: Fault) -> str:
    given, kept = usual - s.hinted, s.hand - s.hinted
    habit = f"Usually you would pass {the(given)}."
    if cause.kind == "your moon" and fault.culprit in given:
        them = "them" if len(given) > 1 else the(given)
        if s.plan.shooting or long_shot(s):
            return f"{habit} Here {your_moon(s)} needs {them}."
        return f"{habit} Here keeping {them} leaves a moon possible, if you are passed high cards."
    if QUEEN in given and len(kept.of(Suit.SPADES)) > 3:
        return f"Usually you would pass the Q♠. Here {guarded(QUEEN, kept)}."
    for spade in given.above(QUEEN) if QUEEN not in kept else ():
        if len(kept.below(QUEEN)) > 2:
            return f"Usually you would pass the {spade}. Here {guarded(spade, kept)}."
    if fault.sort == "leaves the hint" and fault.culprit:
        return f"{habit} Here {_better_given(s, fault.culprit, given)}."
    if fault.sort == "low cards":
        return f"{habit} Here you need your low cards."
    if fault.sort == "a stopper":
        return f"{habit} Here the {fault.culprit} could stop a moon."
    return f"{habit} Here that {fault.what}."


def _better_given(s: Scene, card: Card, kept: Cards) -> str:
    """Why the hint passes `card`, where the rule of thumb would pass those that it keeps."""
    if card.suit is not Suit.SPADES and s.hand.of(card.suit) <= s.hinted:
        return f"running out of {card.suit} is worth more"
    if len(kept) == 1 and guard_count(s, kept[0]) > max(1, guard_count(s, card)):
        return f"{guarded(kept[0], s.hand - s.hinted)}, so the {card} is the greater danger"
    if len(kept) == 1 and kept[0].suit in SIDE_SUITS:
        return f"{spent_early(s, kept[0])}, so the {card} is the greater danger"
    return f"the {card} is the greater danger"


def _exposed(s: Scene, hinted: Card, other: Card) -> str:
    """Why the hinted card is the one to lose."""
    if len(s.hand.of(hinted.suit)) == 1 and s.height(hinted) < 0.6:
        return f"the {hinted} empties a suit"
    if (count := guard_count(s, hinted)) < guard_count(s, other) and s.height(hinted) >= 0.5:
        guards = f"only {some(count, hinted.suit.singular)}" if count else "nothing"
        return f"{guards} guard{'s' * (count < 2)} the {hinted}"
    return f"the {hinted} is less use to keep"


def _if_kept(s: Scene, other: Card, cause: Cause) -> str:
    if s.technique == "pay a little now" or (
        s.technique and IDEAS[s.technique].theme in ("queen", "voiding")
    ):
        return ""  # their own words say how
    way = way_it_wins(s, s.hinted[0], s.hand - other, cause.by_the_queen)
    return f": kept, it {re.split(':|, when', way)[0]}"
