"""The class page: who has done what, the questions to go over, and setting work."""

from datetime import date
from typing import get_args

from msgspec import Struct, field

from ...classroom.names import CLASS_FOLDER
from ...classroom.reports import Reports
from ...classroom.spreadsheet import spreadsheet
from ...coach.phrases import counted
from ...progress import Store
from ..exercise.page import ExercisePage
from ..page import Context, Download, Page
from ..shared.forms import Fill, box
from .contract import (
    Assign,
    Board,
    Choose,
    ClassSnapshot,
    DownloadCsv,
    Events,
    Go,
    LearnerDetails,
    Learners,
    Projection,
    Questions,
    Removable,
    Remove,
    Removed,
    Rename,
    RenewCode,
    Setting,
    Tab,
)
from .presenter import Overview
from .setting import WorkForm

READING_SECONDS = 0.25  # for each snapshot; the page asks again at once for the rest


class Place(Struct):
    tab: Tab = "learners"
    id: str = ""  # of the learner, question or board on show
    nickname: str = ""
    form: WorkForm = field(default_factory=WorkForm)
    removed: Removed | None = None


class ClassPage(Page[Events]):
    """The class, for its teacher. `hearts-tutor serve` prints the link."""

    key = "class"
    is_for_one_tab = True  # one may be on the projector

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        room = self.classroom = context.as_teacher()
        self.roster, self.workbook = room.roster, room.workbook
        self._reports = Reports(room.folder / CLASS_FOLDER / "reports.json", room.folder_of)
        self._place = Place()
        self._new_code = ""

    def describe(self) -> str:
        return counted(len(self.roster.nicknames()), "learner")

    def snapshot(self) -> ClassSnapshot:
        nicknames = self.roster.nicknames()
        overview = Overview(nicknames, self._reports.of(nicknames, READING_SECONDS), self.workbook)
        with self.classroom.store.transaction(writes=False):  # or each query would open the file
            view = self._view(overview)
        return ClassSnapshot(
            tab=self._place.tab,
            headcount=counted(len(nicknames), "learner") if nicknames else "Nobody has joined yet",
            is_behind=self._reports.is_behind,
            problem=self.classroom.store.problem,
            removed=self._place.removed,
            view=view,
        )

    def _view(self, overview: Overview) -> Learners | Questions | Setting | Board | Projection:
        tab, id = self._place.tab, self._place.id
        if tab == "learners":
            return Learners(overview.lessons(), overview.rows, self._details(overview))
        if tab == "work":
            work = self.workbook.current().get(id)
            return overview.board(id, work) if work else self._place.form.show(overview)
        if not self.children:
            return Questions(overview.missed)
        tallies = {it.question.id: it.tally for it in overview.missed if it.question.id}
        caption = " · ".join(filter(None, [overview.question(id).source, tallies.get(id)]))
        following = dict(zip(tallies, list(tallies)[1:], strict=False)).get(id)
        return Projection(id, caption, following)

    def _details(self, overview: Overview) -> LearnerDetails | None:
        if (learner := self._place.id) not in overview.nicknames:
            return None
        return LearnerDetails(
            id=learner,
            nickname=overview.nicknames[learner],
            facts=overview.facts(learner),
            name_field=box("nickname", "Nickname", {"nickname": self._place.nickname}),
            new_code=self._new_code or None,
        )

    def handle(self, event: Events) -> Download | None:
        place = self._place
        match event:
            case Go(tab, id):
                self._go(tab, id)
            case Fill("nickname", nickname):
                place.nickname = nickname
            case Fill(name, value):
                place.form.fill(name, value)
            case Rename():
                self.roster.rename(place.id, place.nickname)
                self._go("learners", "")
            case RenewCode():
                self._new_code = self.roster.renew_code(place.id)
            case Remove(what, id, undo):
                self._remove(what, id, undo)
            case Choose(id, is_chosen):
                self.workbook.exercise(id)  # refuses one that does not exist
                place.form.choose(id, is_chosen)
            case Assign():
                self.workbook.assign(place.form.read())
                place.form.typed["title"], place.form.chosen = "", []
            case DownloadCsv():
                nicknames = self.roster.nicknames()
                file = spreadsheet(nicknames, self._reports.of(nicknames), self.workbook)
                return Download(f"hearts-class-{date.today()}.csv", file)
        return None

    def _go(self, tab: Tab, id: str) -> None:
        place = self._place
        if (tab, id) != (place.tab, place.id):
            nickname = self.roster.nicknames().get(id, "")
            self.restore(Place(tab, id, nickname, place.form))
            self._new_code = ""

    def _remove(self, what: Removable, id: str, undo: bool) -> None:
        if what == "learner":
            member = self.roster.member(id)
            words = f"{member.nickname if member else 'Nobody'} is removed. Their progress is kept."
            (self.roster.put_back if undo else self.roster.remove)(id)
            self._go("learners", "")
        elif what == "work":
            words = "That work is withdrawn."
            self.workbook.withdraw(id, undo)
        else:
            words = "That exercise is deleted."
            self.workbook.delete_exercise(id, undo)
            self._place.form.choose(id, False)
        self._place.removed = None if undo else Removed(words, what, id)

    def state(self) -> Place:
        return self._place

    def restore(self, state: Place) -> None:
        children = {}
        if state.tab == "questions" and state.id:
            # The class's answers at the projector are nobody's progress.
            apart = Context(Store(None), self.judge)
            children[state.id] = ExercisePage(
                apart, self.workbook.exercise(state.id), embedded=True
            )
        self._place, self.children = state, dict(children)

    def opened(self, query: dict[str, str]) -> None:
        if query.get("id") == "own":  # the link from an exercise that has just been made
            self._place.form.typed |= {"kind": "exercises", "source": "own"}
            self._place.form.chosen = [*self.workbook.own_exercises()][:1]
        tabs: tuple[Tab, ...] = get_args(Tab.__value__)
        self._go(
            next((tab for tab in tabs if tab == query.get("tab")), tabs[0]), query.get("id", "")
        )

    def query(self) -> dict[str, str]:
        place = self._place
        address = {"tab": "" if place.tab == "learners" else place.tab, "id": place.id}
        return {name: value for name, value in address.items() if value}
