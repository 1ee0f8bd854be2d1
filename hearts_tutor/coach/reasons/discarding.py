"""Reasons for a card thrown on another suit."""

from ...bots.techniques import Situation
from ...game import QUEEN, Card
from ..clauses import cover, gets, moon_warning, odds_of_winning, queen_is_out
from ..ideas import explains
from ..phrases import sentences, some


def free_throw(s: Situation) -> str:
    return f"You have no {s.trick.suit}, so you cannot win this trick."


@explains(
    "dump the queen",
    "Dump the queen",
    "queen",
    "You cannot follow suit. What is your costliest card?",
)
def dump_the_queen(s: Situation, card: Card) -> str:
    return f"You have no {s.trick.suit}, so this is your chance: her 13 points go to {gets(s)}."


@explains(
    "dump a high spade", "Dump a high spade", "queen", "Which of your cards could catch the queen?"
)
def dump_a_high_spade(s: Situation, card: Card) -> str:
    return sentences(
        free_throw(s),
        f"{queen_is_out(s)}, and with {cover(s.guards)} to play instead, the {card} could "
        "catch her.",
    )


@explains(
    "dump a high heart",
    "Dump a high heart",
    "voiding",
    "A free throw. Which card could win you hearts?",
)
def dump_a_high_heart(s: Situation, card: Card) -> str:
    return sentences(
        free_throw(s),
        f"This heart could win you points later: {odds_of_winning(s, card)}.",
        f"Now it is a point for {gets(s)}.",
    )


@explains("make a void", "Make a void", "voiding", "Could one throw empty another suit?")
def make_a_void(s: Situation, card: Card) -> str:
    return (
        f"{free_throw(s)} This is your last {card.suit.singular}, so from now on you can throw "
        f"what you like whenever {card.suit} are led."
    )


@explains(
    "dump a danger", "Dump a danger", "voiding", "In which suit are you most likely to get stuck?"
)
def dump_a_danger(s: Situation, card: Card) -> str:
    return sentences(
        free_throw(s),
        f"You are short of low {card.suit} to hide behind, so the {card} could be forced to win a "
        f"trick later: {odds_of_winning(s, card)}.",
    )


@explains("give a heart", "Give a heart", "voiding", "A free throw. Can you give away a point?")
def give_a_heart(s: Situation, card: Card) -> str:
    which = "only" if len(s.hand.of(card.suit)) == 1 else "highest"
    return f"{free_throw(s)} Your {which} heart goes, and it is a point for {gets(s)}."


@explains(
    "throw high", "Throw high", "voiding", "A free throw. Which card might win a trick later?"
)
def throw_high(s: Situation, card: Card) -> str:
    return sentences(
        free_throw(s),
        f"Be rid of a card that might win one later: {odds_of_winning(s, card)}.",
    )


@explains("shorten a suit", "Shorten a suit", "voiding", "Which suit could you run out of next?")
def shorten_a_suit(s: Situation, card: Card) -> str:
    left = len(s.hand.of(card.suit)) - 1
    return (
        f"{free_throw(s)} That leaves you {some(left, card.suit.singular)}, and a suit that you "
        "have run out of gives you more free throws."
    )


@explains(
    "throw a dead card", "Throw a dead card", "voiding", "Is there a suit that only you still hold?"
)
def throw_a_dead_card(s: Situation, card: Card) -> str:
    return (
        f"{free_throw(s)} Nobody else has any {card.suit}, so the {card} can never get you off "
        "lead. Keep the cards that can."
    )


@explains(
    "keep the top card",
    "Keep the top card",
    "stopping",
    "One player has every point. What might stop a moon?",
)
def keep_the_top_card(s: Situation, card: Card) -> str:
    top = (s.legal.of(card.suit) - QUEEN)[-1]
    return f"{moon_warning(s)} Keep the {top}, which might still win a trick with a point in it."
