"""Who the teacher is: a browser that has followed the link with the secret in it."""

import secrets
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

from ...classroom.names import CLASS_FOLDER, CLASS_PAGE
from ..notebooks import HOME_PAGE

COOKIE = "hearts-tutor-teacher"


def teachers_secret(data_folder: Path) -> str:
    """It is kept, so that the link outlives a restart. Deleting the file makes a new one."""
    file = data_folder / CLASS_FOLDER / "teacher-key.txt"
    if not (file.exists() and file.read_text("utf-8").strip()):
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.write_text(secrets.token_hex(16), "utf-8")
    return file.read_text("utf-8").strip()


def is_teacher(handler: RequestHandler) -> bool:
    return _is_the_secret(handler, handler.get_cookie(COOKIE) or "")


def _is_the_secret(handler: RequestHandler, given: str) -> bool:
    secret = handler.settings["teachers_secret"]
    return bool(secret) and secrets.compare_digest(given.encode(), secret.encode())


def follow_teachers_link(handler: RequestHandler) -> None:
    """Move the secret to a cookie, so that the address on a projector does not show it."""
    given, base = handler.get_query_argument("key", ""), handler.settings["base_url"]
    if given == "out":
        handler.clear_cookie(COOKIE, path=base)
        return handler.redirect(f"{base}voila/render/{HOME_PAGE}")
    if not _is_the_secret(handler, given):
        raise HTTPError(403)
    # It has no date, so a shared computer forgets it when the browser is closed.
    is_secure = handler.request.protocol == "https"
    handler.set_cookie(COOKIE, given, path=base, httponly=True, samesite="Lax", secure=is_secure)
    handler.set_header("Cache-Control", "no-store")
    handler.redirect(f"{base}voila/render/{CLASS_PAGE}")
