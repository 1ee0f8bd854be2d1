"""Reasons for going for a moon, and for stopping one."""

from ...game import NAMES, QUEEN, Card
from ..clauses import for_the_moon, moon_warning, taker, the, winning_card
from ..ideas import explains
from ..phrases import points, sentences
from ..scene import Scene


def _shooter(s: Scene) -> str:
    return NAMES[s.threat or 0]


@explains(
    "gather the points", "Gather the points", "shooting", "Could you take every point in this hand?"
)
def gather_the_points(s: Scene, card: Card) -> str:
    return f"{for_the_moon(s)} and this trick holds {points(s.trick.points)}, so you must win it."


@explains(
    "lose a loser",
    "Lose a loser",
    "shooting",
    "Think moon. Which card would let you down later?",
    "be rid of a loser, the {card}",
)
def lose_a_loser(s: Scene, card: Card) -> str:
    return f"{for_the_moon(s)}, so be rid of this loser while the trick holds no points."


@explains(
    "run your winners",
    "Run your winners",
    "shooting",
    "Think moon. Which lead cannot be beaten?",
    "run a winner, the {card}",
)
def run_your_winners(s: Scene, card: Card) -> str:
    losers = s.beatable
    if not losers:
        return "Every card that you hold is a winner, so play them out and the moon is yours."
    keeps = f"{for_the_moon(s)}. Nobody can beat this card, so it keeps the lead"
    if own_suit := [loser for loser in losers if loser.suit is card.suit]:
        return f"{keeps} and draws {card.suit} that could beat your {own_suit[-1]}."
    loser = max(losers, key=s.height)
    return f"{keeps} and gives the others time to throw what beats your {loser}."


@explains(
    "win the lead to shoot",
    "Win the lead to shoot",
    "shooting",
    "Think moon. You need to be on lead.",
    "go for the lead with the {card}",
)
def win_the_lead_to_shoot(s: Scene, card: Card) -> str:
    higher = s.hand.above(card) - s.equals(card) - QUEEN
    saved = f" Save the {higher[-1]} for a later trick." if higher else ""
    if s.sure_winner(card):
        return f"{for_the_moon(s)}, which needs the lead, and this card wins it.{saved}"
    return f"{for_the_moon(s)}, which needs the lead, so try for it over {winning_card(s)}.{saved}"


@explains(
    "drive out a stopper",
    "Drive out a stopper",
    "shooting",
    "Think moon. Which cards stand in your way?",
)
def drive_out_a_stopper(s: Scene, card: Card) -> str:
    over = s.out.above(card)
    stoppers = the(over, "or") if len(over) < 3 else f"a higher {card.suit.singular}"
    if card.points:
        return f"{for_the_moon(s)}, so risk it now, while whoever holds {stoppers} may still duck."
    return f"{for_the_moon(s)}, so drive out {stoppers} now, while the trick may hold no points."


@explains(
    "keep your winners", "Keep your winners", "shooting", "Think moon. What must you hold on to?"
)
def keep_your_winners(s: Scene, card: Card) -> str:
    if not s.out.above(card):
        return f"{for_the_moon(s)}, and this is the card that it needs least."
    return f"{for_the_moon(s)}, so keep your winners while the trick holds no points."


@explains(
    "stop the moon",
    "Stop the moon",
    "stopping",
    "Who has all the points so far? One point stops a moon.",
    "stop the moon with the {card}",
)
def stop_the_moon(s: Scene, card: Card) -> str:
    if s.leading:
        action = "Nobody can beat this card, so you take a point and stop it."
    elif s.sure_winner(card):
        taken = points(s.trick.points + card.points)
        action = f"Winning this trick costs you {taken}{'' if s.last else ' or more'} and stops it."
    else:
        action = "If this card wins, you take points and stop it."
    return sentences(moon_warning(s), action, f"A moon would cost you 26 against {_shooter(s)}.")


@explains(
    "split the points",
    "Split the points",
    "stopping",
    "Who is winning this trick, and who has the points?",
)
def split_the_points(s: Scene, card: Card) -> str:
    return sentences(
        moon_warning(s),
        f"{_shooter(s)} cannot win this trick, so giving it a heart stops the moon.",
    )


@explains(
    "keep a stopper",
    "Keep a stopper",
    "stopping",
    "Somebody may shoot the moon. What could stop it?",
    "{verb} the {card}, and keep a stopper",
)
def keep_a_stopper(s: Scene, card: Card) -> str:
    return sentences(
        moon_warning(s), f"Keep the {s.stopper}, which may win a trick with a point in it."
    )


@explains(
    "hold back your hearts",
    "Hold back your hearts",
    "stopping",
    "Should this player be given more hearts?",
)
def hold_back_your_hearts(s: Scene, card: Card) -> str:
    return sentences(
        moon_warning(s),
        f"{taker(s)} is winning this trick, so keep your hearts for one that somebody else wins.",
    )


@explains(
    "take the lead from the shooter",
    "Take the lead from the shooter",
    "stopping",
    "Somebody may be shooting. Who should lead?",
)
def take_the_lead_from_the_shooter(s: Scene, card: Card) -> str:
    return sentences(
        moon_warning(s),
        f"Go over {winning_card(s)}: if you win, any point in the trick is yours, and so is the "
        "lead.",
    )
