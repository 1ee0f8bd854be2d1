"""A log that holds nothing secret."""

import logging
import re
import sys
import traceback
from typing import Any

_KERNEL_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_QUERY = re.compile(r"(?<=[\w/])\?[^\s'\"]+")
_SEE_IT_ALONE = " To see the whole error, open that page with `hearts-tutor --lessons FOLDER`."


class Discreet(logging.Formatter):
    """Leaves out kernel ids and queries, and with `terse` an error's text, which may name cards."""

    def __init__(self, terse: bool) -> None:
        super().__init__("%(asctime)s %(message)s", "%H:%M:%S")
        self.terse = terse

    def format(self, record: logging.LogRecord) -> str:
        if self.terse and record.exc_info:
            record.msg, record.args = "An error occurred.", ()  # Voilà's message quotes the cell
        text = super().format(record)
        if detail := getattr(record, "detail", ""):
            text += _SEE_IT_ALONE if self.terse else f"\n{detail}"
        return _QUERY.sub("", _KERNEL_ID.sub("(kernel)", text))

    def formatException(self, ei: Any) -> str:
        if not self.terse:
            return super().formatException(ei)
        kind, error, stack = ei
        return "".join([*traceback.format_tb(stack), getattr(error, "ename", kind.__name__)])


def start_logging(terse: bool) -> None:
    handler = logging.StreamHandler(sys.__stderr__)
    handler.setFormatter(Discreet(terse))
    logging.basicConfig(handlers=[handler], level=logging.ERROR, force=True)
