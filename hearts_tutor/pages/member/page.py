"""Joining the class, the code that brings progress to another device, and the work that is set."""

from msgspec import Struct

from ...classroom.names import CLASS_PAGE, WORK_PAGE
from ...classroom.reports import Report, lesson_of, solved_times
from ...classroom.work import Results, Work
from ..page import Context, Page
from ..shared.forms import Fill, box
from .contract import Events, Join, Leave, MemberSnapshot, Open, Panel, SignIn, SignOut, Task

WHAT_IS_SEEN = (
    "Your teacher will see your nickname, when you were last here, how many hands you have "
    "played, your lessons and exercises, your level, where you lose most points, and your results "
    "in any work that is set. They may show these to the class. You can leave at any time."
)


class Draft(Struct):
    panel: Panel | None = None
    nickname: str = ""


class MemberPage(Page[Events]):
    """The class, on a learner's home page. `hearts-tutor serve` puts it there."""

    key = "member"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.classroom = context.in_class()
        self._draft = Draft()

    def describe(self) -> str:
        return "the class"

    def snapshot(self) -> MemberSnapshot:
        room = self.classroom
        is_someone_else = room.roster.learner_at(room.device) != room.learner
        member = None if is_someone_else else room.roster.member(room.learner)
        report = Report(solved=solved_times(self.store))
        tasks = [self._task(id, work, report) for id, work in room.workbook.current().items()]
        return MemberSnapshot(
            nickname=member.nickname if member and member.status == "in" else None,
            code=member.code if member else None,
            class_page=CLASS_PAGE if room.is_teacher else None,
            tasks=tasks,
            panel=self._draft.panel,
            name_field=box("nickname", "Your nickname", {"nickname": self._draft.nickname}),
            what_is_seen=WHAT_IS_SEEN,
            problem=room.store.not_saving and room.store.problem,
            is_someone_else=is_someone_else,
        )

    def handle(self, event: Events) -> None:
        room, roster = self.classroom, self.classroom.roster
        if roster.learner_at(room.device) != room.learner:
            return
        match event:
            case Open(panel):
                self._draft.panel = panel
            case Fill(_, nickname):
                self._draft.nickname = nickname
            case Join() if self._draft.panel == "join":
                roster.join(room.learner, self._draft.nickname)
                self._draft = Draft("me")
            case Leave():
                roster.leave(room.learner)
                self._draft = Draft()
            case SignIn(code):
                roster.sign_in(room.device, code)
                self._draft = Draft()
            case SignOut():
                roster.sign_out(room.device)
                self._draft = Draft()

    def state(self) -> Draft:
        return self._draft

    def restore(self, state: Draft) -> None:
        self._draft = state

    def _task(self, id: str, work: Work, report: Report) -> Task:
        if work.kind == "deals":
            results = self.classroom.workbook.results(id).get(self.classroom.learner) or Results()
            done, size, what = len(results.scores), work.deals, "played"
        else:
            (done, size), what = report.progress(work), "solved"
        link = lesson_of(work).notebook if work.kind == "lesson" else WORK_PAGE.format(id)
        return Task(work.title, link, f"{done} of {size} {what}", done == size)
