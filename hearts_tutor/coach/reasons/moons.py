"""Reasons for going for a moon, and for stopping one."""

from ...bots.techniques import Situation
from ...game import NAMES, Card
from ..clauses import moon_warning, odds_of_losing, taker, winning_card
from ..ideas import explains
from ..phrases import percent, points, sentences


def _prospects(s: Situation, card: Card) -> str:
    mine = s.view.points[0]
    have = f"You have all the points so far ({mine})" if mine else "Nobody has taken a point yet"
    chance = s.prices[1 << card.index].own_moon
    return f"{have}, and Sharp puts your chance of shooting the moon at about {percent(chance)}."


def _shooter(s: Situation) -> str:
    return NAMES[s.threat or 0]


@explains(
    "gather the points", "Gather the points", "shooting", "Could you take every point in this hand?"
)
def gather_the_points(s: Situation, card: Card) -> str:
    return f"{_prospects(s, card)} This trick holds {points(s.trick.points)}, so you must win it."


@explains(
    "lose a loser", "Lose a loser", "shooting", "Think moon. Which card would let you down later?"
)
def lose_a_loser(s: Situation, card: Card) -> str:
    return sentences(
        _prospects(s, card),
        f"The {card} could lose a trick later, so be rid of it while no points are on the table.",
    )


@explains(
    "run your winners", "Run your winners", "shooting", "Think moon. Which lead cannot be beaten?"
)
def run_your_winners(s: Situation, card: Card) -> str:
    return f"{_prospects(s, card)} Nobody can beat this card, so you keep the lead."


@explains(
    "win the lead to shoot",
    "Win the lead to shoot",
    "shooting",
    "Think moon. You need to be on lead.",
)
def win_the_lead_to_shoot(s: Situation, card: Card) -> str:
    return f"{_prospects(s, card)} Go over {winning_card(s)}, because you need the lead."


@explains(
    "drive out a stopper",
    "Drive out a stopper",
    "shooting",
    "Think moon. Which cards stand in your way?",
)
def drive_out_a_stopper(s: Situation, card: Card) -> str:
    return sentences(
        _prospects(s, card),
        f"This lead has a gap above it: {odds_of_losing(s, card)}.",
        "Try it now, while the others may still duck or follow without points.",
    )


@explains(
    "keep your winners", "Keep your winners", "shooting", "Think moon. What must you hold on to?"
)
def keep_your_winners(s: Situation, card: Card) -> str:
    return (
        f"{_prospects(s, card)} Let this trick go with a card that you can spare, and give away "
        "no points."
    )


@explains(
    "stop the moon",
    "Stop the moon",
    "stopping",
    "Who has all the points so far? One point stops a moon.",
)
def stop_the_moon(s: Situation, card: Card) -> str:
    if s.leading:
        action = "Nobody can beat this heart, so you take a point and the moon is over."
    elif s.sure_winner(card):
        action = (
            "Winning this trick gives you "
            f"{points(s.trick.points + card.points)}{'' if s.last else ' or more'} and ends that."
        )
    else:
        action = "If it wins this trick, you take points and the moon is over."
    return f"{moon_warning(s)} {action} A moon would put you 26 behind {_shooter(s)}."


@explains(
    "split the points",
    "Split the points",
    "stopping",
    "Who is winning this trick, and who has the points?",
)
def split_the_points(s: Situation, card: Card) -> str:
    return (
        f"{moon_warning(s)} {taker(s)} is winning this trick and {_shooter(s)} has already played, "
        "so this heart goes to somebody else and the moon is over."
    )


@explains(
    "keep a stopper",
    "Keep a stopper",
    "stopping",
    "Somebody may shoot the moon. What could stop it?",
)
def keep_a_stopper(s: Situation, card: Card) -> str:
    return (
        f"{moon_warning(s)} Keep the {s.stopper}: it may win a trick with a point in it, "
        "and one point stops a moon."
    )


@explains(
    "hold back your hearts",
    "Hold back your hearts",
    "stopping",
    "Should this player be given more hearts?",
)
def hold_back_your_hearts(s: Situation, card: Card) -> str:
    return (
        f"{moon_warning(s)} {taker(s)} is winning this trick, so a heart here would only help. "
        "Keep your hearts for a trick that somebody else wins."
    )


@explains(
    "take the lead from the shooter",
    "Take the lead from the shooter",
    "stopping",
    "Somebody may be shooting. Who should lead?",
)
def take_the_lead_from_the_shooter(s: Situation, card: Card) -> str:
    return (
        f"{moon_warning(s)} Go over {winning_card(s)}: if you win the trick, any point in it is "
        f"yours, and {_shooter(s)} does not get to lead."
    )
