"""The judge's networks, written once for numpy at the table and for torch in training.

Their widths and depth are read from the weights.
"""

from typing import Any, Protocol

# What is forecast for each choice. Merit and points are in tens, and higher is better. The rest
# are logits: HEARTS is the share of the thirteen that this seat takes, outside its own moon.
MERIT, POINTS, QUEEN_RISK, MOON_RISK, WIN, OWN_MOON, HEARTS, BONUS, PREFERENCE = range(9)
POINTS_PER_UNIT = 10
PREFERENCE_WORTH = 0.012  # a price is its own forecast plus this much of the preference
MOST_HEARTS = 4  # in one trick


class Backend(Protocol):
    blocks: int

    def dense(self, layer: str, rows: Any) -> Any: ...

    def relu(self, rows: Any) -> Any: ...

    def join(self, *columns: Any) -> Any: ...

    def take(self, rows: Any, which: Any) -> Any: ...


def hidden(net: Backend, layer: str, rows: Any) -> Any:
    return net.relu(net.dense(layer, rows))


def by_suit(codes: Any) -> Any:
    """Four rows for each position, as one array for each suit."""
    return codes.reshape(-1, 4, codes.shape[1]).swapaxes(0, 1)


def encode(net: Backend, suits: Any, table: Any) -> tuple[Any, Any]:
    """A code for each suit, and a trunk for each position."""
    codes = hidden(net, "suit", suits)
    clubs, diamonds, spades, hearts = by_suit(codes)
    trunk = hidden(net, "trunk1", net.join(clubs + diamonds, spades, hearts, table))
    trunk = trunk + hidden(net, "trunk2", trunk)
    for block in range(net.blocks):
        trunk = trunk + net.dense(f"block{block}b", hidden(net, f"block{block}a", trunk))
    return codes, trunk


def rate_cards(
    net: Backend, codes: Any, trunk: Any, cards: Any, position: Any, suit: Any
) -> tuple[Any, Any]:
    """Forecasts for each row of `cards`, given its position and suit; and each option's code."""
    own = net.dense("card1", net.join(net.take(codes, 4 * position + suit), cards))
    options = net.relu(own + net.take(net.dense("context", trunk), position))
    return net.dense("card_out", hidden(net, "card2", options)), options


def rate_passes(net: Backend, passes: Any) -> tuple[Any, Any]:
    """Forecasts for each pass, and its code."""
    options = hidden(net, "pass1", passes)
    return net.dense("pass_out", hidden(net, "pass2", options)), options


def card_dangers(net: Backend, codes: Any, trunk: Any, option: Any, ranks: Any) -> Any:
    """After one play, logits for each card: its share of MOST_HEARTS, and the queen."""
    return _for_each_card(net, "danger", net.join(codes, ranks), net.join(trunk, option))


def pass_dangers(net: Backend, option: Any, ranks: Any) -> Any:
    """The same, after one pass."""
    return _for_each_card(net, "pass_danger", ranks, option)


def guess_holders(net: Backend, suits: Any, table: Any) -> Any:
    """For each card, logits for the seats on the left, across and on the right."""
    codes = hidden(net, "guess_suit", suits)
    clubs, diamonds, spades, hearts = by_suit(codes)
    whole = hidden(net, "guess_trunk", net.join(clubs + diamonds, spades, hearts, table))
    return _for_each_card(net, "guess", codes, whole)


def _for_each_card(net: Backend, head: str, suits: Any, whole: Any) -> Any:
    context = net.dense(f"{head}_context", whole)
    rows = net.dense(f"{head}1", suits).reshape(len(whole), 4, -1) + context[:, None]
    rows = hidden(net, f"{head}2", net.relu(rows).reshape(len(suits), -1))
    return net.dense(f"{head}_out", rows).reshape(len(whole), 52, -1)


def worths(merit_and_points: Any, preference: Any) -> Any:
    """Each card's merit and points, as they are trained: with a share of its preference."""
    return merit_and_points + PREFERENCE_WORTH * preference[:, None]
