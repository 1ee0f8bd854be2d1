import pytest

from hearts_tutor.classroom import Classroom
from hearts_tutor.judge import shipped_judge
from hearts_tutor.pages.member.contract import Join, Open
from hearts_tutor.pages.member.page import MemberPage
from hearts_tutor.pages.page import Context
from hearts_tutor.pages.runner import Runner
from hearts_tutor.pages.shared.forms import Fill
from hearts_tutor.progress import Store


class Browser:
    """Each page that it opens is as new as a kernel."""

    def __init__(self, home, device, is_teacher=False):
        self.where = home, device, is_teacher

    @property
    def context(self):
        room = Classroom(*self.where)
        return Context(Store(room.folder_of(room.learner)), shipped_judge(), classroom=room)

    def open(self, page, *arguments, search=""):
        runner = Runner(page(self.context, *arguments))
        runner.receive({"type": "Look", "id": "first", "search": search, "moved": False})
        return runner

    def join(self, nickname):
        page = self.open(MemberPage)
        for event in (Open("join"), Fill("nickname", nickname), Join()):
            page.send(event)
        return page.frame


@pytest.fixture
def browser(home):
    return lambda device: Browser(home, device)


@pytest.fixture
def teacher(home):
    return Browser(home, "desk", is_teacher=True)


@pytest.fixture
def ann(browser):
    (her := browser("ann")).join("Ann")
    return her


@pytest.fixture
def bo(browser):
    (him := browser("bo")).join("Bo")
    return him
