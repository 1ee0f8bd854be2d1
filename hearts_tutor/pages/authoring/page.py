"""The teacher words a question, chooses the right answers, and hears what the judge thinks."""

from collections.abc import Callable

from msgspec import Struct, field

from ...classroom.names import CLASS_PAGE
from ...classroom.work import OwnExercise
from ...coach import analyse, hint
from ...coach.phrases import listed
from ...course.checking import disagreements
from ...course.exercises import good_answers
from ...game import Card, Cards, HeartsError, View
from ...game.codes import to_code, view_from_code
from ..page import AnyPage, Context, Page
from ..shared.felt import codes, show_felt
from ..shared.forms import Fill, box
from .contract import Accept, Answer, AuthoringSnapshot, Events, FollowJudge, Form, Open, Save

LONGEST_WORDS = 400
_FIELDS = {
    "question": "Your question (optional)",
    "why": "Why the answer is right (left empty, the coach says)",
}


class Draft(Struct):
    view: str = ""  # its code
    accept: list[str] = []
    typed: dict[str, str] = field(default_factory=lambda: dict.fromkeys(_FIELDS, ""))
    is_open: bool = False
    is_saved: bool = False


def for_the_teacher(context: Context, on_show: Callable[[], View | None]) -> dict[str, AnyPage]:
    """A child for a page that shows positions. Nobody but a class's teacher has one."""
    return {"authoring": AuthoringPage(context, on_show)} if context.is_teacher else {}


class AuthoringPage(Page[Events]):
    """A button, and the form behind it, to make an exercise of the position on show."""

    def __init__(self, context: Context, on_show: Callable[[], View | None]) -> None:
        super().__init__(context)
        self._workbook, self._on_show = context.as_teacher().workbook, on_show
        self._draft = Draft()

    def describe(self) -> str:
        return "open" if self._draft.is_open else "closed"

    def snapshot(self) -> AuthoringSnapshot:
        return AuthoringSnapshot(
            bool(self._offered()), self._form() if self._draft.is_open else None
        )

    def handle(self, event: Events) -> None:
        if isinstance(event, Open):
            if event.is_open and (view := self._offered()) and to_code(view) != self._draft.view:
                self._draft = Draft(to_code(view), _judged(view))
            self._draft.is_open = event.is_open and bool(self._draft.view)
        elif self._draft.is_open:
            self._edit(event, self._draft, view_from_code(self._draft.view))

    def _edit(self, event: Events, draft: Draft, view: View) -> None:
        match event:
            case Accept(card, is_accepted) if view.play and card in codes(view.legal_cards):
                others = [other for other in draft.accept if other != card]
                draft.accept = sorted([*others, card]) if is_accepted else others
            case FollowJudge():
                draft.accept = _judged(view)
            case Fill(name, words) if name in _FIELDS:
                draft.typed[name] = words
            case Save():
                if obstacle := self._obstacle():
                    raise HeartsError(obstacle)
                self._workbook.add_exercise(self._exercise(view))
        draft.is_saved = isinstance(event, Save)

    def state(self) -> Draft | None:
        return self._draft if self._draft.view else None

    def restore(self, state: Draft | None) -> None:
        self._draft = state or Draft()

    def _offered(self) -> View | None:
        view = self._on_show()
        return view if view and len(view.legal_cards) > 1 else None

    def _form(self) -> Form:
        draft, view = self._draft, view_from_code(self._draft.view)
        options = analyse(view, self.judge)
        answers = [
            Answer(code, f"costs {each.label}" if each.label else "best", code in draft.accept)
            for each in (options if view.play else ())
            for code in codes(each.cards)
        ]
        faults = list(disagreements(self._exercise(view).made("draft")))
        verdict = "The judge disagrees." if faults else f"The judge agrees. {self._right(view)}"
        if len(draft.accept) == len(options):
            verdict += " With no wrong answer, it would teach little."
        return Form(
            felt=show_felt(view, choosing=False),
            answers=answers,
            fields=[box(name, label, draft.typed) for name, label in _FIELDS.items()],
            verdict=verdict,
            faults=faults,
            obstacle=self._obstacle(),
            class_page=f"{CLASS_PAGE}?tab=work&id=own" if draft.is_saved else None,
        )

    def _obstacle(self) -> str | None:
        if max(map(len, self._draft.typed.values())) > LONGEST_WORDS:
            return f"Keep each box to {LONGEST_WORDS} letters, so that it fits on a phone."
        return None if self._draft.accept else "Choose at least one right answer."

    def _exercise(self, view: View) -> OwnExercise:
        draft, theme = self._draft, hint(view, self.judge).theme
        question, why = (draft.typed[name].strip() for name in _FIELDS)
        return OwnExercise(draft.view, theme, tuple(draft.accept), question, why)

    def _right(self, view: View) -> str:
        accept = self._draft.accept
        if view.play:
            return f"It accepts the {listed(Cards(map(Card, accept)), 'or')}."
        others = f", and {len(accept) - 1} more" if accept[1:] else " alone"
        return f"It accepts {Cards(hint(view, self.judge).cards)}{others}."


def _judged(view: View) -> list[str]:
    return sorted(cards.codes for cards in good_answers(view))
