"""Asks Sharp about a position from a real table, and opens shared links."""

import random
from dataclasses import asdict
from typing import Any

import msgspec

from ..activities.ask import CARD_FIELDS, EXAMPLE, Question, fitting_deal
from ..coach import JUDGE_ERROR, Contrast, Option, analyse, hint, why_not
from ..game import Card, Deal, HeartsError, View
from ..game.codes import from_code, to_code
from ..widgets import widget_class
from .base import Snapshot, action, event
from .felt import codes, felt_snapshot, knowledge_snapshot, tricks_snapshot
from .host import Host
from .review import Review


class Ask(Host):
    """An empty form; or opened on a view, a deal, a code or a link. `?code=…` does the same."""

    script = "ask.js"
    waits_for_query = True

    def __init__(self, about: View | Deal | str | None = None) -> None:
        self.question = Question()
        self.view: View | None = None
        self.contrast: Contrast | None = None
        if about is not None:
            self._show(about if isinstance(about, View | Deal) else from_code(about))
        super().__init__()

    def describe(self) -> str:
        if self.guest:
            return f"showing a {type(self.guest).__name__}"
        return f"about {self.view.hand}" if self.view else "an empty form"

    def opened(self, query: dict[str, str]) -> None:
        if "code" in query and not (self.view or self.guest):
            self.open_code(query["code"])

    def present(self) -> Snapshot:
        return {
            "form": asdict(self.question),
            "fields": {field: self._field(field) for field in CARD_FIELDS},
            "answer": self.view and _answer(self.view),
            "contrast": self.contrast and _contrast(self.contrast),
            "guest": self.guest_snapshot(),
        }

    def _field(self, field: str) -> Snapshot:
        try:
            return {"cards": codes(self.question.cards(field)), "problem": None}
        except HeartsError as refusal:
            return {"cards": [], "problem": str(refusal)}

    @event
    def write(self, form: dict[str, Any]) -> None:
        try:
            self.question = msgspec.convert(form, Question)
        except msgspec.ValidationError as refusal:
            raise HeartsError(str(refusal)) from None

    @event
    def tap(self, field: str, card: str) -> None:
        self.question = self.question.tapped(field, Card(card))

    @event
    def start_again(self, example: bool = False) -> None:
        self.question = EXAMPLE if example else Question()

    @event
    def ask(self, form: dict[str, Any]) -> None:
        self.write(form)
        self.view, self.contrast = self.question.view(), None

    @event
    def edit(self) -> None:
        self.view = None

    @event
    def compare(self, cards: list[str]) -> None:
        self.contrast = why_not(self.view, cards) if self.view and cards else None

    @action
    def play_on(self) -> None:
        if self.view:
            table = widget_class("Table")(
                "sharp", deal=fitting_deal(self.view, random.Random()), record=False
            )
            self.invite(table, "The cards that you could not see are dealt in one way that fits.")

    @action
    def open_code(self, text: str) -> None:
        self._show(from_code(text))

    def _show(self, shared: View | Deal) -> None:
        if isinstance(shared, View):
            if shared.phase == "over":
                raise HeartsError("That hand is over, so there is nothing to ask about it.")
            self.question, self.view, self.contrast = Question.about(shared), shared, None
        elif shared.phase == "over":
            self.invite(Review(shared), "A shared hand. “You” is whoever played it.")
        else:
            self.invite(
                widget_class("Table")(deal=shared),
                "A shared deal. See how you fare with these cards.",
            )


def _answer(view: View) -> Snapshot:
    shown = {
        "felt": felt_snapshot(view),
        "knowledge": knowledge_snapshot(view),
        "tricks": tricks_snapshot(view),
        "code": to_code(view),
    }
    if not view.my_turn:
        return shown | {"hint": None, "options": []}
    advice = hint(view)
    options = sorted(analyse(view), key=lambda o: (set(o.cards) != set(advice.cards), o.regret))
    return shown | {
        "hint": {"cards": codes(advice.cards), "title": advice.title, "reason": advice.reason},
        "options": [_option(option) for option in options],
        "margin": JUDGE_ERROR,
    }


def _contrast(contrast: Contrast) -> Snapshot:
    return {"cards": codes(contrast.cards), "reason": contrast.reason}


def _option(option: Option) -> Snapshot:
    return {
        "cards": codes(option.cards),
        "cost": round(option.regret, 2),
        "queen": round(option.queen_risk, 3),
        "moon": round(option.moon_risk, 3),
        "win": option.win_chance,
    }
