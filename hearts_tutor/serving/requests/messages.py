"""What a browser may say to its kernel: only what a widget on the page needs to."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    deserialize_msg_from_ws_v1,
)

_BINARY_PROTOCOL = "v1.kernel.websocket.jupyter.org"
_MOST_PARTS = 32  # a real message has six, and one more for each file in it


def is_allowed(raw: str | bytes, protocol: str | None) -> bool:
    try:
        message = _decode(raw, protocol)
        return message["channel"] == "shell" and _is_for_a_widget(
            message["header"]["msg_type"], message["content"]
        )
    except Exception:  # whatever cannot be read is refused
        return False


def _decode(raw: str | bytes, protocol: str | None) -> Any:
    if isinstance(raw, str):
        return None if protocol == _BINARY_PROTOCOL else json.loads(raw)
    if protocol == _BINARY_PROTOCOL:
        _check_parts(int.from_bytes(raw[:8], "little"))
        channel, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(raw)
        return {"channel": channel, "header": json.loads(header), "content": json.loads(content)}
    _check_parts(int.from_bytes(raw[:4], "big"))
    return deserialize_binary_message(raw)


def _check_parts(count: int) -> None:
    """Jupyter's readers believe the count at the start of a message, however large it is."""
    if count > _MOST_PARTS:
        raise ValueError("too many parts")


def _is_for_a_widget(kind: str, content: dict[str, Any]) -> bool:
    match kind, content:
        case "kernel_info_request" | "comm_info_request" | "comm_close", _:
            return True
        case "comm_open", {
            "target_name": "jupyter.widget.control"
        }:  # the other target makes widgets
            return True
        case "comm_msg", {"data": {"method": "custom" | "request_state" | "request_states"}}:
            return True
        case "comm_msg", {"data": {"method": "update", "state": dict(state)} as update}:
            traits = [*state, *(path[0] for path in update.get("buffer_paths", []))]
            return not any(trait.startswith("_") for trait in traits)
    return False
