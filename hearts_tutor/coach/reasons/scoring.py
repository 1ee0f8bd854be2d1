"""Reasons that come from the bonus card and from the game's score."""

from ...game import NAMES, Card
from ..clauses import taker
from ..ideas import explains
from ..scene import Scene


def _on_the_brink(s: Scene) -> str:
    total = s.standing[s.trick.winner]
    return (
        f"{taker(s)} is winning this trick and is on {total} with the game to "
        f"{s.view.rules.target}."
    )


@explains(
    "win the bonus", "Win the bonus", "score", "One card is worth 10 points off. Can you win it?"
)
def win_the_bonus(s: Scene, card: Card) -> str:
    if card == s.bonus:
        return "Nobody can beat it in this trick, and it takes 10 points off your score."
    result = "wins it" if s.sure_winner(card) else "is your best try for it"
    return (
        f"The {s.bonus} is in this trick and takes 10 points off the winner's score. This card "
        f"{result}."
    )


@explains(
    "wait for the bonus",
    "Wait for the bonus",
    "score",
    "Which diamonds do you need for the bonus card?",
)
def wait_for_the_bonus(s: Scene, card: Card) -> str:
    if s.bonus and s.bonus in s.hand:
        return f"Keep the {s.bonus} until it can win a trick: it takes 10 points off your score."
    return (
        f"The {s.bonus} is still out and is worth 10 points off. Keep your high diamonds to catch "
        "it."
    )


@explains(
    "end the game",
    "End the game",
    "score",
    "Look at the scores. Would you like the game to end now?",
)
def end_the_game(s: Scene, card: Card) -> str:
    return f"{_on_the_brink(s)} These points can end the game while your score is the lowest."


@explains(
    "keep the game alive",
    "Keep the game alive",
    "score",
    "Look at the scores. Who wins if the game ends now?",
)
def keep_the_game_alive(s: Scene, card: Card) -> str:
    cure = "take the trick yourself" if card in s.takers else "hold them back"
    return (
        f"{_on_the_brink(s)} More points could end the game with somebody else lowest, so {cure} "
        "and keep the game alive."
    )


@explains(
    "save her for the leader",
    "Save her for the leader",
    "score",
    "Who do you most need to take the queen?",
)
def save_her_for_the_leader(s: Scene, card: Card) -> str:
    return (
        f"{NAMES[s.rival]} is on {s.standing[s.rival]} and is the one to catch, but {taker(s)} is "
        "winning this trick. The Q♠ is well guarded, so keep her in the hope of giving her to "
        f"{NAMES[s.rival]}."
    )
