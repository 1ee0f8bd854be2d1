"""The plainest of file hosts, on loopback: no compression and no special headers."""

import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


@dataclass
class Host:
    folder: Path
    prefix: str
    url: str = ""
    is_reachable: bool = True
    bytes_a_second: float = math.inf  # shared by all requests, as on one link
    round_trip: float = 0
    sent: int = 0
    link: threading.Lock = field(default_factory=threading.Lock)

    def page_url(self, name: str) -> str:
        """The address of "practice", or of "practice?theme=queen"."""
        notebook, mark, query = name.partition("?")
        return f"{self.url}{notebook}.html{mark}{query}"


class _Handler(SimpleHTTPRequestHandler):
    host: Host

    def handle(self) -> None:
        if self.host.is_reachable:
            with suppress(ConnectionError):  # a page was left in mid-download
                super().handle()

    def translate_path(self, path: str) -> str:
        time.sleep(self.host.round_trip)
        self.directory = str(self.host.folder)
        is_ours = path.startswith(self.host.prefix)
        return super().translate_path(path.removeprefix(self.host.prefix) if is_ours else "nothing")

    def copyfile(self, source: Any, output: Any) -> None:
        while piece := source.read(32_768):
            with self.host.link:
                time.sleep(len(piece) / self.host.bytes_a_second)
                self.host.sent += len(piece)
            output.write(piece)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosting(folder: Path, prefix: str = "/some/where/") -> Iterator[Host]:
    host = Host(folder, prefix)
    handler = type("Handler", (_Handler,), {"host": host})
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{prefix}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()
