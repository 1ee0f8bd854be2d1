"""No learner reaches the class page or another's work."""

import json

import pytest
from websockets.exceptions import InvalidStatus

from hearts_tutor.serving.requests.teacher import COOKIE
from tools.harness import tutor
from tools.visitor import Visitor

CLASS_PAGE = "voila/render/class-page.ipynb"


@pytest.fixture
def secret(server):
    return server.teachers_path.partition("=")[2]


@pytest.fixture
def teacher(server):
    visitor = Visitor(server.url)
    visitor.get(server.teachers_path, allow_redirects=False)
    return visitor


def join(visitor, nickname):
    home = visitor.open("index")
    home.emit("Open", panel="join")
    home.emit("Fill", name="nickname", value=nickname)
    home.emit("Join")
    return home


def store_of(visitor):
    tab = visitor.open("probe")
    tab.close()
    return tab.widgets[tab.shown[0]]["value"]


def test_the_link_opens_the_class_page_and_leaves_its_secret_nowhere(server, secret):
    teacher = Visitor(server.url)
    page = teacher.get(server.teachers_path)
    assert page.url == server.url + CLASS_PAGE
    tab = teacher.open("class-page")
    assert tab.snapshot["tab"] == "learners"
    (cookie,) = (cookie for cookie in teacher.http.cookies if cookie.name == COOKIE)
    assert cookie.has_nonstandard_attr("HttpOnly")
    teacher.get(server.teachers_path + "x")
    assert secret not in page.text + json.dumps(tab.heard)
    assert server.log.read_text().count(secret) == 1  # the line that `serve` prints

    teacher.get("teacher?key=out")
    assert teacher.get(CLASS_PAGE).status_code == 403


@pytest.mark.parametrize("key", ["", "0" * 32, "é"])
def test_a_learner_cannot_open_the_class_page(ann, key):
    assert ann.get(f"teacher?key={key}").status_code == 403
    assert ann.get(CLASS_PAGE, cookies={COOKIE: key}).status_code == 403
    assert ann.get("voila/render/class-page.IPYNB").status_code == 404
    assert ann.get("voila/render/class%2Dpage.ipynb").status_code == 403


def test_a_learner_cannot_use_the_teachers_kernel_or_events(ann, teacher):
    teachers = teacher.open("class-page")
    home = ann.open("index")
    with pytest.raises(InvalidStatus, match="404"):
        ann.connect(teachers.kernel_id)
    with pytest.raises(RuntimeError, match="cannot do that"):
        home.emit("DownloadCsv")
    assert home.snapshot["class_page"] is None


def test_a_learner_hears_nothing_of_another_and_only_a_code_reaches_their_work(ann, bo, secret):
    anns, bos = join(ann, "Annabel-Lee"), join(bo, "Bo")
    code, heard = anns.snapshot["code"], bos.html + json.dumps(bos.heard)
    assert not any(private in heard for private in (code, "Annabel-Lee", secret))

    with pytest.raises(RuntimeError, match="Nobody has that code"):
        bos.emit("SignIn", code="AAAA-AAAA")
    assert store_of(bo) != store_of(ann)
    phone = Visitor(ann.url)
    phone.open("index").emit("SignIn", code=code)
    assert store_of(phone) == store_of(ann)


def test_the_link_and_the_class_outlive_a_restart_and_a_full_class_has_room_for_its_teacher(
    tmp_path,
):
    with tutor(tmp_path, "serve") as server:
        link = server.teachers_path
        join(Visitor(server.url), "Ann")
    with tutor(tmp_path, "serve", "--max-kernels", 1) as server:
        Visitor(server.url).open("index")
        teacher = Visitor(server.url)
        teacher.get(link, allow_redirects=False)
        assert teacher.open("class-page").snapshot["headcount"] == "1 learner"


def test_alone_there_is_no_class(tmp_path):
    with tutor(tmp_path) as server:
        visitor = Visitor(server.url)
        assert len(visitor.open("index").shown) == 1
        assert visitor.get("teacher?key=").status_code == 403
        assert visitor.get(CLASS_PAGE).status_code == 404
