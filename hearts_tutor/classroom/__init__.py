"""A class: who has joined it, the work that is set, and how everyone is getting on."""

import os
from functools import cache
from pathlib import Path

from ..progress import Store
from .names import CLASS_FOLDER, DEVICE, FOLDER, LEARNERS_FOLDER, TEACHER
from .roster import Roster
from .work import Workbook


class Classroom:
    """The class in a data folder, as one browser meets it."""

    def __init__(self, folder: Path, device: str, is_teacher: bool = False) -> None:
        self.folder, self.device, self.is_teacher = folder, device, is_teacher
        self.store = Store(folder / CLASS_FOLDER)
        self.roster, self.workbook = Roster(self.store), Workbook(self.store)
        self.learner = self.roster.learner_at(device)

    def folder_of(self, learner: str) -> Path:
        return self.folder / LEARNERS_FOLDER / learner


@cache
def open_classroom() -> Classroom | None:
    """None, unless this is a page of `hearts-tutor serve`."""
    if not os.environ.get(DEVICE):
        return None
    return Classroom(Path(os.environ[FOLDER]), os.environ[DEVICE], bool(os.environ[TEACHER]))
