"""A finished hand told by its plan: what it was, when it changed, and how the troubles ended."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ..game import NAMES, QUEEN, Card, Deal, Move, Trick, View
from ..judge import Judge
from .causes import Kind
from .clauses import the
from .contrast import Contrast, why_not
from .phrases import does, points, sentences
from .plans import plan
from .scene import scene
from .troubles import troubles

MOST_CHAPTERS = 5
COSTLY = 3  # points in one trick


@dataclass(frozen=True, order=True)
class Chapter:
    at: int  # its place in `deal.moves`
    when: str
    text: str


class _Turn(NamedTuple):
    at: int
    view: View
    cards: Move


type Blame = dict[_Turn, Contrast]  # the costly choices, worst first
Told = Iterator[tuple[_Turn, str]]


def tell_story(deal: Deal, errors: Sequence[int], judge: Judge) -> tuple[Chapter, ...]:
    """Seat 0's hand. `errors` are the places in `deal.moves` of its costly choices, worst first."""
    history = enumerate(deal.history())
    turns = {at: _Turn(at, then.view(0), move) for at, (then, move) in history if then.turn == 0}
    blame = {turns[at]: why_not(turns[at].view, turns[at].cards, judge) for at in errors}
    plays = [turn for turn in turns.values() if turn.view.play]
    told: dict[_Turn, list[str]] = {}  # the most important first
    for turn, text in (
        (plays[0], plan(plays[0].view, judge).text),
        *_moon(deal, plays, blame),
        *_changes(plays[1:], blame, judge),
        *_fates(deal, plays, blame, judge),
    ):
        told.setdefault(turn, []).append(text)
    chapters = (Chapter(turn.at, _when(turn), sentences(*parts)) for turn, parts in told.items())
    return tuple(sorted(islice(chapters, MOST_CHAPTERS)))


def _moon(deal: Deal, plays: list[_Turn], blame: Blame) -> Told:
    if (shooter := deal.tally().shooter) is not None:
        last = [
            turn for turn, trick in zip(plays, deal.view(0).tricks, strict=True) if trick.points
        ][-1]
        shot = (
            f"{NAMES[shooter]} {does(shooter, 'take')} the last point and {does(shooter, 'shoot')}"
        )
        yield last, sentences(f"{shot} the moon.", shooter and _traced(last, blame, "their moon"))


def _changes(plays: list[_Turn], blame: Blame, judge: Judge) -> Told:
    for turn in plays:
        if sum(turn.view.points) < 26 and (outlook := plan(turn.view, judge)).change:
            earlier = {each: answer for each, answer in blame.items() if each.at < turn.at}
            given_up = outlook.aim != "shoot" and _traced(turn, earlier, "your moon")
            yield turn, sentences(outlook.change, "your moon" in outlook.change and given_up)


def _fates(deal: Deal, plays: list[_Turn], blame: Blame, judge: Judge) -> Told:
    """The costly tricks, worst first, and then how the first trick's troubles were lost."""
    if deal.tally().shooter is not None:
        return
    opening = scene(plays[0].view, judge)
    feared = troubles(opening) if opening.aim != "shoot" else []
    tricks = dict(zip(plays, deal.view(0).tricks, strict=True))
    won = {turn: trick.points * (trick.winner == 0) for turn, trick in tricks.items()}
    for turn in sorted(plays, key=lambda turn: -won[turn]):
        (card,) = turn.cards
        if won[turn] >= (1 if card in feared else COSTLY):
            told = f"Your {card} wins {points(won[turn])}{', as feared' * (card in feared)}."
            yield turn, sentences(told, _traced(turn, blame, "card", card))
        elif card in feared and sum(turn.view.points) < 26:
            lucky = turn in blame and blame[turn].culprit == card
            told = f"You are rid of the {card}: {_escape(card, tricks[turn])}."
            yield turn, sentences(told, lucky and "That was lucky, as it was the wrong moment.")


def _traced(turn: _Turn, blame: Blame, cause: Kind, culprit: Card | None = None) -> str:
    """The error that the coach had blamed for just this, if there was one."""
    for error, answer in blame.items():
        if error.at <= turn.at and answer.cause == cause and culprit in (None, answer.culprit):
            if error == turn:
                return "There was a better card."
            choice = f"{the(error.cards)} in {_when(error).lower()}"
            return f"That goes back to {choice if error.view.play else 'your pass'}."
    return ""


def _when(turn: _Turn) -> str:
    return f"Trick {len(turn.view.tricks) + 1}"


def _escape(card: Card, trick: Trick) -> str:
    name = "she" if card == QUEEN else "it"
    if trick.winner == 0:
        return f"{name} wins a trick with no points in it"
    if card.suit is trick.suit:
        return f"{name} goes under {NAMES[trick.winner]}'s {trick.best}"
    return f"{name} goes on a {trick.suit.singular} trick"
