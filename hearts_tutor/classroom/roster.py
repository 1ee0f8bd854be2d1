"""Who has joined, and which browser is whose."""

import re
import secrets
import time
from typing import Literal

from msgspec import Struct

from ..game import HeartsError
from ..game.text import name_key, plain, tidy_name
from ..progress import Store
from .shelf import Shelf

LONGEST_NICKNAME = 24
MOST_MEMBERS = 2000
CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # none that is easily taken for another
CODE_LENGTH = 8
GUESS_SECONDS = 600
GUESSES_EACH = 5
GUESSES_IN_ALL = 100  # since a guesser can come back as a new browser
_BLANK = re.compile("[ \u115f\u1160\u2800\ufe00-\ufe0f]")  # letters and signs that show nothing


class Member(Struct, frozen=True):
    nickname: str
    code: str
    status: Literal["in", "left", "removed"] = "in"


class Device(Struct, frozen=True):
    """A browser has a learner of its own, and is another's for as long as its code is theirs."""

    own: str
    guest: str = ""
    code: str = ""


class Guesses(Struct, frozen=True):
    wrong: list[tuple[float, str]] = []  # when, and from which browser


class Roster:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._members = Shelf(store, "member", Member)
        self._devices = Shelf(store, "device", Device)
        self._guesses = Shelf(store, "guesses", Guesses)

    def member(self, learner: str) -> Member | None:
        """Someone who has left is still found here: their code goes on working."""
        return self._members.get(learner)

    def is_in(self, learner: str) -> bool:
        return (member := self.member(learner)) is not None and member.status == "in"

    def nicknames(self) -> dict[str, str]:
        """Everyone who is in the class, in the order of their nicknames."""
        members = sorted(self._members.all().items(), key=lambda pair: _folded(pair[1].nickname))
        return {learner: member.nickname for learner, member in members if member.status == "in"}

    def join(self, learner: str, typed: str) -> None:
        with self._store.transaction():
            if len(self.nicknames()) >= MOST_MEMBERS:
                raise HeartsError(f"This class is full: it takes {MOST_MEMBERS:,} learners.")
            before = self.member(learner)
            code = before.code if before else _new_code()
            self._members.put(learner, Member(self._free_nickname(learner, typed), code))

    def rename(self, learner: str, typed: str) -> None:
        with self._store.transaction():
            self._members.change(learner, nickname=self._free_nickname(learner, typed))

    def leave(self, learner: str) -> None:
        self._members.change(learner, status="left")

    def remove(self, learner: str) -> None:
        with self._store.transaction():
            if self.is_in(learner):
                self._members.change(learner, status="removed")

    def put_back(self, learner: str) -> None:
        """Undo `remove`. Someone who chose to leave stays out."""
        with self._store.transaction():
            if (member := self.member(learner)) and member.status == "removed":
                self.join(learner, member.nickname)

    def renew_code(self, learner: str) -> str:
        """Browsers that came in by the old code are signed out."""
        self._members.change(learner, code=(code := _new_code()))
        return code

    def learner_at(self, device: str) -> str:
        found = self._device(device)
        guest = self.member(found.guest) if found.guest else None
        return found.guest if guest and guest.code == found.code else found.own

    def sign_in(self, device: str, typed: str) -> None:
        code = _read_code(typed)
        with self._store.transaction():
            now, past = time.time(), self._guesses.get("all") or Guesses()
            wrong = [(at, who) for at, who in past.wrong if abs(now - at) < GUESS_SECONDS]
            own = sum(who == device for _, who in wrong)
            if own >= GUESSES_EACH or len(wrong) >= GUESSES_IN_ALL:
                raise HeartsError("There have been too many wrong codes. Try in ten minutes.")
            for learner, member in self._members.all().items():
                if secrets.compare_digest(member.code, code):
                    self._devices.put(device, Device(self._device(device).own, learner, code))
                    return
            self._guesses.put("all", Guesses([*wrong, (now, device)]))
        raise HeartsError("Nobody has that code. Check it, or ask your teacher for a new one.")

    def sign_out(self, device: str) -> None:
        """Go back to this browser's own learner, or if that is who is leaving, to a new one."""
        with self._store.transaction():
            own = self._device(device).own
            is_leaving = self.learner_at(device) == own and self.member(own)
            self._devices.put(device, Device(secrets.token_hex(16) if is_leaving else own))

    def _device(self, device: str) -> Device:
        return self._devices.get(device) or Device(device)

    def _free_nickname(self, learner: str, typed: str) -> str:
        nickname = _read_nickname(typed)
        taken = {_folded(name) for other, name in self.nicknames().items() if other != learner}
        if _folded(nickname) in taken:
            raise HeartsError(f"Someone in the class is already called {nickname}.")
        return nickname


def _read_nickname(typed: str) -> str:
    if not _folded(nickname := tidy_name(typed)):
        raise HeartsError("Give a nickname that your teacher will recognise.")
    if len(nickname) > LONGEST_NICKNAME:
        raise HeartsError(f"A nickname can be {LONGEST_NICKNAME} letters long at most.")
    return nickname


def _folded(nickname: str) -> str:
    return _BLANK.sub("", name_key(nickname)).replace("’", "'")


def _new_code() -> str:
    return _read_code("".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))


def _read_code(typed: str) -> str:
    letters = re.sub(r"[\W_]", "", plain(typed).upper())
    if len(letters) != CODE_LENGTH:
        raise HeartsError(f"A code has {CODE_LENGTH} letters and digits, such as KQ7M-3XPA.")
    if strange := set(letters) - set(CODE_LETTERS):
        raise HeartsError(f"No code has “{min(strange)}” in it. Have another look at yours.")
    return f"{letters[: CODE_LENGTH // 2]}-{letters[CODE_LENGTH // 2 :]}"
