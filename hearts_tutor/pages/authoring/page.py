"""The teacher words a question, chooses the right answers, and hears what the judge thinks."""

from msgspec import Struct, field

from ...bots.players import require_choice
from ...classroom.names import CLASS_PAGE
from ...classroom.work import OwnExercise
from ...coach import analyse, hint
from ...coach.phrases import listed
from ...course.checking import disagreements
from ...course.exercises import good_answers
from ...game import Card, Cards, HeartsError, View
from ...game.codes import to_code
from ..page import Context, Page
from ..shared.felt import show_felt
from ..shared.forms import Fill, box
from .contract import Accept, Answer, AuthoringSnapshot, Events, FollowJudge, Save

LONGEST_WORDS = 400
_FIELDS = {
    "question": "Your question (optional)",
    "why": "Why the answer is right (left empty, the coach says)",
}


class Draft(Struct):
    accept: list[str]
    typed: dict[str, str] = field(default_factory=lambda: dict.fromkeys(_FIELDS, ""))
    is_saved: bool = False


class AuthoringPage(Page[Events]):
    """Makes `view` one of the class's exercises. Only the teacher may."""

    def __init__(self, context: Context, view: View) -> None:
        super().__init__(context)
        self.workbook = context.as_teacher().workbook
        require_choice(view)
        self.view, self._theme = view, hint(view, self.judge).theme
        self._judged = sorted(cards.codes for cards in good_answers(view))
        self._draft = Draft(self._judged)

    def describe(self) -> str:
        return f"holding {self.view.hand.codes}"

    def snapshot(self) -> AuthoringSnapshot:
        accept, options = self._draft.accept, analyse(self.view, self.judge)
        answers = [
            Answer(card.code, f"costs {each.label}" if each.label else "best", card.code in accept)
            for each in (options if self.view.play else ())
            for card in each.cards
        ]
        faults = list(disagreements(self._exercise().made("draft")))
        if accept and len(accept) == len(options):
            faults.append("Every answer is right, so the exercise would teach nothing.")
        return AuthoringSnapshot(
            felt=show_felt(self.view, choosing=False),
            answers=answers,
            fields=[box(name, label, self._draft.typed) for name, label in _FIELDS.items()],
            verdict="The judge has doubts." if faults else f"The judge agrees. {self._right()}",
            faults=faults,
            class_page=f"{CLASS_PAGE}?tab=work" if self._draft.is_saved else None,
        )

    def handle(self, event: Events) -> None:
        draft = self._draft
        match event:
            case Accept(card, is_accepted) if (
                Card(card) in self.view.legal_cards and self.view.play
            ):
                draft.accept = sorted({*draft.accept} - {card} | ({card} if is_accepted else set()))
            case FollowJudge():
                draft.accept = self._judged
            case Fill(name, words) if name in _FIELDS:
                draft.typed[name] = words
            case Save():
                if not draft.accept:
                    raise HeartsError("Choose at least one right answer.")
                if max(map(len, draft.typed.values())) > LONGEST_WORDS:
                    raise HeartsError(f"Keep each box to {LONGEST_WORDS} letters, to fit a phone.")
                self.workbook.add_exercise(self._exercise())
        draft.is_saved = isinstance(event, Save)

    def state(self) -> Draft:
        return self._draft

    def restore(self, state: Draft) -> None:
        self._draft = state

    def _exercise(self) -> OwnExercise:
        question, why = (self._draft.typed[name].strip() for name in _FIELDS)
        accept = tuple(self._draft.accept)
        return OwnExercise(to_code(self.view), self._theme, accept, question, why)

    def _right(self) -> str:
        accept = self._draft.accept
        if self.view.play:
            return f"It accepts the {listed(map(Card, accept), 'or')}."
        best = Cards(hint(self.view, self.judge).cards)
        return f"It accepts {best}" + (
            f", and {len(accept) - 1} more." if accept[1:] else " alone."
        )
