"""What a visitor to a class server cannot do."""

import http.client
import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hearts_tutor.serving import limits
from hearts_tutor.serving.requests.learners import COOKIE
from tools.harness import wait_until


def home_of(tab):
    return tab.widgets[tab.shown[0]]["value"]


def test_each_browser_has_its_own_store_in_every_tab(server, ann, bo, tab):
    again, other = ann.open("probe"), bo.open("probe")
    assert home_of(tab) == home_of(again) != home_of(other)
    assert home_of(other).startswith(str(server.home / "learners"))
    again.close()
    other.close()


def test_the_key_is_only_in_a_cookie_that_scripts_cannot_read(ann, tab):
    (cookie,) = (cookie for cookie in ann.http.cookies if cookie.name == COOKIE)
    assert cookie.has_nonstandard_attr("HttpOnly")
    assert cookie.get_nonstandard_attr("SameSite") == "Lax"
    assert cookie.value not in tab.html + json.dumps(tab.heard)


def test_a_made_up_key_is_replaced(bo):
    page = bo.get("voila/render/absent.ipynb", cookies={COOKIE: "../../elsewhere"})
    assert len(page.cookies[COOKIE]) == 32


def test_a_kernel_answers_only_the_browser_that_started_it(ann, bo, tab):
    bo.get("voila/render/absent.ipynb")  # for his cookies
    assert ann.get(f"api/kernels/{tab.kernel_id}").status_code == 200
    assert bo.get(f"api/kernels/{tab.kernel_id}").status_code == 404
    with pytest.raises(InvalidStatus, match="404"):
        bo.connect(tab.kernel_id)

    # Her kernel outlives one that was told to end after he asked for hers to.
    bo.say_goodbye(tab.kernel_id)
    later = bo.open("probe")
    later.close()
    wait_until(lambda: bo.get(f"api/kernels/{later.kernel_id}").status_code == 404, "its end")
    tab.read_widgets()


def test_another_site_cannot_use_a_visitors_cookies(ann, tab):
    with pytest.raises(InvalidStatus, match="403"):
        ann.connect(tab.kernel_id, origin="http://localhost:1")
    as_a_picture = {"Sec-Fetch-Dest": "image", "Sec-Fetch-Site": "cross-site"}
    assert ann.get("voila/render/probe.ipynb", headers=as_a_picture).status_code == 403
    assert ann.http.post(f"{ann.url}voila/api/shutdown/{tab.kernel_id}").status_code == 403


@pytest.mark.parametrize(
    "path",
    [
        "api/kernels", "api/sessions", "api/contents", "api/terminals", "lab", "metrics",
        "voila/tree", "voila/api/contents", "files/marks.csv", "voila/files/marks.png",
        "voila/files/probe.ipynb", "voila/render/marks.csv", "voila/render/.hidden.ipynb",
        "voila/render/drafts/next.ipynb", "voila/render/drafts%2Fnext.ipynb",
        "voila/render/../outside.ipynb", "voila/render/..%2Foutside.ipynb",
        "voila/render/%00.ipynb", "voila/templates/hearts/static/../index.html.j2",
        "voila/labextensions/../kernels/python3/kernel.json",
    ],
)  # fmt: skip
def test_nothing_but_the_lessons_is_served(server, path):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)  # it leaves ".." as it is
    connection.request("GET", f"/{path}")
    assert connection.getresponse().status == 404
    connection.close()


@pytest.mark.parametrize("query", ["", "?template=lab", "?template=classic&theme=dark"])
def test_a_page_never_holds_its_code(ann, query):
    page = ann.get(f"voila/render/probe.ipynb{query}")
    assert "masthead" in page.text
    assert "on_click" not in page.text


@pytest.mark.parametrize("binary", [True, False])
def test_a_visitor_can_run_no_code(ann, tmp_path, binary):
    tab = ann.open("probe", binary)
    tab.heard.clear()
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    for channel in ("shell", "control"):
        tab.send("execute_request", {"code": code, "silent": False}, channel)
        tab.send("inspect_request", {"code": "hidden", "cursor_pos": 6}, channel)
        tab.send("shutdown_request", {"restart": False}, channel)
    tab.socket.send(b"not a message")
    tab.read_widgets()
    assert {kind for kind, _ in tab.heard} <= {"status", "comm_msg", "iopub_welcome"}
    assert not (tmp_path / "ran").exists()
    tab.close()


def test_a_visitor_can_use_a_widget_but_not_make_or_remake_one(tab):
    text = tab.shown[0]
    before = tab.widgets
    same_again = {"state": before[text]}
    opening = {"comm_id": "made", "target_name": "jupyter.widget", "data": same_again}
    tab.send("comm_open", opening, version="2.1.0")
    tab.tell(text, method="update", state={"_dom_classes": ["remade"]})
    tab.tell(text, method="update", state={"value": "typed"})
    tab.read_widgets()
    assert tab.widgets == before | {text: before[text] | {"value": "typed"}}


def test_secrets_reach_neither_the_page_nor_the_log(server, ann, tab):
    tab.tell(tab.shown[1], method="custom", content={"event": "click"})
    tab.read_widgets()
    failing = ann.get("voila/render/failing.ipynb").text
    ann.get("voila/render/damaged.ipynb?code=the-hidden-deal")
    assert "could not be made" in failing

    log = server.log.read_text()
    assert "ValueError" in log
    assert "KeyError" in log
    assert "the-hidden-" not in log + failing + json.dumps(tab.heard)
    assert tab.kernel_id not in log
    assert ann.http.cookies[COOKIE] not in log


def reason_for_closing(tab):
    with pytest.raises(ConnectionClosed) as closing:
        while True:
            tab.receive()
    return closing.value.rcvd and closing.value.rcvd.code


def test_a_message_past_the_size_limit_is_refused(ann, tab):
    tab.tell(tab.shown[1], method="custom", content={"file": "x" * 7_000_000})
    tab.read_widgets()
    with suppress(ConnectionClosed):
        tab.tell(tab.shown[0], method="update", state={"value": "x" * limits.MESSAGE_BYTES})
    reason_for_closing(tab)

    tab.socket = ann.connect(tab.kernel_id)
    tab.read_widgets()
    assert "learners" in home_of(tab)


def test_a_flood_ends_that_page_and_no_other(ann, tab):
    flooding = ann.open("probe")
    with suppress(ConnectionClosed):
        for _ in range(limits.RATE_MESSAGES + 1):
            flooding.socket.send(b"")
    assert reason_for_closing(flooding) == 1008
    tab.read_widgets()


def test_the_allowance_counts_bytes_and_recovers(monkeypatch):
    allowance = limits.Allowance()
    monkeypatch.setattr(limits.time, "monotonic", lambda: 0)
    assert [allowance.admits(limits.MESSAGE_BYTES) for _ in range(4)] == [True, True, True, False]
    monkeypatch.setattr(limits.time, "monotonic", lambda: limits.RATE_SECONDS + 1)
    assert allowance.admits(limits.MESSAGE_BYTES)
