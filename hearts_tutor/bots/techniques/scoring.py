"""Techniques for the bonus card, and for the end of a game."""

from collections.abc import Iterator

from ...game import QUEEN, Card
from .situation import Situation


def win_the_bonus(s: Situation) -> Iterator[Card]:
    if s.bonus and QUEEN not in s.trick.cards:
        if s.bonus in s.legal and s.sure_winner(s.bonus):
            yield s.bonus
        elif s.bonus in s.trick.cards:
            yield from (s.takers - QUEEN)[-1:]


def wait_for_the_bonus(s: Situation) -> Iterator[Card]:
    """Keep the bonus card, or the diamonds that can win it."""
    if s.bonus and s.following and s.trick.suit is s.bonus.suit:
        worth_keeping = s.bonus in s.hand or (s.bonus in s.out and s.hand.above(s.bonus))
        if worth_keeping:
            yield from s.legal.below(s.bonus)[::-1]


def end_the_game(s: Situation) -> Iterator[Card]:
    if s.trick:
        given = sorted(s.legal - s.takers, key=lambda card: (card.points, card.rank), reverse=True)
        yield from (card for card in given if s.winners_if_given(card) == (0,))


def keep_the_game_alive(s: Situation) -> Iterator[Card]:
    """Spare the player whose points would end the game while somebody else is lowest."""
    if not s.trick:
        return
    fatal = [card for card in s.legal - s.takers if 0 not in (s.winners_if_given(card) or (0,))]
    if fatal:
        yield from sorted(
            s.legal - fatal - QUEEN, key=lambda card: (not card.points, s.height(card))
        )[::-1]


def save_her_for_the_leader(s: Situation) -> Iterator[Card]:
    """Behind, with a guarded queen: she does most good on the lowest score."""
    can_give = s.trick and QUEEN in s.legal - s.takers and s.trick.winner != s.rival
    if can_give and s.standing[s.rival] < s.standing[0] and len(s.guards) >= 3:
        yield from sorted(s.legal - s.takers - QUEEN - s.guards, key=s.height, reverse=True)


BONUS = {
    "win the bonus": win_the_bonus,
    "wait for the bonus": wait_for_the_bonus,
}
NEAR_THE_END = {
    "end the game": end_the_game,
    "keep the game alive": keep_the_game_alive,
    "save her for the leader": save_her_for_the_leader,
}
