"""The hearts-tutor command, as someone at a terminal meets it."""

import re
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from hearts_tutor.cli import main, make_parser
from hearts_tutor.game import HeartsError
from hearts_tutor.serving import listening, notebooks
from hearts_tutor.serving.options import Options
from tools.harness import PATIENCE, is_gone, tutor, wait_until
from tools.visitor import Visitor


def test_alone_it_is_for_this_computer_and_ctrl_c_stops_everything(tmp_path, own_lessons):
    with tutor(tmp_path, "--lessons", own_lessons) as server:
        visitor = Visitor(server.url)
        tab = visitor.open("probe")
        assert tab.widgets[tab.shown[0]]["value"] == str(server.home)
        assert "Only this computer can reach it" in server.log.read_text()

        family = [psutil.Process(server.process.pid), *server.descendants()]
        sockets = [found for process in family for found in process.net_connections()]
        listeners = {found.laddr.ip for found in sockets if found.status == "LISTEN"}
        assert listeners == {"127.0.0.1"}
        renamed = visitor.get("voila/render/probe.ipynb", headers={"Host": "elsewhere.invalid"})
        assert renamed.status_code == 403

        kernels = server.kernels()  # a terminal signals all the others
        for process in reversed(family):
            if process not in kernels:
                process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        wait_until(lambda: all(map(is_gone, family)), "the kernels to end")
        assert "Traceback" not in server.log.read_text()


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_a_busy_port_that_was_asked_for_is_named(busy_port):
    with pytest.raises(SystemExit, match=f"Port {busy_port} is already in use.*--port"):
        main(["--port", str(busy_port), "--no-browser"])


def test_a_busy_usual_port_gives_way_to_the_next_but_not_for_a_class(busy_port, monkeypatch, home):
    monkeypatch.setattr(listening, "USUAL_PORT", busy_port)
    (listener,) = listening.listen(Options())
    with listener:
        assert listener.getsockname()[1] > busy_port
    with pytest.raises(HeartsError, match="already in use"):
        listening.listen(Options(class_folder=home))


def test_serve_says_who_can_reach_it(monkeypatch, home):
    monkeypatch.setattr(listening, "public_ips", lambda: ["192.0.2.7"])
    host = make_parser().parse_args(["serve"]).host
    said = listening.announcement(Options(prefix="/hearts/", class_folder=home), host, 8866, "abc")
    assert "http://192.0.2.7:8866/hearts/" in said
    assert said.split("teacher", 1)[1].split()[1] == "http://192.0.2.7:8866/hearts/teacher?key=abc"
    assert "Anyone who can reach this computer" in said


@pytest.mark.parametrize("typed", ["hearts", "/hearts", "hearts/", "//hearts//"])
def test_a_prefix_is_read_with_or_without_slashes(typed):
    assert make_parser().parse_args(["serve", "--prefix", typed]).prefix == "/hearts/"


@pytest.mark.parametrize("typed", ["--port 9000 serve", "serve --port 9000", "lab --port 9000"])
def test_an_option_may_come_before_or_after_the_command(typed):
    assert make_parser().parse_args(typed.split()).port == 9000


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("--port 70000", "not a port"),
        ("--lessons nowhere", "not a folder with notebooks"),
        ("serve --prefix https://school.invalid/hearts", "not a path"),
        ("serve --max-kernels 0", "from 1 to"),
        ("serve --max-kernels 100000000", "from 1 to 2,000"),
        ("serve --idle-minutes nan", "above 0"),
    ],
)
def test_a_bad_option_is_explained(typed, cause, capsys):
    with pytest.raises(SystemExit):
        main(typed.split())
    assert cause in capsys.readouterr().err


def test_the_arena_prints_to_a_file_in_any_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    command = [sys.executable, "-m", "hearts_tutor", "arena", "steady", "gentle", "--deals", "3"]
    printed = subprocess.run(command, capture_output=True, check=True).stdout.decode().lower()
    assert "steady" in printed
    assert "takes the q♠" in printed


def test_lab_updates_untouched_notebooks_and_never_an_edited_one(tmp_path, monkeypatch):
    course, mine = tmp_path / "course", tmp_path / "mine"
    course.mkdir()
    monkeypatch.setattr(notebooks, "NOTEBOOKS", course)

    def release(text):
        for name in ("edited", "deleted", "untouched"):
            (course / f"{name}.ipynb").write_text(text)
        return notebooks.copy_notebooks(mine)

    assert release("first") == []
    (mine / "edited.ipynb").write_text("my notes")
    (mine / "deleted.ipynb").unlink()
    assert release("second") == ["edited.ipynb"]
    copies = {path.stem: path.read_text() for path in mine.glob("*.ipynb")}
    assert copies == {"edited": "my notes", "deleted": "second", "untouched": "second"}


def test_everything_is_served_under_the_prefix(tmp_path, own_lessons):
    with tutor(tmp_path, "serve", "--lessons", own_lessons, "--prefix", "club/hearts") as server:
        visitor = Visitor(f"{server.url}club/hearts/")
        tab = visitor.open("probe")
        addresses = re.findall(r'(?:src|href)="(/[^"]*)"', tab.html)
        assert len(addresses) > 5
        for address in addresses:
            assert visitor.get(address.removeprefix("/club/hearts/")).ok
        assert {cookie.path for cookie in visitor.http.cookies} == {"/club/hearts/"}
        assert Visitor(server.url).get("voila/render/probe.ipynb").status_code == 404
