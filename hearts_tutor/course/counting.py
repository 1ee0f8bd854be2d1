"""Counting drills: watch some tricks, then answer from memory. Each is made from its id alone."""

import random
import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, count
from typing import NamedTuple

from ..bots import bot, take_turn
from ..game import NAMES, OTHERS, QUEEN, Card, Deal, HeartsError, Suit, View
from .exercises import Reading

TRICKS_WATCHED = {1: 3, 2: 4, 3: 5, 4: 7, 5: 9}  # by difficulty


class _Question(NamedTuple):
    question: str
    choices: tuple[str, ...]
    answer: str
    nudge: str
    why: str


def counting_id(difficulty: int, seed: int) -> str:
    return f"count-{difficulty}-{seed}"


def counting_drill(id: str) -> Reading:
    """The drill with this id. Consecutive seeds go round the kinds of question."""
    if not (parts := re.fullmatch(r"count-([1-5])-([0-9]{1,12})", id)):
        raise HeartsError(f"There is no counting drill called {id!r:.40}.")
    difficulty, seed = map(int, parts.groups())
    ask, rng = _ASKERS[seed % len(_ASKERS)], random.Random(id)
    views = (_watched(f"{id}-{tries}", TRICKS_WATCHED[difficulty]) for tries in count())
    view, asked = next((view, asked) for view in views if (asked := ask(view, rng)))
    return Reading(
        id=id, theme="counting", view=view, watch=True, difficulty=difficulty, **asked._asdict()
    )


def _watched(seed: str, tricks: int) -> View:
    deal, player = Deal.shuffled(seed, passing="hold"), bot("steady")
    for _ in range(4 * tricks):
        deal = take_turn(deal, player)
    return deal.view(0)


def _how_many(suit: Suit, view: View, rng: random.Random) -> _Question | None:
    gone, mine, out = (cards.of(suit) for cards in (view.played, view.hand, view.out))
    if len(gone) < 2 or not out:
        return None
    first = max(len(out) - int(rng.random() * 5), 0)
    return _Question(
        f"How many {suit} do the other three still hold between them?",
        tuple(str(number) for number in range(first, first + 5)),
        str(len(out)),
        f"A suit has 13 cards. Take away the {suit} that you saw played, then your own.",
        f"Of the 13 {suit}, {len(gone)} have been played ({gone}) and you hold "
        f"{len(mine) or 'none'}. That leaves {len(out)}.",
    )


def _who_is_void(view: View, rng: random.Random) -> _Question | None:
    suits = [suit for suit in Suit if _discards(view, suit) and view.out.of(suit)]
    if not suits or not _is_plain(view):
        return None
    suit = suits[int(rng.random() * len(suits))]
    return _Question(
        f"Who has shown that they have no {suit} left?",
        tuple(_named(seats) for size in (1, 2) for seats in combinations(OTHERS, size)),
        _named(view.void_seats(suit)),
        f"Think of the tricks on which {suit} were led. Who played another suit?",
        f"{_evidence(view, suit)} Only a player with no {suit} may do that.",
    )


def _where_is_the_queen(view: View, rng: random.Random) -> _Question | None:
    holders, anyone = view.holders(QUEEN), "Any of the three"
    if len(holders) == 2:
        answer = _named(holders, "or")
        why = f"{_evidence(view, Suit.SPADES)} That leaves {answer}."
    elif len(holders) == 3 and rng.random() < 0.04:  # or nearly every answer would be this one
        answer, why = anyone, "None of them has failed to follow a spade, so nobody is ruled out."
    else:
        return None
    if not _is_plain(view):
        return None
    return _Question(
        "The Q♠ has not been played. Who could be holding her?",
        (*(_named(seats, "or") for seats in combinations(OTHERS, 2)), anyone),
        answer,
        "When spades were led, did anyone play another suit?",
        why,
    )


def _highest_out(view: View, rng: random.Random) -> _Question | None:
    suit = Suit(int(rng.random() * 4))
    out, unseen = view.out.of(suit), (view.out | view.played).of(suit)
    if not out or not (fallen := unseen.above(out.highest)) or len(unseen) < 4:
        return None
    offered = unseen[::-1][: max(len(fallen) + 1 + int(rng.random() * 3), 4)]
    return _Question(
        f"What is the highest {suit.singular} that another player still holds?",
        tuple(map(str, offered)),
        str(out.highest),
        "Go down from the ace, and skip each card that you hold or saw played.",
        f"The {out.highest} is still out. Every higher {suit.singular} is in your hand "
        f"or has been played ({fallen}).",
    )


def _discards(view: View, suit: Suit) -> dict[int, tuple[int, Card]]:
    """For each other seat that failed to follow this suit: the first such trick, and its card."""
    return {
        seat: (number, card)
        for number, trick in reversed(list(enumerate(view.tricks, 1)))
        for seat, card in trick
        if seat and trick.suit is suit and card.suit is not suit
    }


def _is_plain(view: View) -> bool:
    """Whether failures to follow suit tell all that can be known of where the cards are."""
    for seat in OTHERS:
        lacks = [suit for suit in Suit if seat in _discards(view, suit)]
        if view.possible[seat] != {card for card in view.out if card.suit not in lacks}:
            return False
    # If some seats' hands are filled by cards that only they can hold, that says more.
    return all(
        sum(set(view.holders(card)) <= set(seats) for card in view.out)
        < sum(view.hand_sizes[seat] for seat in seats)
        for size in (1, 2)
        for seats in combinations(OTHERS, size)
    )


def _evidence(view: View, suit: Suit) -> str:
    return " ".join(
        f"On trick {number}, {suit} were led and {NAMES[seat]} played the {card}."
        for seat, (number, card) in sorted(_discards(view, suit).items(), key=lambda each: each[1])
    )


def _named(seats: Sequence[int], joint: str = "and") -> str:
    return f" {joint} ".join(NAMES[seat] for seat in seats)


_ASKERS: tuple[Callable[[View, random.Random], _Question | None], ...] = (
    partial(_how_many, Suit.SPADES),
    _who_is_void,
    _where_is_the_queen,
    partial(_how_many, Suit.HEARTS),
    _highest_out,
)
