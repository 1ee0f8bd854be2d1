"""Reasons for a card that follows suit."""

from ...game import QUEEN, Card
from ..clauses import (
    could_stop,
    cover,
    gets,
    lacking,
    odds_of_losing,
    queen_is_out,
    queen_may_drop,
    risk_of_winning,
    stay_out,
    thrown_on,
    winning_card,
)
from ..ideas import explains
from ..phrases import names, points, sentences
from ..scene import Scene


def _keeping(s: Scene, card: Card, lead_in: str = ", and keep") -> str:
    lower = s.hand.below(card) - s.equals(card) - QUEEN
    return f"{lead_in} the {lower[0]} for later" if lower and s.out.of(card.suit) else ""


def _spend(s: Scene, card: Card) -> str:
    """The play of the top card, called high only if it is."""
    above = s.hand.above(card)
    if above == {QUEEN}:
        return f"Spend your highest spade apart from the Q♠{_keeping(s, card)}."
    return f"Spend your {'spare' if above else 'highest'} {card.suit.singular}{_keeping(s, card)}."


def _no_duck(s: Scene) -> str:
    return "" if s.losers else f"You cannot get under {winning_card(s)}."


@explains(
    "drop the queen",
    "Drop the queen",
    "queen",
    "Look at the spade that is winning. What fits under it?",
    "drop the {card}",
    singles_out=True,
)
def drop_the_queen(s: Scene, card: Card) -> str:
    return f"She fits under {winning_card(s)}, so her 13 points go to {gets(s)}."


@explains(
    "use the free trick",
    "Use the free trick",
    "ducking",
    "No points can fall on the first trick. Use it.",
    "spend the {card} on the free trick",
    singles_out=True,
)
def use_the_free_trick(s: Scene, card: Card) -> str:
    return f"Hearts and the Q♠ are barred from the first trick. {_spend(s, card)}"


@explains(
    "shed a high spade",
    "Shed a high spade",
    "queen",
    "Can the queen still fall on this trick?",
    "shed the {card} while it is safe",
    singles_out=True,
)
def shed_a_high_spade(s: Scene, card: Card) -> str:
    safe = "You play last" if s.last else f"{names(s.to_come)} cannot have her"
    return (
        f"{queen_is_out(s)}, and the {card} could catch her later. {safe}, so she cannot fall on "
        "it now."
    )


@explains(
    "take a clean trick",
    "Take a clean trick",
    "ducking",
    "You play last. What would winning cost?",
    "take a clean trick with the {card}",
    singles_out=True,
)
def take_a_clean_trick(s: Scene, card: Card) -> str:
    return f"You play last and this trick holds no points, so winning it is free. {_spend(s, card)}"


@explains(
    "duck",
    "Duck",
    "ducking",
    "Can you stay out of this trick and still lose a high card?",
    "duck with the {card}",
    singles_out=True,
)
def duck(s: Scene, card: Card) -> str:
    which = "only" if len(s.losers) == 1 else "highest spare" if s.losers.above(card) else "highest"
    return (
        f"It is your {which} {card.suit.singular} under {winning_card(s)}, so "
        f"{stay_out(s)}{_keeping(s, card)}."
    )


@explains(
    "stay under the queen",
    "Stay under the queen",
    "queen",
    "Which of your spades can never catch the queen?",
    "stay under the queen with the {card}",
    singles_out=True,
)
def stay_under_the_queen(s: Scene, card: Card) -> str:
    return (
        f"{queen_is_out(s)}. This is your highest spade below her, so it cannot catch "
        f"her{_keeping(s, card, ', and you keep')}."
    )


@explains(
    "win high",
    "Win high",
    "ducking",
    "This trick is yours whatever you play. Make use of that.",
    "win with the {card}",
    singles_out=True,
)
def win_high(s: Scene, card: Card) -> str:
    return f"The trick is yours whatever you play. {_spend(s, card)}"


@explains(
    "guard the queen",
    "Guard the queen",
    "queen",
    "You hold the queen, so nobody can drop her on you.",
    singles_out=True,
)
def guard_the_queen(s: Scene, card: Card) -> str:
    return f"You hold the Q♠, so nobody can drop her on this trick. {_spend(s, card)}"


@explains(
    "play high early",
    "Play high early",
    "ducking",
    "How likely is it that everyone can still follow?",
    "spend the {card} early",
    singles_out=True,
)
def play_high_early(s: Scene, card: Card) -> str:
    return sentences(_no_duck(s), risk_of_winning(s, card.suit), _spend(s, card))


@explains(
    "stay low",
    "Stay low",
    "ducking",
    "You cannot duck. Could somebody still go over you?",
    "stay low with the {card}",
    singles_out=True,
)
def stay_low(s: Scene, card: Card) -> str:
    able = tuple(seat for seat in s.to_come if s.view.possible[seat].above(card))
    return sentences(
        f"You cannot get under {winning_card(s)}, so go as low as you safely can.",
        f"{odds_of_losing(s, card)}, and {names(able, 'or')} may have to go over you.",
    )


@explains(
    "take the lead",
    "Take the lead",
    "leading",
    "No points here yet. Would you like to be on lead?",
    singles_out=True,
)
def take_the_lead(s: Scene, card: Card) -> str:
    if s.last:
        return take_a_clean_trick(s, card)
    return sentences(
        "This trick holds no points so far.", risk_of_winning(s, card.suit), _spend(s, card)
    )


@explains(
    "pay a little now",
    "Pay a little now",
    "ducking",
    "A small trick now can save a big one later.",
    singles_out=True,
)
def pay_a_little_now(s: Scene, card: Card) -> str:
    if s.trick.points:
        price = f"This trick holds {points(s.trick.points)}"
    elif lacking(s, card.suit, s.to_come):
        price = thrown_on(s, card.suit, s.to_come)
    else:
        price = "You may win this trick"
    return f"{price}, but the {card} could win a worse trick later. Pay now{_keeping(s, card)}."


@explains(
    "keep an exit", "Keep an exit", "leading", "Will you need your lowest card more later than now?"
)
def keep_an_exit(s: Scene, card: Card) -> str:
    wins = "wins" if s.sure_winner(card) else "may win"
    return (
        f"It {wins} this trick, but it saves the {s.legal[0]}, your best card for losing a later "
        f"round of {card.suit}."
    )


@explains(
    "risk a high spade",
    "Risk a high spade",
    "queen",
    "Will there be a safer moment for your high spade?",
    singles_out=True,
)
def risk_a_high_spade(s: Scene, card: Card) -> str:
    elsewhere = sum(s.odds.holds(seat, QUEEN) for seat in s.to_come) < 0.3
    risk = (
        "The Q♠ is probably not with those still to play"
        if elsewhere
        else f"It is a risk: {queen_may_drop(s)}"
    )
    return (
        f"{risk}. With {cover(s.guards)} to play instead, the {card} could soon be forced out at "
        "a worse moment."
    )


@explains("keep a winner", "Keep a winner", "leading", "Is your top card here a danger, or a help?")
def keep_a_winner(s: Scene, card: Card) -> str:
    top = s.legal[-1]
    duck = f"{stay_out(s)}, under {winning_card(s)}." if card in s.losers else ""
    if top == QUEEN:
        return sentences(duck, "Keep the Q♠ until she can go to somebody else.")
    use = (
        "it could stop a moon" if could_stop(s, top) else "it may win you the lead when you want it"
    )
    return sentences(duck, f"There is no hurry to spend the {top}. Kept, {use}.")
