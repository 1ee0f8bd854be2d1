"""Running the web lesson until it is told to stop."""

import asyncio
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from tornado.httpserver import HTTPServer
from traitlets.config import Config

from .kernels.system import prepare_to_start_kernels
from .listening import announcement, links, listen
from .logs import start_logging
from .options import Options
from .settings import use_the_tutors_pages

_LARGEST_REQUEST = 64 * 1024  # nothing is uploaded over HTTP


def serve(options: Options) -> None:
    sockets = listen(options)
    start_logging(terse=options.is_class)
    config = Config()
    use_the_tutors_pages(config)
    prepare_to_start_kernels()
    with (
        tempfile.TemporaryDirectory(prefix="hearts-", ignore_cleanup_errors=True) as scratch,
        # The loop that Windows would choose cannot watch ZeroMQ's sockets.
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        os.environ["IPYTHONDIR"] = scratch  # so that kernels run nobody's start-up scripts
        runner.run(_run(options, config, Path(scratch), sockets))


async def _run(
    options: Options, config: Config, scratch: Path, sockets: list[socket.socket]
) -> None:
    # An optional part of jsonschema that nothing here uses, and that doubles the time to start.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    # These are slow, so they load while the kernels' parent does.
    from .requests.application import make_application
    from .requests.teacher import teachers_secret

    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))

    secret = teachers_secret(options.class_folder) if options.class_folder else ""
    application = make_application(options, config, scratch, secret)
    server = HTTPServer(application, xheaders=True, max_body_size=_LARGEST_REQUEST)
    server.add_sockets(sockets)
    address, port, *_ = sockets[0].getsockname()
    print(announcement(options, address, port, secret), flush=True)
    if options.opens_browser:
        link = links(address, port, options.prefix)[0]
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    kernels = application.settings["kernel_manager"]
    try:
        while not stop.is_set():  # waking every second also lets Windows notice Ctrl-C
            await kernels.end_those_due()
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 1)
    finally:
        server.stop()
        await kernels.end_all()
