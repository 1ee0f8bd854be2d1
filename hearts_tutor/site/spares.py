"""The modules that no page was seen to import. They are fetched if one is ever asked for."""

import io
import lzma
import sys
import zipfile
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

NAMES = Path(__file__).with_name("spares.txt")  # written by the build
_PACKAGES = Path(__file__).parents[2]


class Spares:
    """The last resort of `import`. They are all unpacked beside the installed packages."""

    def __init__(self, download: Callable[[], Any]) -> None:
        self._download, self._are_here = download, False
        self._names = set(NAMES.read_text("utf-8").split())
        sys.meta_path.append(self)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._names:
            return None
        if not self._are_here:
            packed = self._download().to_bytes()
            with zipfile.ZipFile(io.BytesIO(lzma.decompress(packed))) as archive:
                archive.extractall(_PACKAGES)
            self._are_here = True
            PathFinder.invalidate_caches()
        return PathFinder.find_spec(name, [str(_PACKAGES.joinpath(*name.split(".")[:-1]))])
