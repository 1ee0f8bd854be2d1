"""The files that pages load, each named after its content so that no cache can mix two builds."""

import hashlib
from pathlib import Path, PurePath


class Assets:
    FOLDER = "assets"

    def __init__(self, site: Path) -> None:
        self._site = site
        (site / self.FOLDER).mkdir(parents=True, exist_ok=True)

    def add(self, name: str, content: bytes) -> str:
        """Returns its address, from a page."""
        path = PurePath(name)
        address = f"{self.FOLDER}/{path.stem}-{digest(content)}{path.suffix}"
        (self._site / address).write_bytes(content)
        return address


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
