from ..page import Event, Snapshot
from ..shared.felt import CardCode, ShownFelt
from ..shared.forms import Field, Fill


class Answer(Snapshot, frozen=True):
    card: CardCode
    cost: str
    is_accepted: bool


class Form(Snapshot, frozen=True):
    felt: ShownFelt
    answers: list[Answer]  # none for a pass, where the judge's are taken
    fields: list[Field]
    verdict: str
    faults: list[str]
    obstacle: str | None  # to saving it
    class_page: str | None  # once it is saved


class AuthoringSnapshot(Snapshot, frozen=True):
    is_offered: bool
    form: Form | None


class Open(Event, frozen=True):
    is_open: bool


class Accept(Event, frozen=True):
    card: CardCode
    is_accepted: bool


class FollowJudge(Event, frozen=True):
    pass


class Save(Event, frozen=True):
    pass


type Events = Open | Accept | FollowJudge | Fill | Save
