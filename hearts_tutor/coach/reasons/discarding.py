"""Reasons for a card thrown on another suit."""

from ...game import QUEEN, Card
from ..clauses import cover, gets, moon_warning, odds_of_winning, queen_is_out
from ..ideas import explains
from ..phrases import sentences, some
from ..scene import Scene


@explains(
    "dump the queen",
    "Dump the queen",
    "queen",
    "You cannot follow suit. What is your costliest card?",
    singles_out=True,
)
def dump_the_queen(s: Scene, card: Card) -> str:
    return f"You have no {s.trick.suit}, so this is your chance: her 13 points go to {gets(s)}."


@explains(
    "dump a high spade",
    "Dump a high spade",
    "queen",
    "Which of your cards could catch the queen?",
    singles_out=True,
)
def dump_a_high_spade(s: Scene, card: Card) -> str:
    return (
        f"{queen_is_out(s)}, and with {cover(s.guards)} to play instead, the {card} could catch "
        "her."
    )


@explains(
    "dump a high heart",
    "Dump a high heart",
    "voiding",
    "Which card could win you a trick full of points?",
)
def dump_a_high_heart(s: Scene, card: Card) -> str:
    return (
        f"Kept, it could win a trick of hearts: {odds_of_winning(s, card)}. Now it is a point for "
        f"{gets(s)}."
    )


@explains(
    "make a void",
    "Make a void",
    "voiding",
    "Could one throw empty another suit?",
    "empty a suit with the {card}",
)
def make_a_void(s: Scene, card: Card) -> str:
    return (
        f"It is your last {card.suit.singular}, so from now on you can throw what you like when "
        f"{card.suit} are led."
    )


@explains(
    "dump a danger", "Dump a danger", "voiding", "In which suit are you most likely to get stuck?"
)
def dump_a_danger(s: Scene, card: Card) -> str:
    lower = len(s.hand.below(card) - QUEEN)
    shelter = f"only {some(lower, 'lower ' + card.suit.singular)}" if lower else "nothing lower"
    return (
        f"With {shelter} to play instead, it could be forced to win a trick: "
        f"{odds_of_winning(s, card)}."
    )


@explains("give a heart", "Give a heart", "voiding", "Can you give away a point?")
def give_a_heart(s: Scene, card: Card) -> str:
    which = "only" if len(s.hand.of(card.suit)) == 1 else "highest"
    return f"Your {which} heart goes, and it is a point for {gets(s)}."


@explains("throw high", "Throw high", "voiding", "Which card might win a trick later?")
def throw_high(s: Scene, card: Card) -> str:
    return f"Kept, it might win a trick later: {odds_of_winning(s, card)}."


@explains("shorten a suit", "Shorten a suit", "voiding", "Which suit could you run out of next?")
def shorten_a_suit(s: Scene, card: Card) -> str:
    return f"That leaves you {some(1, card.suit.singular)}, and a void brings free throws."


@explains(
    "throw a dead card", "Throw a dead card", "voiding", "Is there a suit that only you still hold?"
)
def throw_a_dead_card(s: Scene, card: Card) -> str:
    return f"Nobody else has any {card.suit}, so the {card} can never get you off lead."


@explains(
    "keep the top card",
    "Keep the top card",
    "stopping",
    "One player has every point. What might stop a moon?",
)
def keep_the_top_card(s: Scene, card: Card) -> str:
    top = (s.legal.of(card.suit) - QUEEN)[-1]
    return sentences(moon_warning(s), f"Keep the {top}, which may win a trick with a point in it.")
