"""Puts a view to the networks. What comes back is raw: not calibrated, and sure of nothing."""

from typing import Any, NamedTuple

import numpy as np

from ..game import Cards, View
from ..game.masks import top
from ..game.rules import PASS_OFFSET
from . import features, network, rank_features
from .features import Rows
from .holdings import Masks, lookups
from .memory import FAR_FROM_THE_END, RECALLED, Seen
from .stakes import STAKE_FEATURES, end_is_near, stake_features
from .weights import Weights


class Forecasts(NamedTuple):
    options: list[int]  # masks: each pass, or each run of touching cards
    rows: Rows  # for each option, the columns that network.py names
    codes: tuple[Rows, ...] = ()  # of a play: its suits, its trunk and its options


def chance(logits: Any) -> Any:
    """Never quite 0 or 1, which are kept for what is proved."""
    return 1 / (1 + np.exp(-logits.astype(np.float64).clip(-15, 15)))


def forecast(net: Weights, view: View) -> Forecasts:
    if view.play is None:
        passes = lookups().all_passes(_masks(view.hand))[0]
        return Forecasts(passes.tolist(), _rate_passes(net, view, passes)[0])
    suits, table = _blank_rows(view, features.SUIT_FEATURES, features.TABLE_FEATURES)
    cards, runs = np.zeros((13, features.CARD_FEATURES), np.float32), [0] * 13
    runs = runs[: features.describe(_seen(view), [0] * RECALLED, suits, table[0], cards, runs)]
    suit = np.array([top(run) // 13 for run in runs])
    codes, trunk = network.encode(net, suits, table)
    rows, options = network.rate_cards(net, codes, trunk, cards[: len(runs)], 0 * suit, suit)
    return Forecasts(runs, rows, (codes, trunk, options))


def forecast_dangers(net: Weights, view: View, made: Forecasts, cards: Cards) -> Rows:
    """Logits for each of the 52 cards, once `cards` are played or passed."""
    ranks = lookups().describe_options(_masks(view.hand), _masks(cards), _masks(view.out))
    if view.play is None:
        logits: Rows = network.pass_dangers(net, _rate_passes(net, view, _masks(cards))[1], ranks)[
            0
        ]
    else:
        codes, trunk, options = made.codes
        option = options[[bool(run & cards.mask) for run in made.options]]
        logits = network.card_dangers(net, codes, trunk, option, ranks)[0]
    return logits


def forecast_holders(net: Weights, view: View) -> Rows:
    """Logits for each of the 52 cards and each other seat."""
    widths = rank_features.GUESS_SUIT_FEATURES, rank_features.GUESS_TABLE_FEATURES
    suits, table = _blank_rows(view, *widths)
    rank_features.describe_unseen(_seen(view), [0] * RECALLED, suits, table[0])
    logits: Rows = network.guess_holders(net, suits, table)[0]
    return logits


def _masks(cards: Cards) -> Masks:
    return np.array([cards.mask], np.int64)


def _rate_passes(net: Weights, view: View, passes: Masks) -> tuple[Rows, Rows]:
    stakes = np.array([stake_features(view.totals, view.rules)], np.float32)
    receivers, stakes = np.full(len(passes), view.receiver), stakes.repeat(len(passes), 0)
    rows = lookups().describe_passes(_masks(view.hand), passes, receivers, stakes)
    return network.rate_passes(net, rows)


def _blank_rows(view: View, suit_width: int, table_width: int) -> tuple[Rows, Rows]:
    table = np.zeros((1, table_width), np.float32)
    table[0, :STAKE_FEATURES] = stake_features(view.totals, view.rules)
    return np.zeros((4, suit_width), np.float32), table


def _seen(view: View) -> Seen:
    rules, tricks = view.rules, (*view.tricks, view.trick)
    near = end_is_near(view.totals, rules)
    return Seen(
        hand=view.hand.mask,
        plays=[card.index for trick in tricks for card in trick.cards],
        opener=tricks[0].leader,
        receiver=PASS_OFFSET[view.passing] if view.passing else -1,
        passed=view.passed.mask,
        received=view.received.mask,
        points_on_first_trick=rules.points_on_first_trick,
        queen_breaks_hearts=rules.queen_breaks_hearts,
        heart_instead_of_queen=rules.heart_instead_of_queen,
        bonus=bonus_mask(view),
        room=[rules.target - total if near else FAR_FROM_THE_END for total in view.totals],
    )


def bonus_mask(view: View) -> int:
    return 1 << view.rules.bonus.index if view.rules.bonus else 0
