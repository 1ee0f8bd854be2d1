"""Reasons for a card that follows suit."""

from ...bots.techniques import Situation
from ...game import QUEEN, Card
from ..clauses import cover, gets, lack, odds_of_losing, queen_is_out, suit_out, winning_card
from ..ideas import explains
from ..phrases import names, points, sentences


def _keeping_lowest(s: Situation, card: Card, lead_in: str) -> str:
    lower = s.hand.below(card) - s.equals(card) - QUEEN
    return f"{lead_in} the {lower[0]} for later" if lower and s.out.of(card.suit) else ""


def _no_duck(s: Situation) -> str:
    return "" if s.losers else f"You cannot get under {winning_card(s)}."


@explains(
    "drop the queen",
    "Drop the queen",
    "queen",
    "Look at the spade that is winning. What fits under it?",
)
def drop_the_queen(s: Situation, card: Card) -> str:
    return f"She fits under {winning_card(s)}, so her 13 points go to {gets(s)}."


@explains(
    "use the free trick",
    "Use the free trick",
    "ducking",
    "No points can fall on the first trick. Use it.",
)
def use_the_free_trick(s: Situation, card: Card) -> str:
    return (
        "Hearts and the Q♠ are barred from the first trick, so this is the safe moment to be rid "
        f"of your highest club{_keeping_lowest(s, card, ' and keep')}."
    )


@explains(
    "shed a high spade", "Shed a high spade", "queen", "Can the queen still fall on this trick?"
)
def shed_a_high_spade(s: Situation, card: Card) -> str:
    safe = "You play last" if s.last else f"{names(s.to_come)} cannot have her"
    return sentences(
        f"{queen_is_out(s)}, and the {card} could catch her later.",
        f"{safe}, so she cannot fall on it now.",
    )


@explains(
    "take a clean trick", "Take a clean trick", "ducking", "You play last. What would winning cost?"
)
def take_a_clean_trick(s: Situation, card: Card) -> str:
    return (
        "You play last and there are no points in this trick, so winning it costs nothing. "
        f"You lose a high card{_keeping_lowest(s, card, ' and keep')}."
    )


@explains("duck", "Duck", "ducking", "Can you stay out of this trick and still lose a high card?")
def duck(s: Situation, card: Card) -> str:
    which = "only" if len(s.losers) == 1 else "highest"
    if s.losers.above(card):
        which = "highest spare"
    avoided = (
        f"this trick, which holds {points(s.trick.points)}," if s.trick.points else "the trick"
    )
    keeping = _keeping_lowest(s, card, " and keep")
    return (
        f"It is your {which} {card.suit.singular} under {winning_card(s)}, "
        f"so you stay out of {avoided if keeping else avoided.rstrip(',')}{keeping}."
    )


@explains(
    "stay under the queen",
    "Stay under the queen",
    "queen",
    "Which of your spades can never catch the queen?",
)
def stay_under_the_queen(s: Situation, card: Card) -> str:
    return sentences(
        f"{queen_is_out(s)}. This is your highest spade below her, so it can never catch her "
        f"in a spade trick{_keeping_lowest(s, card, ', and you keep')}."
    )


@explains(
    "win high", "Win high", "ducking", "This trick is yours whatever you play. Make use of that."
)
def win_high(s: Situation, card: Card) -> str:
    spare = (
        "your highest card but the queen" if QUEEN in s.legal.above(card) else "your highest card"
    )
    return sentences(
        f"You cannot get under {winning_card(s)}, so the trick is yours whatever you play.",
        f"Win it with {spare}{_keeping_lowest(s, card, ' and keep')}.",
    )


@explains(
    "guard the queen",
    "Guard the queen",
    "queen",
    "You hold the queen, so nobody can drop her on you.",
)
def guard_the_queen(s: Situation, card: Card) -> str:
    return (
        "You hold the Q♠, so nobody can drop her on this trick. Spend your highest other "
        "spade, and keep her until she can go to somebody else."
    )


@explains(
    "play high early",
    "Play high early",
    "ducking",
    "How likely is it that everyone can still follow?",
)
def play_high_early(s: Situation, card: Card) -> str:
    return sentences(
        _no_duck(s),
        f"{suit_out(s, card.suit)}, so {names(s.to_come)} can probably follow, and winning should "
        f"cost nothing. Spend a high card now{_keeping_lowest(s, card, ' and keep')}.",
    )


@explains("stay low", "Stay low", "ducking", "You cannot duck. Could somebody still go over you?")
def stay_low(s: Situation, card: Card) -> str:
    able = tuple(seat for seat in s.to_come if s.view.possible[seat].above(card))
    return sentences(
        f"You cannot get under {winning_card(s)}, so go as low as you safely can.",
        f"{odds_of_losing(s, card)}, and {names(able, 'or')} may have to go over you.",
    )


@explains(
    "take the lead", "Take the lead", "leading", "No points here yet. Would you like to be on lead?"
)
def take_the_lead(s: Situation, card: Card) -> str:
    return (
        f"There are no points in this trick{'' if s.last else ' so far'}, so it is a good moment "
        f"to spend a high card, and {'' if s.sure_winner(card) else 'if it wins '}you choose the "
        "next suit."
    )


@explains(
    "pay a little now", "Pay a little now", "ducking", "A small trick now can save a big one later."
)
def pay_a_little_now(s: Situation, card: Card) -> str:
    voids = s.voids_to_come(card.suit)
    price = f"This trick holds {points(s.trick.points)}" if s.trick.points else ""
    risk = f"{lack(voids, card.suit)} and may throw points on this trick" if voids else ""
    return sentences(
        f"{price or risk or 'You may win this trick'}, but the {card} is likely to win a trick "
        "sooner or later. Pay now, as later could cost "
        f"more{_keeping_lowest(s, card, ', and keep')}."
    )


@explains(
    "keep an exit", "Keep an exit", "leading", "Will you need your lowest card more later than now?"
)
def keep_an_exit(s: Situation, card: Card) -> str:
    return (
        f"It {'wins' if s.sure_winner(card) else 'may win'} this trick, but it saves the "
        f"{s.legal[0]}, your best card for losing a later round of {card.suit}."
    )


@explains(
    "risk a high spade",
    "Risk a high spade",
    "queen",
    "Will there be a safer moment for your high spade?",
)
def risk_a_high_spade(s: Situation, card: Card) -> str:
    holders = (seat for seat in s.view.holders(QUEEN) if seat in s.to_come)
    return (
        f"This is a risk, as {names(holders, 'or')} may drop the Q♠ on it. But it has "
        f"{cover(s.guards)} to hide behind, so it could soon be forced out at a worse moment."
    )


@explains("keep a winner", "Keep a winner", "leading", "Is your top card here a danger, or a help?")
def keep_a_winner(s: Situation, card: Card) -> str:
    top = s.legal[-1]
    return (
        f"There is no hurry to be rid of the {top}. Kept, it may win you the lead when you want "
        "it, or stop somebody's moon."
    )
