"""Reasons for each card of a pass. `{}` stands for the card, or for all that share the reason."""

from ...game import Card, Cards, Suit
from ..clauses import cover
from ..ideas import explains
from ..phrases import listed
from ..scene import Scene


def _from_a_side_suit(s: Scene, card: Card, kept: Cards) -> str:
    """A club or a diamond is explained by what it leaves behind."""
    left, suit = kept.of(card.suit), card.suit
    just = f"Without the {{}} you have just the {listed(left)} in {suit}"
    top = left[-1] if left.above(card) and left[-1].rank > 10 else None
    if top and len(left) == 1:
        return f"{just}: spend it early, and you are void."
    if card.rank >= 9:
        return "The {} could win a late trick with points in it."
    if len(left) <= 2:
        return f"{just}, and may soon run out."
    if card.rank >= 7:
        return "The {} could be too high to duck with."
    return f"The {{}} can be spared from your long {suit}."


@explains(
    "pass a loser", "Pass a loser", "shooting", "This hand is strong. What would a moon need?"
)
def pass_a_loser(s: Scene, card: Card, kept: Cards) -> str:
    return "The {} could lose a trick, and that would spoil it."


@explains(
    "pass the queen", "Pass the queen", "passing", "Count your spades. Are there enough low ones?"
)
def pass_the_queen(s: Scene, card: Card, kept: Cards) -> str:
    return f"The {{}} has {cover(s.guards)} to guard her, so spade leads could force her out."


@explains(
    "pass a high spade",
    "Pass a high spade",
    "passing",
    "Which of your spades could catch the queen?",
)
def pass_a_high_spade(s: Scene, card: Card, kept: Cards) -> str:
    even = "even " * (len(s.guards) > 3)
    return f"The {{}} could catch the queen, {even}with {cover(s.guards)} to play instead."


@explains("pass to void", "Pass to void", "voiding", "Can three cards empty one of your suits?")
def pass_to_void(s: Scene, card: Card, kept: Cards) -> str:
    emptied = {given.suit for given in s.hand - kept if not kept.of(given.suit)} - {Suit.SPADES}
    return f"Without the {{}} you have no {listed(sorted(emptied), 'or')}, and may get free throws."


@explains(
    "pass a high heart", "Pass a high heart", "passing", "Which of your hearts could win a trick?"
)
def pass_a_high_heart(s: Scene, card: Card, kept: Cards) -> str:
    return "The {} could win a trick full of hearts."


@explains(
    "pass a heart you can beat",
    "Pass a heart you can beat",
    "stopping",
    "Can your pass spoil somebody's moon?",
)
def pass_a_heart_you_can_beat(s: Scene, card: Card, kept: Cards) -> str:
    top = kept.of(Suit.HEARTS)[-1]
    return f"You keep the {top} to beat the {{}}, which makes a moon hard for the receiver."


@explains(
    "pass a high card",
    "Pass a high card",
    "passing",
    "Which high cards could get stuck with a trick?",
)
def pass_a_high_card(s: Scene, card: Card, kept: Cards) -> str:
    return _from_a_side_suit(s, card, kept)


@explains(
    "pass the opening lead",
    "Pass the opening lead",
    "passing",
    "What would you like to lose on trick one?",
)
def pass_the_opening_lead(s: Scene, card: Card, kept: Cards) -> str:
    top = kept.of(Suit.CLUBS)[-1]
    if top.rank < 7:
        return _from_a_side_suit(s, card, kept)
    return f"The {{}} would have to open the hand, and you would rather lose the {top} then."


@explains(
    "keep a club for the free trick",
    "Keep a club for the free trick",
    "passing",
    "One high club can go for nothing.",
)
def keep_a_club_for_the_free_trick(s: Scene, card: Card, kept: Cards) -> str:
    if len(kept.of(Suit.CLUBS)) > 1:
        return _from_a_side_suit(s, card, kept)
    last = kept.of(Suit.CLUBS)[0]
    return f"Without the {{}} you have just the {last} in clubs, which goes on the first trick."


@explains(
    "pass to shorten", "Pass to shorten", "voiding", "Can you get close to running out of a suit?"
)
def pass_to_shorten(s: Scene, card: Card, kept: Cards) -> str:
    return _from_a_side_suit(s, card, kept)


@explains(
    "pass a middle card",
    "Pass a middle card",
    "passing",
    "Middle cards neither duck well nor win well.",
)
def pass_a_middle_card(s: Scene, card: Card, kept: Cards) -> str:
    return _from_a_side_suit(s, card, kept)


@explains(
    "pass a spare spade",
    "Pass a spare spade",
    "voiding",
    "Do your low spades have anything to guard?",
)
def pass_a_spare_spade(s: Scene, card: Card, kept: Cards) -> str:
    return "You keep no high spade for the {} to guard, and short spades may bring free throws."
