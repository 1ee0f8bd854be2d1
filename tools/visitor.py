"""A learner with no browser: it sends a page's own requests and messages, for tests and loads."""

import json
import re
import uuid
from typing import Any

import requests
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.sync.client import connect

from hearts_tutor.serving.requests.learners import COOKIE

from .harness import PATIENCE

BINARY_PROTOCOL = "v1.kernel.websocket.jupyter.org"  # what browsers speak; the other is JSON


class Visitor:
    """One browser's cookies."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.http = requests.Session()
        self.http.trust_env = False

    def get(self, path: str, **options: Any) -> requests.Response:
        is_first_visit = COOKIE not in self.http.cookies
        response = self.http.get(self.url + path, timeout=PATIENCE, **options)
        if is_first_visit and response.status_code == 200 and COOKIE in response.cookies:
            # A first page does nothing but reload.
            response = self.http.get(response.url, timeout=PATIENCE, **options)
        response.encoding = "utf-8"
        return response

    def open(self, name: str, binary: bool = True) -> Tab:
        page = self.get(f"voila/render/{name}.ipynb")
        page.raise_for_status()
        tab = Tab(self, page.text, binary)
        tab.read_widgets()
        return tab

    def connect(self, kernel_id: str, binary: bool = True, **options: Any) -> Any:
        address = f"ws{self.url.removeprefix('http')}api/kernels/{kernel_id}/channels"
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return connect(
            f"{address}?session_id={uuid.uuid4()}",
            additional_headers={"Cookie": cookies},
            subprotocols=[BINARY_PROTOCOL] if binary else None,
            proxy=None,
            open_timeout=PATIENCE,
            ping_interval=None,
            max_size=None,
            max_queue=None,
            **options,
        ).__enter__()

    def say_goodbye(self, kernel_id: str) -> requests.Response:
        """The request that a page makes as it closes."""
        form = {"_xsrf": self.http.cookies["_xsrf"]}
        return self.http.post(f"{self.url}voila/api/shutdown/{kernel_id}", form, timeout=PATIENCE)


def kernel_id_in(html: str) -> str:
    return re.search(r'"kernelId": "([\w-]+)"', html)[1]


class Tab:
    """One open page. `widgets` holds each widget's state, and `heard` every message so far."""

    def __init__(self, visitor: Visitor, html: str, binary: bool) -> None:
        self.visitor, self.html, self.binary = visitor, html, binary
        self.kernel_id = kernel_id_in(html)
        self.shown = re.findall(r'"model_id": "(\w+)"', html)
        self.widgets: dict[str, dict[str, Any]] = {}
        self.heard: list[tuple[str, dict[str, Any]]] = []
        self.socket = visitor.connect(self.kernel_id, binary)

    def send(
        self, kind: str, content: dict[str, Any], channel: str = "shell", version: str = "1.0.0"
    ) -> None:
        header = {"msg_type": kind, "msg_id": uuid.uuid4().hex, "session": "tab", "version": "5.2"}
        message = {
            "header": header | {"date": "2026-01-01T00:00:00Z", "username": ""},
            "parent_header": {},
            "metadata": {"version": version},
            "content": content,
        }
        if self.binary:
            parts = [json.dumps(part).encode() for part in message.values()]
            self.socket.send(serialize_msg_to_ws_v1(parts, channel))
        else:
            self.socket.send(json.dumps(message | {"channel": channel}))

    def tell(self, widget: str, **data: Any) -> None:
        self.send("comm_msg", {"comm_id": widget, "data": data})

    def receive(self) -> dict[str, Any]:
        """Take in one message, and return its data if it is a widget's."""
        raw = self.socket.recv(PATIENCE)
        if self.binary:
            header, _, _, content = map(json.loads, deserialize_msg_from_ws_v1(raw)[1][:4])
        else:
            message = json.loads(raw)
            header, content = message["header"], message["content"]
        self.heard.append((header["msg_type"], content))
        data = content["data"] if header["msg_type"] == "comm_msg" else {}
        if data.get("method") == "update":
            self.widgets.setdefault(content["comm_id"], {}).update(data["state"])
        return data

    def await_data(self, method: str) -> dict[str, Any]:
        while (data := self.receive()).get("method") != method:
            pass
        return data

    def read_widgets(self) -> None:
        """Ask for every widget's state. The answer follows those to all earlier messages."""
        control = uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", opening)
        self.tell(control, method="request_states")
        states = self.await_data("update_states")["states"]
        self.widgets = {widget: found["state"] for widget, found in states.items()}

    @property
    def frame(self) -> dict[str, Any]:
        """That of the page's first widget."""
        return self.widgets[self.shown[0]]["_frame"]

    @property
    def snapshot(self) -> dict[str, Any]:
        return self.frame["shown"]["snapshot"]

    def look(self, search: str = "") -> None:
        self._await_answer(self._post(type="Look", search=search, moved=False))

    def start(self, do: str, *path: str, **fields: Any) -> str:
        """Send an event to the page's first widget, or to a child of it."""
        return self._post(
            type="Do", seen=self.frame["actions"], path=path, event={"do": do, **fields}
        )

    def emit(self, do: str, *path: str, **fields: Any) -> None:
        """Send an event, and wait until it is answered."""
        self._await_answer(self.start(do, *path, **fields))

    def _post(self, **message: Any) -> str:
        id = uuid.uuid4().hex
        self.tell(self.shown[0], method="custom", content={"id": id, **message})
        return id

    def _await_answer(self, id: str) -> None:
        while self.frame["answers"] != id:
            self.receive()
        if error := self.frame["error"]:
            raise RuntimeError(error)

    def close(self) -> None:
        self.visitor.say_goodbye(self.kernel_id)
        self.socket.close()
