"""The requests that a visitor may make. There is none for files, folders or other kernels."""

import asyncio
from typing import Any

from jupyter_server.base.handlers import APIHandler
from tornado.web import HTTPError
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from ...classroom.names import CLASS_PAGE
from ..kernels.seats import Seat
from ..limits import CONNECT_SECONDS, RECONNECT_SECONDS, RENDER_SECONDS
from ..titles import title_of
from .messages import is_allowed
from .teacher import follow_teachers_link

_GOING_AWAY, _POLICY_VIOLATION = 1001, 1008  # reasons for closing a WebSocket
_RETRY_SECONDS = 30


class Page(TornadoVoilaHandler):  # type: ignore[misc]
    seat: Seat | None = None  # given by `Kernels.start_kernel`

    async def get(self, path: str) -> None:
        # Another site's <img> or fetch() must not be able to start kernels.
        headers = self.request.headers
        if headers.get("Sec-Fetch-Dest", "document") not in ("document", "iframe") and (
            headers.get("Sec-Fetch-Site") != "same-origin"
        ):
            raise HTTPError(403)
        if (
            path == CLASS_PAGE
            and self.contents_manager.is_class
            and not self.current_user.is_teacher
        ):
            raise HTTPError(403)
        self.current_user.remember(self)
        if self.current_user.is_new and headers.get("Sec-Fetch-Mode") != "navigate":
            # Perhaps a link preview, which must take no seat. On plain HTTP, browsers look alike.
            title = title_of(self.contents_manager.get(path)["content"])
            self.set_header("Cache-Control", "no-store")
            self.finish(self.render_template("doorstep.html", title=title))
            return
        try:
            # Voilà waits for ever on a kernel that dies as it starts.
            async with asyncio.timeout(RENDER_SECONDS):
                await super().get(path)
        except TimeoutError:
            self.log.error("%s was still running after %d seconds.", path, RENDER_SECONDS)

    def on_finish(self) -> None:
        if self.seat:
            self.seat.is_made = True
            if self.request.connection.stream.closed():
                self.seat.leave()
            self.seat.keep_for(CONNECT_SECONDS)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        if status_code == 503:
            self.set_header("Retry-After", _RETRY_SECONDS)
            self.set_header("Refresh", _RETRY_SECONDS)
        self.finish(self.render_template("error.html", status_code=status_code))


class NoSuchPage(Page):
    async def prepare(self) -> None:
        await super().prepare()
        raise HTTPError(404)


class TeachersLink(Page):
    async def get(self, path: str = "") -> None:
        follow_teachers_link(self)


class KernelStatus(APIHandler):
    def get(self, kernel_id: str) -> None:
        self.settings["kernel_manager"].seat_of(self.current_user.username, kernel_id)
        self.finish(self.kernel_manager.kernel_model(kernel_id))


class TabClosed(APIHandler):
    def post(self, kernel_id: str) -> None:
        seat = self.settings["kernel_manager"].seats.get(kernel_id)
        if seat and seat.learner == self.current_user.username:
            seat.leave()
        self.set_status(204)


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    has_spoken = False

    async def get(self, kernel_id: str) -> None:
        self.seat: Seat = self.kernel_manager.seat_of(self.current_user.username, kernel_id)
        if not self.check_origin():  # Tornado checks too, but only after the kernel is contacted
            raise HTTPError(403)
        await super().get(kernel_id)

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # or the second of two small messages may wait 40 ms
        earlier, self.seat.socket = self.seat.socket, self
        if earlier:
            earlier.close()
        self._note_activity()
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        self.has_spoken = True
        if not self.seat.allowance.admits(len(message)):
            self.seat.leave()
            self.close(_POLICY_VIOLATION, "Too many messages")
        elif is_allowed(message, self.selected_subprotocol):
            self._note_activity()
            super().on_message(message)

    def on_close(self) -> None:
        if self.seat.socket is self:
            self.seat.socket = None
            # Chromium gives this reason too when a page gives up an attempt to connect.
            if self.close_code == _GOING_AWAY and self.has_spoken:
                self.seat.leave()
            self.seat.keep_for(RECONNECT_SECONDS)
        super().on_close()

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.finish()

    def _note_activity(self) -> None:
        self.seat.keep_for(60 * self.kernel_manager.limits.idle_minutes)
