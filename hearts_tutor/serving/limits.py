"""What one server, and one visitor, may use."""

import time
from collections import deque
from dataclasses import dataclass

MESSAGE_BYTES = 10 * 2**20  # the largest real message is an imported progress file
RATE_SECONDS = 10
RATE_MESSAGES = 1000
RATE_BYTES = 3 * MESSAGE_BYTES
TABS_EACH = 8
MOST_KERNELS = 2000  # far more than the server's one thread can answer

RENDER_SECONDS = 120  # to run a notebook
CONNECT_SECONDS = 45  # for a page to load its scripts and connect
RECONNECT_SECONDS = 20  # for a dropped connection to come back
LEAVE_SECONDS = 0.5  # for a last move to be stored


@dataclass(frozen=True)
class Limits:
    """The limits that the commands' options can change."""

    kernels: int = 100
    idle_minutes: float = 30


class Allowance:
    """The messages that one page has sent lately."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, int]] = deque()
        self._bytes = 0

    def admits(self, size: int) -> bool:
        now = time.monotonic()
        self._recent.append((now, size))
        self._bytes += size
        while self._recent[0][0] < now - RATE_SECONDS:
            self._bytes -= self._recent.popleft()[1]
        return len(self._recent) <= RATE_MESSAGES and self._bytes <= RATE_BYTES
