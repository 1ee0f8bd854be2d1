"""The review of a finished hand."""

from collections.abc import Collection, Sequence

from ..activities.review import Step, Walkthrough
from ..coach import analyse, why_not
from ..coach.review import Decision
from ..game import NAMES, Deal
from ..game.codes import deal_from_code, to_code
from .base import Snapshot, action, event
from .felt import codes, felt_snapshot, trick_snapshot
from .host import Host


class Review(Host):
    """Goes over seat 0's play in a finished deal, or in the one that a code stands for.

    `hinted` holds the places in `deal.moves` at which the learner had help, and `levels` are
    those of the friends against whom Sharp plays the same cards.
    """

    script = "review.js"

    def __init__(
        self,
        deal: Deal | str,
        hinted: Collection[int] = (),
        levels: str | Sequence[str] = "steady",
        moon: str | None = None,
    ) -> None:
        deal = deal_from_code(deal) if isinstance(deal, str) else deal
        self.walk = Walkthrough(deal, hinted, levels, moon)
        self._summary = _summary(self.walk)
        super().__init__()

    def describe(self) -> str:
        review = self.walk.review
        return f"scored {review.scores[0]}, {len(review.decisions)} real choices"

    def present(self) -> Snapshot:
        walk = self.walk
        before = walk.step.before
        open_hands = before.hands if walk.face_up else None
        return {
            "summary": self._summary,
            "bars": [_bar(step) for step in walk.steps],
            "place": walk.place,
            "faceUp": walk.face_up,
            "watchingSharp": walk.watching_sharp,
            "felt": felt_snapshot(before.view(0), open_hands, choosing=False),
            "step": _step(walk.step, walk.deal),
            "guest": self.guest_snapshot(),
        }

    @event
    def go(self, place: int, sharp: bool | None = None) -> None:
        self.walk.go(place)
        if sharp is not None:
            self.walk.watching_sharp = bool(sharp)

    @event
    def turn_cards(self, face_up: bool) -> None:
        self.walk.face_up = bool(face_up)

    @action
    def retry(self) -> None:
        from ..widgets import widget_class

        step = self.walk.step
        table = widget_class("Table")(deal=step.before, level=self.walk.levels, record=False)
        self.invite(table, f"{_title(step)}, again, with the same cards. This try is not recorded.")


def _summary(walk: Walkthrough) -> Snapshot:
    review = walk.review
    return {
        "verdict": review.verdict,
        "score": review.scores[0],
        "sharpScore": walk.sharps_deal.scores()[0],
        "levels": [level.title() for level in dict.fromkeys(walk.levels)],
        "givenUp": review.given_up,
        "counted": review.points_lost,
        "luck": review.luck,
        "moments": [_moment(walk, decision) for decision in review.costliest],
        "handCode": to_code(review.deal),
        "dealCode": to_code(review.deal.restarted()),
    }


def _moment(walk: Walkthrough, decision: Decision) -> Snapshot:
    place = walk.place_of(decision)
    return _bar(walk.own_steps[place]) | {
        "place": place,
        "played": codes(decision.played),
        "advised": codes(decision.hint.cards),
        "reason": decision.hint.reason,
    }


def _title(step: Step) -> str:
    play = step.before.record
    return f"Trick {len(play.tricks) + 1}" if play else "The pass"


def _bar(step: Step) -> Snapshot:
    decision = step.decision
    return {
        "title": _title(step),
        "lost": decision.lost if decision else 0,
        "grade": decision.grade.name if decision else "none",
        "label": decision.grade.label if decision else "No real choice",
    }


def _step(step: Step, deal: Deal) -> Snapshot:
    view, end = step.before.view(0), deal.view(0)
    shown = _bar(step) | {"played": codes(step.played), "advised": [], "costs": {}}
    if view.play:
        shown["trick"] = trick_snapshot(end.tricks[len(view.tricks)])
    else:
        shown["received"] = {"cards": codes(end.received), "giver": NAMES[end.giver or 0]}
    if (decision := step.decision) is None:
        return shown | {"reason": _why_no_choice(step)}
    if view.play:
        shown["costs"] = {option.cards[0].code: option.regret for option in analyse(view)}
    return shown | {
        "advised": codes(decision.hint.cards),
        "idea": decision.hint.title,
        "reason": decision.hint.reason,
        "contrast": why_not(view, step.played).reason if decision.lost else None,
        "hinted": decision.hinted,
    }


def _why_no_choice(step: Step) -> str:
    if step.before.settled:
        return "Every point had been taken, so this card could not matter."
    if len(step.before.legal_cards) == 1:
        return "It was the only card that the rules allowed."
    return "No card still out lay between the legal ones, so they all came to the same."
