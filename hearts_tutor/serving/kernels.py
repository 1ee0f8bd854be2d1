"""Whose each kernel is, how many there may be, and when each ends."""

import asyncio
import math
import sys
import time
import uuid
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import zmq.asyncio
from jupyter_server.base.call_context import CallContext
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.web import HTTPError
from tornado.websocket import WebSocketHandler

from .launching import Launcher
from .limits import LEAVE_SECONDS, RENDER_SECONDS, TABS_EACH, Allowance, Limits

_LEAVING = 50  # kernels take a moment to end, and those must not pile up either
_FILES_EACH = 32


@dataclass
class Seat:
    """One open page, and its kernel."""

    learner: str
    kernel_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    socket: WebSocketHandler | None = None
    allowance: Allowance = field(default_factory=Allowance)
    used_at: float = 0
    ends_at: float = math.inf
    is_leaving: bool = False

    def keep_for(self, seconds: float) -> None:
        if not self.is_leaving:
            self.used_at = time.monotonic()
            self.ends_at = self.used_at + seconds

    def leave(self) -> None:
        self.keep_for(LEAVE_SECONDS)
        self.is_leaving = True


class Kernels(AsyncMappingKernelManager):
    def __init__(self, limits: Limits, class_folder: Path | None, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self.limits, self.class_folder = limits, class_folder
        self.seats: dict[str, Seat] = {}
        self.kernel_manager_class = f"{Launcher.__module__}.{Launcher.__name__}"
        self.allow_tracebacks = False
        # A context that is garbage collected can hang the process.
        self.context = zmq.asyncio.Context.instance()
        self._culling = asyncio.Lock()
        _make_room_for(limits.kernels + _LEAVING, self.context)
        # Any timeout starts the library's timer, which calls `cull_kernels`.
        self.cull_idle_timeout = self.cull_interval = 1

    def seat_of(self, learner: str, kernel_id: str) -> Seat:
        """Another learner's kernel is refused just as one that does not exist."""
        seat = self.seats.get(kernel_id)
        if seat is None or seat.learner != learner:
            raise HTTPError(404)
        return seat

    async def start_kernel(self, *, env: dict[str, str], **kwargs: Any) -> str:  # type: ignore[override]
        page = CallContext.get(CallContext.JUPYTER_HANDLER)
        seat = page.seat = self._new_seat(page.current_user.username)
        if self.class_folder:
            env["HEARTS_TUTOR_HOME"] = str(self.class_folder / seat.learner)
            env["HEARTS_TUTOR_CLASS"] = "1"
        try:
            return await super().start_kernel(kernel_id=seat.kernel_id, env=env, **kwargs)
        except BaseException:
            del self.seats[seat.kernel_id]
            raise

    def _new_seat(self, learner: str) -> Seat:
        taken = [seat for seat in self.seats.values() if not seat.is_leaving]
        own = [seat for seat in taken if seat.learner == learner]
        is_full = len(taken) >= self.limits.kernels
        if (is_full and not own) or len(self.seats) >= self.limits.kernels + _LEAVING:
            raise HTTPError(503)
        if is_full or len(own) >= TABS_EACH:
            min(own, key=lambda seat: seat.used_at).leave()
        seat = Seat(learner)
        seat.keep_for(RENDER_SECONDS)
        self.seats[seat.kernel_id] = seat
        return seat

    async def cull_kernels(self) -> None:
        async with self._culling:
            await asyncio.gather(*map(self._end_if_due, self.list_kernel_ids()))

    async def end_all(self) -> None:
        """The library's `shutdown_all` fails if it meets a kernel that is already ending."""
        for seat in self.seats.values():
            seat.is_leaving, seat.ends_at = True, 0
        await self.cull_kernels()

    async def _end_if_due(self, kernel_id: str) -> None:
        seat = self.seats[kernel_id]
        kernel: Any = self.get_kernel(kernel_id)
        if time.monotonic() > seat.ends_at or not await kernel.is_alive():
            del self.seats[kernel_id]
            if seat.socket:
                seat.socket.close()
            await self.shutdown_kernel(kernel_id, now=True)  # type: ignore[no-untyped-call]


def _make_room_for(kernels: int, context: zmq.Context[Any]) -> None:
    """The usual limits on sockets and open files run out at a few dozen kernels."""
    wanted = kernels * _FILES_EACH
    context.set(zmq.MAX_SOCKETS, wanted)
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
