"""Whose each kernel is, how many there may be, and when each ends."""

import asyncio
import math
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

from ...classroom.names import DEVICE, FOLDER, TEACHER
from ..limits import LEAVE_SECONDS, RENDER_SECONDS, TABS_EACH, Allowance, Limits
from ..settings import page_shows_code
from .launching import Launcher
from .system import make_room_for_sockets

_LEAVING = 50  # kernels take a moment to end, and those must not pile up either
_SOCKETS_EACH = 32


@dataclass
class Seat:
    """One open page, and its kernel."""

    learner: str
    kernel_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    socket: WebSocketHandler | None = None
    allowance: Allowance = field(default_factory=Allowance)
    used_at: float = 0
    ends_at: float = math.inf
    is_made: bool = False  # its notebook has been run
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
        sockets = (limits.kernels + _LEAVING) * _SOCKETS_EACH
        self.context.set(zmq.MAX_SOCKETS, sockets)
        make_room_for_sockets(sockets)

    def seat_of(self, learner: str, kernel_id: str) -> Seat:
        """Another learner's kernel is refused just as one that does not exist."""
        seat = self.seats.get(kernel_id)
        if seat is None or seat.learner != learner:
            raise HTTPError(404)
        return seat

    async def start_kernel(self, *, env: dict[str, str], **kwargs: Any) -> str:  # type: ignore[override]
        page = CallContext.get(CallContext.JUPYTER_HANDLER)
        seat = page.seat = self._new_seat(page.current_user.username, page.current_user.is_teacher)
        if not page_shows_code.get():
            env["HEARTS_TUTOR_HIDES_ANSWERS"] = "1"
        if self.class_folder:
            env[FOLDER], env[DEVICE] = str(self.class_folder), seat.learner
            env[TEACHER] = "1" if page.current_user.is_teacher else ""
        try:
            return await super().start_kernel(kernel_id=seat.kernel_id, env=env, **kwargs)
        except BaseException:
            del self.seats[seat.kernel_id]
            raise

    def _new_seat(self, learner: str, is_teacher: bool) -> Seat:
        taken = [seat for seat in self.seats.values() if not seat.is_leaving]
        own = [seat for seat in taken if seat.learner == learner]
        is_full = len(taken) >= self.limits.kernels and not is_teacher
        if (is_full and not own) or len(self.seats) >= self.limits.kernels + _LEAVING:
            raise HTTPError(503)
        if is_full or len(own) >= TABS_EACH:
            # Voilà would wait for ever on a kernel that ended while its page was being made.
            made = [seat for seat in own if seat.is_made]
            if not made:
                raise HTTPError(429)
            min(made, key=lambda seat: seat.used_at).leave()
        seat = Seat(learner)
        seat.keep_for(RENDER_SECONDS)
        self.seats[seat.kernel_id] = seat
        return seat

    async def end_those_due(self) -> None:
        started = [seat for seat in self.seats.values() if seat.kernel_id in self]
        await asyncio.gather(*map(self._end_if_due, started))

    async def end_all(self) -> None:
        for seat in self.seats.values():
            seat.is_leaving, seat.ends_at = True, 0
        await self.end_those_due()

    async def _end_if_due(self, seat: Seat) -> None:
        kernel: Any = self.get_kernel(seat.kernel_id)
        if time.monotonic() > seat.ends_at or not await kernel.is_alive():
            del self.seats[seat.kernel_id]
            if seat.socket:
                seat.socket.close()
            try:
                await self.shutdown_kernel(seat.kernel_id, now=True)  # type: ignore[no-untyped-call]
            except Exception:  # the others must still be ended
                self.log.exception("A kernel did not end cleanly.")
