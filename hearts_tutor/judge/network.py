"""The judge's two networks, written once for numpy at the table and for torch in training."""

from typing import Any, Protocol

from .features import CARD_FEATURES, SUIT_FEATURES, TABLE_FEATURES
from .pass_features import PASS_FEATURES

# What is forecast for each choice. Merit and points are in tens, higher is better; then logits.
MERIT, POINTS, QUEEN_RISK, MOON_RISK, WIN, OWN_MOON, PREFERENCE = range(7)
POINTS_PER_UNIT = 10
PREFERENCE_WORTH = 0.012  # a price is its own forecast plus this much of the preference

SUIT_CODE, TRUNK, SCORER = 64, 256, 96
LAYERS = {
    "suit": (SUIT_FEATURES, SUIT_CODE),
    "trunk1": (3 * SUIT_CODE + TABLE_FEATURES, TRUNK),
    "trunk2": (TRUNK, TRUNK),
    "context": (TRUNK, SCORER),
    "card1": (SUIT_CODE + CARD_FEATURES, SCORER),
    "card2": (SCORER, 64),
    "card_out": (64, PREFERENCE + 1),
    "pass1": (PASS_FEATURES, 192),
    "pass2": (192, 64),
    "pass_out": (64, PREFERENCE),
}


class Backend(Protocol):
    def dense(self, layer: str, rows: Any) -> Any: ...

    def relu(self, rows: Any) -> Any: ...

    def join(self, *columns: Any) -> Any: ...

    def take(self, rows: Any, which: Any) -> Any: ...


def rate_cards(
    net: Backend, suits: Any, table: Any, cards: Any, position: Any, suit: Any
) -> tuple[Any, Any]:
    """Forecasts for each row of `cards`, given its position and suit; and each position's trunk."""
    codes = net.relu(net.dense("suit", suits))
    clubs, diamonds, spades, hearts = codes.reshape(-1, 4, SUIT_CODE).swapaxes(0, 1)
    trunk = net.relu(net.dense("trunk1", net.join(clubs + diamonds, spades, hearts, table)))
    trunk = trunk + net.relu(net.dense("trunk2", trunk))
    own = net.dense("card1", net.join(net.take(codes, 4 * position + suit), cards))
    hidden = net.relu(own + net.take(net.dense("context", trunk), position))
    return net.dense("card_out", net.relu(net.dense("card2", hidden))), trunk


def rate_passes(net: Backend, passes: Any) -> Any:
    hidden = net.relu(net.dense("pass2", net.relu(net.dense("pass1", passes))))
    return net.dense("pass_out", hidden)


def worths(merit_and_points: Any, preference: Any) -> Any:
    """Each card's merit and points, as they are trained: with a share of its preference."""
    return merit_and_points + PREFERENCE_WORTH * preference[:, None]
