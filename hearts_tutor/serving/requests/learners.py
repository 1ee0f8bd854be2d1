"""Who a visitor is: a random key in a cookie, and no account."""

import hashlib
import re
import secrets

from jupyter_server.auth.identity import IdentityProvider, User
from tornado.web import RequestHandler

from .teacher import is_teacher

COOKIE = "hearts-tutor-learner"
_LONGEST_COOKIE_DAYS = 400  # browsers keep none for longer


def new_key() -> str:
    return secrets.token_hex(16)


def name_for(key: str) -> str:
    """The name of a learner's folder. Nobody who reads it can work out the key."""
    return hashlib.sha256(key.encode()).hexdigest()[:32]


class Learner(User):
    def __init__(self, key: str | None, is_teacher: bool) -> None:
        self.is_teacher = is_teacher
        self.key, self.is_new = key or new_key(), key is None
        super().__init__(username=name_for(self.key))

    def remember(self, handler: RequestHandler) -> None:
        """Set or renew the cookie."""
        handler.set_cookie(
            COOKIE,
            self.key,
            path=handler.settings["base_url"],
            expires_days=_LONGEST_COOKIE_DAYS,
            httponly=True,
            samesite="Lax",
            secure=handler.request.protocol == "https",
        )


class Learners(IdentityProvider):
    def get_user(self, handler: RequestHandler) -> Learner:
        key = handler.get_cookie(COOKIE) or ""
        return Learner(key if re.fullmatch("[0-9a-f]{32}", key) else None, is_teacher(handler))
