"""Deals chosen so that the learner, in seat 0, meets a theme."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from ..bots import bot, play_out
from ..game import DECK, OTHERS, QUEEN, STANDARD, Cards, Deal, Passing, Rules, Suit
from ..game.rules import one_of

_SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS)


def _suits_ducking(deal: Deal) -> bool:
    hand = deal.hands[0]
    holdings = [hand.of(suit) for suit in (*_SIDE_SUITS, Suit.HEARTS)]
    spread = all(len(held) >= 3 and held[0].rank <= 5 and held[-1].rank >= 10 for held in holdings)
    return spread and QUEEN not in hand


def _suits_passing(deal: Deal) -> bool:
    hand = deal.hands[0]
    high_spades, high_hearts = hand & "QS KS AS", hand & "JH QH KH AH"
    return bool(high_spades and high_hearts and hand & "2H 3H 4H") and len(hand.below(QUEEN)) < 3


def _suits_voiding(deal: Deal) -> bool:
    hand = deal.hands[0]
    short = any(len(hand.of(suit)) in (2, 3) for suit in _SIDE_SUITS)
    guarded = QUEEN in hand and len(hand.below(QUEEN)) >= 4
    return short and guarded and bool(hand & "QH KH AH" and hand & "2H 3H 4H")


def _suits_leading(deal: Deal) -> bool:
    hand = deal.hands[0]
    return bool(hand & "AC") and len(hand.below(QUEEN)) >= 3 and not hand & "QS KS AS"


def _suits_the_queen(deal: Deal) -> bool:
    hand = deal.hands[0]
    way_out = any(len(hand.of(suit)) in (1, 2) for suit in _SIDE_SUITS)
    return QUEEN in hand and len(hand.of(Suit.SPADES)) in (2, 3) and way_out


def _suits_keeping(deal: Deal) -> bool:
    hand = deal.hands[0]
    way_out = any(len(hand.of(suit)) in (2, 3) for suit in _SIDE_SUITS)
    return QUEEN in hand and len(hand.below(QUEEN)) >= 4 and way_out


def _shooter(deal: Deal, learner: str, friends: str) -> int | None:
    return play_out(deal, [bot(learner), *[bot(friends)] * 3]).tally().shooter


def _suits_stopping(deal: Deal) -> bool:
    """A friend shoots if the learner only ducks, and not if the learner sees it coming."""
    has_stopper = deal.hands[0] & "QH KH AH" and len(deal.hands[0].of(Suit.HEARTS)) >= 3
    return bool(has_stopper and _shooter(deal, "steady", "sharp")) and not _shooter(
        deal, "sharp", "sharp"
    )


def _suits_shooting(deal: Deal) -> bool:
    return all(_shooter(deal, "sharp", friends) == 0 for friends in ("steady", "sharp"))


def _suits_the_score(deal: Deal) -> bool:
    return _suits_voiding(deal) and any(len(deal.hands[0].of(suit)) < 3 for suit in _SIDE_SUITS)


@dataclass(frozen=True)
class _Theme:
    label: str
    passing: Passing
    suits: Callable[[Deal], bool]
    strong_seats: tuple[
        int, ...
    ] = ()  # one of these is dealt far more than its share of high cards


_THEMES = {
    "ducking": _Theme("A hand for ducking", "hold", _suits_ducking),
    "passing": _Theme("A tricky pass", "left", _suits_passing),
    "voiding": _Theme("A hand to void", "left", _suits_voiding),
    "leading": _Theme("You are on lead", "hold", _suits_leading),
    "queen": _Theme("The queen, held short", "hold", _suits_the_queen),
    "stopping": _Theme("A friend about to shoot", "hold", _suits_stopping, OTHERS),
    "shooting": _Theme("A hand to shoot with", "left", _suits_shooting, (0,)),
    "score": _Theme("Near the end of a close game", "hold", _suits_the_score),
    "keeping": _Theme("The queen, well guarded", "left", _suits_keeping),
}
DEAL_THEMES = {name: theme.label for name, theme in _THEMES.items()}


def themed_deal(theme: str, seed: int | str | None = None, rules: Rules = STANDARD) -> Deal:
    """The first of this seed's deals that suits the theme."""
    name = one_of("The theme", theme, tuple(_THEMES))
    wanted, rng = _THEMES[name], random.Random(seed)
    totals = [0, 0, 0, 0]
    if name == "score":  # the learner is a close second, and one friend is nearly out
        shares = [0.62, *rng.sample([0.54, 0.74, 0.9], 3)]
        totals = [int(share * rules.target) for share in shares]
    while not wanted.suits(deal := Deal(_hands(wanted, rng), wanted.passing)):
        pass
    return Deal(deal.dealt, wanted.passing, rules, totals)


def _hands(theme: _Theme, rng: random.Random) -> list[Cards]:
    deck = sorted(DECK, key=lambda _: rng.random())
    if theme.strong_seats:
        deck.sort(key=lambda card: card.rank + rng.gauss(0, 3.5), reverse=True)
        deck[13:] = rng.sample(deck[13:], 39)
    hands = [Cards(deck[first : first + 13]) for first in range(0, 52, 13)]
    hands.insert(rng.choice(theme.strong_seats or (0,)), hands.pop(0))
    return hands
