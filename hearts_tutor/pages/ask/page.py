"""The Ask page: a form, its answer, or a guest page, with an address for each."""

import random

import msgspec

from ...game import Card, Cards, Deal, HeartsError, View
from ...game.codes import Shared, read_shared, view_from_code
from ...game.pbn import is_deal
from ..authoring.page import for_the_teacher
from ..page import Context, Page, folder_of
from ..shared.felt import codes
from ..shared.forms import Fill, box
from . import contract as do
from . import guests
from .answer import Asked, show_answer
from .contract import AskSnapshot, Events, Visiting
from .guests import Guest
from .question import BLANK, EXAMPLE, cards_in, question_about, show_form, tapped, view_of


class State(msgspec.Struct):
    question: dict[str, str] = msgspec.field(default_factory=BLANK.copy)
    replaced: dict[str, str] | None = None  # the question that Clear or another position replaced
    link: str = ""
    asked: Asked | None = None
    guest: Guest | None = None  # it is kept when left, so that Forward finds it as it was
    is_visiting: bool = False


class AskPage(Page[Events]):
    """An empty form; or opened on a view, a deal, a code or a link. `?code=…` does the same."""

    observed = ("view",)
    is_for_one_tab = True

    def __init__(self, context: Context, about: View | Deal | str | None = None) -> None:
        super().__init__(context)
        self._state, self._is_given, self._was_opened = State(), about is not None, False
        self.key, self.children = "ask", for_the_teacher(context, lambda: self.view)
        if about is not None:
            self._show(Shared(about) if isinstance(about, View | Deal) else _read(about))
            self.key = context.key_for("ask", self._address())

    def state(self) -> State | None:
        return None if self._state == State() else self._state

    def restore(self, state: State | None) -> None:
        state = state or State()
        state.question = BLANK | state.question
        self._state = state
        self.children.pop("guest", None)
        if state.guest:
            self.children["guest"] = guests.page_for(state.guest, self.context)

    @property
    def view(self) -> View | None:
        """The position that is being answered."""
        return view_from_code(self._state.asked.code) if self._state.asked else None

    def describe(self) -> str:
        if self._state.is_visiting:
            return f"showing a {folder_of(type(self.children['guest'])).title()}"
        return f"about {view.hand}" if (view := self.view) else "an empty form"

    def _address(self) -> dict[str, str]:
        state = self._state
        if state.guest and state.is_visiting:
            return state.guest.address
        return {"code": state.asked.code} if state.asked else {}

    def query(self) -> dict[str, str] | None:
        return None if self._is_given else self._address()

    def opened(self, query: dict[str, str]) -> None:
        state, went_back, self._was_opened = self._state, self._was_opened, True
        if self._is_given:
            return
        if state.guest and state.guest.address.items() <= query.items():
            state.is_visiting = True
        elif "code" in query or went_back:
            was, state.asked, state.is_visiting = state.asked, None, False
            if was and was.code == query.get("code"):
                state.asked = was
            elif "code" in query:
                self._show(read_shared(query["code"]))

    def snapshot(self) -> AskSnapshot:
        state, view = self._state, self.view
        guest = state.guest if state.is_visiting else None
        return AskSnapshot(
            form=None if view else show_form(state.question, state.replaced is not None),
            answer=show_answer(view, state.asked, self.judge) if view and state.asked else None,
            link=box("link", "Paste a shared link or code", {"link": state.link}),
            visiting=Visiting(guest.note, guest.finished is not None) if guest else None,
        )

    def handle(self, event: Events) -> None:
        state, view = self._state, self.view
        match event:
            case Fill("link", value):
                state.link = value
            case Fill(name, value) if name in BLANK:
                state.question, state.replaced = state.question | {name: value}, None
            case do.Tap(name, card, inside):
                state.question = tapped(state.question, name, Card(card), inside)
                state.replaced = None
            case do.StartAgain(example):
                self._replace(EXAMPLE if example else BLANK)
            case do.UndoForm() if state.replaced:
                state.question, state.replaced = state.replaced, None
            case do.Submit():
                asked = view_of(state.question)
                in_mind = () if asked.play else cards_in(state.question, "passed")
                state.asked = Asked.about(asked, in_mind)
            case do.Edit() if view:
                if not _describes(state.question, view):
                    self._replace(question_about(view))
                state.asked = None
            case do.Compare(cards) if view and state.asked:
                if len(cards) > 3 or Cards(cards) - view.legal_cards:
                    raise HeartsError("Only a choice that you may make can be compared.")
                state.asked.picked, state.asked.shows_example = codes(Cards(cards)), False
            case do.ShowBars(kind) if state.asked:
                state.asked.bars = kind
            case do.ShowMe(is_open) if state.asked:
                state.asked.shows_example = is_open
            case do.OpenLink():
                self._show(_read(state.link))
                state.link = ""
            case do.PlayOn() if view:
                self._invite(guests.playing_on(view, self.context.judge, random.Random()))
            case do.ReviewHand() if state.guest and state.guest.finished:
                self._invite(guests.reviewing(state.guest, state.guest.finished))
            case do.Leave():
                state.is_visiting = False

    def _replace(self, question: dict[str, str]) -> None:
        state = self._state
        if state.question not in (question, BLANK, EXAMPLE):
            state.replaced = state.question
        state.question = question

    def _show(self, shared: Shared) -> None:
        state = self._state
        if isinstance(shared.value, Deal):
            self._invite(guests.opening(shared, shared.value))
        elif shared.value.phase == "over":
            raise HeartsError("That hand is over, so there is nothing to ask about it.")
        else:
            state.asked, state.is_visiting = Asked.about(shared.value), False

    def _invite(self, guest: Guest) -> None:
        state = self._state
        if not state.guest or state.guest.code != guest.code:
            self.children["guest"] = guests.page_for(guest, self.context)
            state.guest = guest
        state.is_visiting = True


def _read(text: str) -> Shared:
    return Shared(Deal(text)) if isinstance(text, str) and is_deal(text) else read_shared(text)


def _describes(question: dict[str, str], view: View) -> bool:
    try:
        return view_of(question) == view
    except HeartsError:
        return False
