"""Reasons for a lead."""

from ...game import QUEEN, Card, Suit
from ..clauses import (
    lacking,
    odds_of_losing,
    queen_is_out,
    risk_of_winning,
    suit_out,
    the,
    thrown_on,
)
from ..ideas import explains
from ..phrases import sentences
from ..scene import Scene
from ..troubles import troubles


def _exposed(s: Scene, card: Card) -> str:
    under_the_queen = card in s.guards and QUEEN not in s.view.played
    if s.sure_loser(card) or card.points or under_the_queen or not lacking(s, card.suit, s.to_come):
        return ""
    return f"It is a risk: {thrown_on(s, card.suit, s.to_come)}."


@explains(
    "lead the queen",
    "Lead the queen",
    "queen",
    "Count the spades that are still out.",
    singles_out=True,
)
def lead_the_queen(s: Scene, card: Card) -> str:
    spades = s.out.of(Suit.SPADES)
    only = "spade still out is" if len(spades) == 1 else "spades still out are"
    return f"The only {only} {the(spades)}, so somebody else has to take her."


@explains(
    "hunt the queen",
    "Hunt the queen",
    "queen",
    "Somebody else has the queen. Make life hard for them.",
    "hunt the queen with the {card}",
)
def hunt_the_queen(s: Scene, card: Card) -> str:
    if s.out.of(Suit.SPADES) == {QUEEN}:
        return "The only spade still out is the Q♠, so somebody else has to take her."
    return (
        f"{queen_is_out(s)}, and you have no spade above her. Each round of spades costs her "
        "holder a guard."
    )


@explains(
    "clear a short suit",
    "Clear a short suit",
    "voiding",
    "Which suit could you soon run out of?",
    "clear a short suit with the {card}",
)
def clear_a_short_suit(s: Scene, card: Card) -> str:
    left = s.hand.of(card.suit) - card
    worst = [trouble for trouble in troubles(s) if trouble.suit is not card.suit]
    if s.queen_mine and card.suit is not Suit.SPADES and worst and worst[0].suit is Suit.SPADES:
        worst = [QUEEN]  # whichever spade wins her, she is the one to throw
    may_cost = s.height(card) > 0.5 and card.suit is not Suit.HEARTS
    prize = the(worst[:1]) if worst else "what you like"
    if left:
        gain = (
            f"It leaves you only {the(left)}, and after that you can throw {prize} on {card.suit}."
        )
    else:
        gain = (
            f"It is your last {card.suit.singular}, so next time you can throw {prize} on "
            f"{card.suit}."
        )
    return sentences(gain, may_cost and risk_of_winning(s, card.suit))


@explains(
    "exit safely",
    "Exit safely",
    "leading",
    "Is there a lead that cannot possibly win?",
    "get off lead with the {card}",
)
def exit_safely(s: Scene, card: Card) -> str:
    return f"{odds_of_losing(s, card)}, so somebody else has to win this trick."


@explains(
    "lead low",
    "Lead low",
    "leading",
    "Which lead is somebody else most likely to beat?",
    "lead low, with the {card}",
)
def lead_low(s: Scene, card: Card) -> str:
    return sentences(
        f"{odds_of_losing(s, card)}, so somebody else may well win the trick.", _exposed(s, card)
    )


@explains(
    "lead high early",
    "Lead high early",
    "leading",
    "Is there a suit in which winning is still cheap?",
)
def lead_high_early(s: Scene, card: Card) -> str:
    return sentences(
        f"It is likely to win a trick{' of hearts' * card.points} some time, so spend it now.",
        risk_of_winning(s, card.suit),
    )


@explains(
    "lead a middle card",
    "Lead a middle card",
    "leading",
    "Can you lose the lead and keep your lowest card?",
)
def lead_a_middle_card(s: Scene, card: Card) -> str:
    lowest = s.hand.of(card.suit)[0]
    return sentences(
        f"{odds_of_losing(s, card)}, so it may be beaten, and you keep the {lowest} for later.",
        _exposed(s, card),
    )


@explains("hope to be beaten", "Hope to be beaten", "leading", "Which lead could still be beaten?")
def hope_to_be_beaten(s: Scene, card: Card) -> str:
    return sentences(f"It can be beaten: {odds_of_losing(s, card)}.", _exposed(s, card))


@explains(
    "cash a winner",
    "Cash a winner",
    "leading",
    "One of your cards will win some time. Now or later?",
)
def cash_a_winner(s: Scene, card: Card) -> str:
    if card.points or len(s.out.of(card.suit)) < 3:
        return "Nobody can beat it, so it will win now or later, and waiting gains nothing."
    return (
        "Nobody can beat it, so it will win now or later, and it should cost less while "
        f"{suit_out(s, card.suit)}."
    )


@explains(
    "take what is left",
    "Take what is left",
    "leading",
    "There is no good way out. Keep the damage small.",
)
def take_what_is_left(s: Scene, card: Card) -> str:
    spare = " It keeps the Q♠ out of the trick." if QUEEN in s.legal else ""
    return f"You have no safe lead left. Nobody else has any {card.suit}, so this wins.{spare}"
