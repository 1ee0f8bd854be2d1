"""The scripts and styles of Voilà and our template, compressed once and cached for good."""

import asyncio
import gzip
import mimetypes
from functools import cache
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

_TYPES = mimetypes.MimeTypes()  # Python's own table: Windows may call a script plain text
_SUFFIXES = {".css", ".eot", ".js", ".png", ".svg", ".ttf", ".woff", ".woff2"}


def assets_in(folders: list[str]) -> dict[str, Path]:
    """Each file by its address. An earlier folder wins."""
    return {
        file.relative_to(folder).as_posix(): file
        for folder in reversed(folders)
        for file in Path(folder).rglob("*")
        if file.suffix in _SUFFIXES
    }


class Asset(RequestHandler):
    """Every address holds a version or a checksum, so what it names never changes."""

    def initialize(self, files: dict[str, Path]) -> None:
        self.files = files

    async def get(self, name: str) -> None:
        if name not in self.files:
            raise HTTPError(404)
        self.set_header("Content-Type", _TYPES.guess_type(name)[0] or "application/octet-stream")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(await asyncio.to_thread(_compressed, self.files[name]))
        else:
            self.write(self.files[name].read_bytes())

    def compute_etag(self) -> None:
        return None


@cache
def _compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=4)
