"""A position from a real table, as it is tapped or typed in. The text need not make sense yet."""

from collections.abc import Mapping, Sequence

from ...coach.phrases import counted
from ...game import STANDARD, Card, Cards, HeartsError, View, position
from ...game.cards import in_order
from ..shared.felt import codes
from ..shared.forms import box, menu
from ..shared.house_rules import read_rules, rule_fields, typed_rules
from .contract import BoxName, CardBox, Form

type Question = Mapping[str, str]

BOXES: dict[BoxName, str] = {
    "hand": "Your hand",
    "played": "Played so far",
    "passed": "You passed",
    "received": "You received",
}
_EXCLUDES: dict[BoxName, BoxName] = {"hand": "played", "played": "hand"}
_WAYS = {"": "Not known", "left": "Left", "right": "Right", "across": "Across", "hold": "No pass"}

BLANK = dict.fromkeys([*map(str, BOXES), "passing", "totals"], "") | typed_rules(STANDARD)
EXAMPLE = BLANK | {
    "hand": "♠ K 9 2  ♥ K 3 2  ♦ 9 8 7  ♣ 9 8 3",
    "played": "2♣ A♣ K♣ Q♣\n4♠ 8♠",
    "passing": "right",
    "passed": "A♠ Q♠ Q♦",
    "received": "K♥ 9♣ 8♣",
}


def question_about(view: View) -> dict[str, str]:
    return typed_rules(view.rules) | {
        "hand": str(view.hand),
        "played": _written("played", [card for _, card in view.play or ()]),
        "passing": view.passing or "",
        "passed": str(view.passed),
        "received": str(view.received),
        "totals": ", ".join(map(str, view.totals)) if any(view.totals) else "",
    }


def cards_in(question: Question, name: BoxName) -> tuple[Card, ...]:
    try:
        return in_order(question[name])
    except HeartsError as refusal:
        raise type(refusal)(f"{BOXES[name]}: {refusal}") from None


def tapped(question: Question, name: BoxName, card: Card, inside: bool) -> dict[str, str]:
    """With the card put in or taken out. The hand follows what is played, passed and received."""
    cards = cards_in(question, name)
    if (card in cards) == inside:
        return dict(question)
    if inside and (other := "hand" if name == "passed" else _EXCLUDES.get(name)):
        question = tapped(question, other, card, inside=False)
    if inside and name == "received" and card not in cards_in(question, "played"):
        question = tapped(question, "hand", card, inside=True)
    now = [*cards, card] if inside else [each for each in cards if each != card]
    return {**question, name: _written(name, now)}


def view_of(question: Question) -> View:
    hand, _, passed, received = (cards_in(question, name) for name in BOXES)
    played, passing, totals = question["played"], question["passing"], question["totals"]
    return position(hand, played, passing, passed, received, totals, read_rules(question))


def show_form(question: Question, can_undo: bool) -> Form:
    return Form(
        boxes=[_show_box(question, name) for name in BOXES],
        passing=menu("passing", "The pass", question, _WAYS),
        game=[
            box("totals", "Game scores: yours, then clockwise", question),
            *rule_fields(question),
        ],
        can_undo=can_undo,
    )


def _show_box(question: Question, name: BoxName) -> CardBox:
    try:
        cards, problem = codes(cards_in(question, name)), ""
    except HeartsError as refusal:
        cards, problem = [], str(refusal)
    return CardBox(name, question[name], cards, counted(len(cards), "card"), problem)


def _written(name: BoxName, cards: Sequence[Card]) -> str:
    if name != "played":
        return str(Cards(cards))
    return "\n".join(" ".join(map(str, cards[at : at + 4])) for at in range(0, len(cards), 4))
