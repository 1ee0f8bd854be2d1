"""When kernels end, and what happens when there are too many."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
import requests
from websockets.exceptions import ConnectionClosed

from hearts_tutor.serving.kernels.system import KERNEL_MODULE
from hearts_tutor.serving.limits import LEAVE_SECONDS, TABS_EACH
from tools.harness import free_port, is_gone, running, tutor, wait_until, write_notebook
from tools.visitor import Visitor

# The tutor with only what Windows offers.
WITHOUT_FORK = """
import multiprocessing.context, sys
del multiprocessing.context.ForkServerProcess
from hearts_tutor.serving.kernels import system
system.CAN_FORK = system.HAS_SOCKET_FILES = False
from hearts_tutor.cli import main
main()
"""


def process_of(tab):
    return psutil.Process(int(tab.widgets[tab.shown[2]]["value"]))


def expect_to_end(kernel):
    # Sooner than the twenty seconds that a dropped connection is given.
    wait_until(lambda: is_gone(kernel), "the kernel to end", seconds=15)


def test_a_kernel_ends_when_its_page_says_goodbye(ann, tab):
    kernel = process_of(tab)
    assert ann.say_goodbye(tab.kernel_id).status_code == 204
    expect_to_end(kernel)


def test_a_kernel_ends_when_its_tab_closes_without_a_word(tab):
    kernel = process_of(tab)
    tab.socket.close(1001)
    expect_to_end(kernel)


def test_a_kernel_loads_no_debugger_and_no_server(tab):
    assert tab.widgets[tab.shown[3]]["value"] == "ipykernel numpy"


def test_a_dropped_connection_can_come_back(ann, tab):
    tab.tell(tab.shown[0], method="update", state={"value": "half typed"})
    tab.read_widgets()
    tab.socket.close(1011)
    tab.socket = ann.connect(tab.kernel_id)
    tab.read_widgets()
    assert tab.widgets[tab.shown[0]]["value"] == "half typed"


def test_an_attempt_to_connect_that_is_given_up_ends_nothing(ann, tab):
    tab.socket.close(1011)
    ann.connect(tab.kernel_id).close(1001)  # as Chromium closes one that has not yet opened
    time.sleep(LEAVE_SECONDS + 2)
    tab.socket = ann.connect(tab.kernel_id)
    tab.read_widgets()
    assert process_of(tab).is_running()


def test_a_page_hears_that_its_kernel_was_killed(ann, tab):
    process_of(tab).kill()
    with pytest.raises(ConnectionClosed):
        tab.read_widgets()
    assert ann.get(f"api/kernels/{tab.kernel_id}").status_code == 404


def test_an_idle_kernel_ends(tmp_path, own_lessons):
    with tutor(tmp_path, "serve", "--lessons", own_lessons, "--idle-minutes", 0.05) as server:
        kernel = process_of(Visitor(server.url).open("probe"))
        expect_to_end(kernel)


def test_a_full_class_turns_a_newcomer_away_and_plays_on(tmp_path, own_lessons):
    with tutor(tmp_path, "serve", "--lessons", own_lessons, "--max-kernels", 2) as server:
        ann, bo, cy = (Visitor(server.url) for _ in range(3))
        anns, bos = ann.open("probe"), bo.open("probe")

        refusal = cy.get("voila/render/probe.ipynb")
        assert refusal.status_code == 503
        assert "The tables are full" in refusal.text
        assert len(server.kernels()) == 2

        # Ann moves to another page, which takes the place of her first.
        first = process_of(anns)
        ann.open("probe")
        expect_to_end(first)
        bos.read_widgets()

        bos.close()
        assert cy.open("probe").widgets


def test_link_previews_take_no_seat_and_leave_no_folder(tmp_path):
    with tutor(tmp_path, "serve", "--max-kernels", 1) as server:
        for _ in range(3):
            preview = requests.get(server.url, proxies={"http": ""})
            assert "Hearts Tutor</title>" in preview.text
        assert not server.kernels()
        assert not list(server.home.glob("learners/*"))
        assert Visitor(server.url).open("index").widgets


def test_many_tabs_at_once_each_load_or_sleep(server, ann, tab):
    with ThreadPoolExecutor(12) as pool:
        pages = list(pool.map(ann.get, ["voila/render/probe.ipynb"] * 12))
    loaded = [page for page in pages if "model_id" in page.text]
    asleep = [page for page in pages if "This page is asleep" in page.text]
    assert len(loaded) >= TABS_EACH
    assert len(loaded) + len(asleep) == 12
    assert "new kernel client" not in server.log.read_text()


def test_without_fork_a_lesson_runs_with_its_helper_and_ends_with_the_server(tmp_path):
    lessons, port = tmp_path / "lessons", free_port()
    lessons.mkdir()
    (lessons / "helper.py").write_text("GREETING = 'hello'")
    write_notebook(lessons / "own.ipynb", "import helper, ipywidgets as w; w.Text(helper.GREETING)")
    command = [sys.executable, "-c", WITHOUT_FORK, "--no-browser", "--lessons", lessons]
    with running([*command, "--port", port], port, tmp_path) as server:
        visitor = Visitor(server.url)
        tab = visitor.open("own")
        assert tab.widgets[tab.shown[0]]["value"] == "hello"
        assert visitor.open("practice").snapshot
        kernels = server.kernels()
        assert all(KERNEL_MODULE in kernel.cmdline() for kernel in kernels)
        server.process.kill()
        wait_until(lambda: all(map(is_gone, kernels)), "the kernels to end")


def test_a_long_temporary_folder_does_no_harm(tmp_path, own_lessons):
    (deep := tmp_path / ("deep" * 20)).mkdir()
    with tutor(tmp_path, "--lessons", own_lessons, TMPDIR=str(deep)) as server:
        assert Visitor(server.url).open("probe").widgets


def test_kernels_end_even_if_the_server_is_killed(tmp_path, own_lessons):
    with tutor(tmp_path, "--lessons", own_lessons) as server:
        tab = Visitor(server.url).open("probe")
        family = server.descendants()
        assert process_of(tab) in family
        server.process.kill()
        wait_until(lambda: all(map(is_gone, family)), "the kernels to end")


def test_learners_are_dealt_different_hands_and_each_gets_their_own_back(ann, bo):
    """Kernels are forked from one process, so they could have shared its random numbers."""
    tabs = [learner.open("practice") for learner in (ann, bo, ann)]
    anns, bos, anns_again = (tab.snapshot["felt"]["hand"]["cards"] for tab in tabs)
    assert anns == anns_again != bos
    for tab in tabs:
        tab.close()


def test_the_server_stops_cleanly_while_kernels_are_ending_and_starting(tmp_path, own_lessons):
    with tutor(tmp_path, "serve", "--lessons", own_lessons) as server:
        visitor = Visitor(server.url)
        tab = visitor.open("probe")
        slow = visitor.get("voila/render/slow.ipynb", stream=True)
        kernels, leaving = server.kernels(), process_of(tab)
        tab.close()
        expect_to_end(leaving)
    slow.close()
    assert server.process.returncode == 0
    assert all(map(is_gone, kernels))
