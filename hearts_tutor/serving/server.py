"""Running the web lesson until it is told to stop."""

import asyncio
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path

from tornado.httpserver import HTTPServer
from traitlets.config import Config

from .forking import CAN_FORK, start_the_parent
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
    with tempfile.TemporaryDirectory(prefix="hearts-", ignore_cleanup_errors=True) as scratch:
        os.environ["IPYTHONDIR"] = scratch  # so that kernels run nobody's start-up scripts
        if CAN_FORK:
            start_the_parent()
        asyncio.run(_run(options, config, Path(scratch), sockets))


async def _run(
    options: Options, config: Config, scratch: Path, sockets: list[socket.socket]
) -> None:
    # An optional part of jsonschema that nothing here uses, and that doubles the time to start.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    from .application import make_application  # slow, so it loads while the kernels' parent does

    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))

    application = make_application(options, config, scratch)
    server = HTTPServer(application, xheaders=True, max_body_size=_LARGEST_REQUEST)
    server.add_sockets(sockets)
    address, port, *_ = sockets[0].getsockname()
    print(announcement(options, address, port), flush=True)
    if options.opens_browser:
        link = links(address, port, options.prefix)[0]
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    try:
        await stop.wait()
    finally:
        server.stop()
        await application.settings["kernel_manager"].end_all()
