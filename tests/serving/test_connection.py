"""A page in a browser, when its connection drops or its kernel ends."""

import asyncio
import threading
import time
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import expect

from tools import harness

expect.set_options(timeout=harness.PATIENCE * 1000)

COUNTER = """
import itertools, os, ipywidgets
button, numbers = ipywidgets.Button(description="Count 0"), itertools.count(1)
button.on_click(lambda _: setattr(button, "description", f"Count {next(numbers)}"))
display(button, ipywidgets.Label(str(os.getpid())))
"""


class Network:
    """A relay to the server, which can be cut."""

    def __init__(self, server_port):
        self.server_port, self.port = server_port, harness.free_port()
        self.is_up, self.left_open, self.handshake_seconds = True, None, 0
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self.relay, "127.0.0.1", self.port)
        self.listener = asyncio.run_coroutine_threadsafe(starting, self.loop).result()

    async def relay(self, from_page, to_page):
        request = await from_page.read(2**16)
        if not self.is_up:
            return to_page.close()
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
        to_server.write(request)
        if b"/channels" in request:
            self.to_kernel, self.to_page = to_server, to_page
            await asyncio.sleep(self.handshake_seconds)
        await asyncio.gather(self.copy(from_page, to_server), self.copy(from_server, to_page))

    async def copy(self, reader, writer):
        with suppress(OSError):
            while (data := await reader.read(2**16)) and self.is_up:
                writer.write(data)
        if writer is not self.left_open:
            writer.close()

    def drop_the_socket(self, page_notices=True):
        self.left_open = None if page_notices else self.to_page
        self.loop.call_soon_threadsafe(self.to_kernel.close)


@pytest.fixture
def network(server):
    relay = Network(server.port)
    yield relay
    relay.loop.call_soon_threadsafe(relay.listener.close)


@pytest.fixture
def page(browser, network, own_lessons):
    harness.write_notebook(own_lessons / "counter.ipynb", COUNTER)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{network.port}/voila/render/counter.ipynb")
        harness.wait_for_widgets(page)
        yield page


def count_to(page, number):
    page.get_by_role("button", name=f"Count {number - 1}").click()
    expect(page.get_by_role("button", name=f"Count {number}")).to_be_visible()


def test_a_drop_of_eight_seconds_reconnects_by_itself(page, network):
    count_to(page, 1)
    network.is_up = False
    network.drop_the_socket()
    expect(page.get_by_role("status")).to_have_text("Reconnecting…")
    page.wait_for_timeout(8000)
    network.is_up = True
    expect(page.get_by_role("status")).to_be_empty()
    count_to(page, 2)


def test_a_widget_that_comes_during_a_long_pause_is_drawn_once(page):
    page.add_init_script(
        "const wait = setTimeout;"
        "window.setTimeout = (work, ms, ...rest) => wait(work, ms == 100 ? 2200 : ms, ...rest)"
    )
    page.reload()
    harness.wait_for_widgets(page)
    assert page.get_by_role("button", name="Count 0").count() == 1


def test_a_slow_first_connection_is_left_to_open(page, network, own_lessons):
    harness.write_notebook(own_lessons / "wordless.ipynb", "pass")
    sockets, network.handshake_seconds = [], 2.5
    page.on("websocket", lambda socket: sockets.append(socket))
    page.goto(f"http://127.0.0.1:{network.port}/voila/render/wordless.ipynb")
    page.wait_for_function(
        "window.jupyterapp?.widgetManager?.kernel?.connectionStatus == 'connected'"
    )
    assert len(sockets) == 1


def test_a_phone_that_wakes_finds_that_the_server_hung_up(page, network):
    count_to(page, 1)
    network.drop_the_socket(page_notices=False)
    with page.expect_websocket():
        page.wait_for_timeout(500)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("status")).to_be_empty()
    count_to(page, 2)


def test_a_page_whose_kernel_ended_sleeps_until_someone_comes_back(page):
    psutil.Process(int(page.locator(".widget-label").inner_text())).kill()
    expect(page.get_by_role("status")).to_contain_text("gone to sleep")
    with page.expect_navigation():
        page.mouse.click(5, 5)
    count_to(page, 1)


def test_a_slow_link_is_not_cut_short_by_the_old_pages_kernel_ending(page):
    def dawdle(route):
        time.sleep(3)
        route.continue_()

    count_to(page, 1)
    page.route("**/probe.ipynb", dawdle)
    page.evaluate("location.href = 'probe.ipynb'")
    page.wait_for_url("**/probe.ipynb")
    expect(page.get_by_role("heading", name="My first lesson")).to_be_visible()


def test_on_plain_http_a_browser_goes_straight_past_the_link_preview(browser, server):
    """Only HTTPS and loopback get the header that marks a browser."""
    to_loopback = "--host-resolver-rules=MAP class.test 127.0.0.1"
    options = {"executable_path": harness.chromium_on_path(), "args": [to_loopback]}
    with browser.browser_type.launch(**options) as elsewhere:
        page, loads = elsewhere.new_page(), []
        page.on("response", lambda response: loads.append(response.url))
        page.goto(address := f"http://class.test:{server.port}/voila/render/probe.ipynb")
        harness.wait_for_widgets(page)
        assert loads.count(address) == 2
