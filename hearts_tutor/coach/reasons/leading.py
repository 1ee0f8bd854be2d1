"""Reasons for a lead."""

from ...bots.techniques import Situation
from ...game import QUEEN, Card, Suit
from ..clauses import lack, odds_of_losing, queen_is_out, suit_out
from ..ideas import explains
from ..phrases import listed, sentences


def _exposed(s: Situation, card: Card) -> str:
    voids = s.voids_to_come(card.suit)
    return f"There is a risk: {lack(voids, card.suit)} and may throw points on it." if voids else ""


@explains("lead the queen", "Lead the queen", "queen", "Count the spades that are still out.")
def lead_the_queen(s: Situation, card: Card) -> str:
    spades = s.out.of(Suit.SPADES)
    only = "spade still out is" if len(spades) == 1 else "spades still out are"
    return f"The only {only} the {listed(spades)}, so somebody else has to take her."


@explains(
    "hunt the queen",
    "Hunt the queen",
    "queen",
    "Somebody else has the queen. Make life hard for them.",
)
def hunt_the_queen(s: Situation, card: Card) -> str:
    return sentences(
        f"{queen_is_out(s)}, and you have no spade above her, so you cannot catch her.",
        "Each round of spades costs her holder a guard, until she has to come out.",
    )


@explains(
    "clear a short suit", "Clear a short suit", "voiding", "Which suit could you soon run out of?"
)
def clear_a_short_suit(s: Situation, card: Card) -> str:
    held = s.hand.of(card.suit)
    progress = (
        f"It is your last {card.suit.singular}, so next time {card.suit} are led you can"
        if len(held) == 1
        else f"It leaves you only the {(held - card)[0]}, and once that has gone you can"
    )
    prize = "throw the Q♠" if s.queen_mine else "throw a dangerous card"
    safety = (
        f"{suit_out(s, card.suit)}, so everyone can probably follow."
        if s.fresh(card.suit)
        else "While you hold her, she cannot fall on you."
    )
    return sentences(f"{progress} {prize}{'' if len(held) == 1 else f' on {card.suit}'}.", safety)


@explains("exit safely", "Exit safely", "leading", "Is there a lead that cannot possibly win?")
def exit_safely(s: Situation, card: Card) -> str:
    return sentences(
        f"{odds_of_losing(s, card)}, so somebody else has to win this trick and take the lead."
    )


@explains("lead low", "Lead low", "leading", "Which lead is somebody else most likely to beat?")
def lead_low(s: Situation, card: Card) -> str:
    return sentences(
        f"{odds_of_losing(s, card)}, so there is a good chance that somebody else wins the trick.",
        _exposed(s, card),
    )


@explains(
    "lead high early",
    "Lead high early",
    "leading",
    "Is there a suit in which winning is still cheap?",
)
def lead_high_early(s: Situation, card: Card) -> str:
    queen = "you hold the Q♠" if s.queen_mine else "the Q♠ has gone"
    cheap = (
        f"{suit_out(s, card.suit)}, so everyone can probably follow"
        if s.fresh(card.suit)
        else f"{queen}, so she cannot fall on you"
    )
    return sentences(f"{cheap}. Spend this high card now, while winning should be cheap.")


@explains(
    "lead a middle card",
    "Lead a middle card",
    "leading",
    "Can you lose the lead and keep your lowest card?",
)
def lead_a_middle_card(s: Situation, card: Card) -> str:
    return sentences(
        f"{odds_of_losing(s, card)}, so it may be beaten, and you keep the "
        f"{s.hand.of(card.suit)[0]} for when you need a low card more.",
        _exposed(s, card),
    )


@explains("hope to be beaten", "Hope to be beaten", "leading", "Which lead could still be beaten?")
def hope_to_be_beaten(s: Situation, card: Card) -> str:
    return sentences(
        f"It is not low, but it can be beaten: {odds_of_losing(s, card)}.", _exposed(s, card)
    )


@explains(
    "cash a winner",
    "Cash a winner",
    "leading",
    "One of your cards will win some time. Now or later?",
)
def cash_a_winner(s: Situation, card: Card) -> str:
    return sentences(
        "Nobody can beat it, so it wins whenever it follows suit. "
        f"{suit_out(s, card.suit).capitalize()}, "
        "and it is likely to cost less now than once they have gone.",
        _exposed(s, card),
    )


@explains(
    "take what is left",
    "Take what is left",
    "leading",
    "There is no good way out. Keep the damage small.",
)
def take_what_is_left(s: Situation, card: Card) -> str:
    spare = " At least the Q♠ stays out of it." if QUEEN in s.legal else ""
    return f"You have no safe lead left. Nobody else has any {card.suit}, so this wins.{spare}"
