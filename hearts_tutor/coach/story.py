"""A finished hand told by its plan: what it was, when it changed, and how the troubles ended."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..game import NAMES, QUEEN, Card, Deal, Trick, View
from ..judge import Judge
from .clauses import the
from .contrast import why_not
from .phrases import points, sentences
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


def tell_story(deal: Deal, errors: Sequence[int], judge: Judge) -> tuple[Chapter, ...]:
    """Seat 0's hand. `errors` are the places in `deal.moves` of its costly choices, worst first."""
    views = {
        at: before.view(0) for at, (before, _) in enumerate(deal.history()) if before.turn == 0
    }
    plays = [at for at, view in views.items() if view.play]
    blamed = {at: why_not(views[at], deal.moves[at], judge) for at in errors}
    tricks, shooter = deal.view(0).tricks, deal.tally().shooter
    told: dict[int, list[str]] = {}  # in order of importance

    def tell(at: int, *parts: str) -> None:
        told.setdefault(at, []).extend(parts)

    def blame(before: int, cause: str, culprit: Card | None = None) -> str:
        for at, answer in blamed.items():
            if at <= before and answer.cause == cause and culprit in (None, answer.culprit):
                if at == before:
                    return "There was a better card."
                choice = (
                    f"{the(list(answer.cards))} in {_when(views[at]).lower()}"
                    if views[at].play
                    else "your pass"
                )
                return f"That goes back to {choice}."
        return ""

    first = min(views)
    tell(first, plan(views[first], judge).text)
    if shooter is not None:
        last = plays[max(number for number, trick in enumerate(tricks) if trick.points)]
        tell(
            last,
            f"{NAMES[shooter]} takes the last point and shoots the moon."
            if shooter
            else "You take the last point and shoot the moon.",
            blame(last, "their moon") if shooter else "",
        )
    for at, view in views.items():
        if view.play and not view.play.settled(view.rules) and (change := plan(view, judge).change):
            tell(at, change, blame(at - 1, "your moon") if change.endswith("off.") else "")
    opening = scene(views[plays[0]], judge)
    feared = troubles(opening) if opening.aim != "shoot" else []
    fates = sorted(
        zip(plays, tricks, strict=True), key=lambda pair: -pair[1].points * (pair[1].winner == 0)
    )
    for at, trick in fates if shooter is None else ():
        card = dict(trick)[0]
        if trick.winner == 0 and trick.points >= (1 if card in feared else COSTLY):
            known = ", a trouble from the first trick," if card in feared else ""
            tell(at, f"Your {card}{known} wins {points(trick.points)}.", blame(at, "card", card))
        elif card in feared and not views[at].play.settled(deal.rules):  # type: ignore[union-attr]
            tell(
                at,
                f"You are rid of the {card}, a trouble from the first trick: "
                f"{_escape(card, trick)}.",
            )
    chapters = (Chapter(at, _when(views[at]), sentences(*parts)) for at, parts in told.items())
    return tuple(sorted(list(chapters)[:MOST_CHAPTERS]))


def _when(view: View) -> str:
    return f"Trick {len(view.tricks) + 1}" if view.play else "The pass"


def _escape(card: Card, trick: Trick) -> str:
    name = "she" if card == QUEEN else "it"
    if trick.winner == 0:
        return f"{name} wins a trick with no points in it"
    if card.suit is trick.suit:
        return f"{name} goes under {NAMES[trick.winner]}'s {trick.best}"
    return f"{name} goes on a {trick.suit.singular} trick"
