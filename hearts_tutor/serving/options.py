"""What the commands' options ask of the server."""

from dataclasses import dataclass, field
from pathlib import Path

from .limits import Limits
from .notebooks import NOTEBOOKS

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
USUAL_PORT = 8866


@dataclass(frozen=True)
class Options:
    host: str = LOOPBACK
    port: int | None = None  # the usual port, or the next free one
    prefix: str = "/"
    lessons: Path = NOTEBOOKS
    opens_browser: bool = False
    class_folder: Path | None = None  # the data folder, in which each browser gets a store
    limits: Limits = field(default_factory=Limits)

    @property
    def is_class(self) -> bool:
        return self.class_folder is not None
