from ..page import Action, Snapshot


class PlayedDeal(Snapshot, frozen=True):
    number: int
    score: str
    lost: str


class WorkSnapshot(Snapshot, frozen=True):
    title: str
    about: str
    showing: str | None  # the child that is the exercise or the hand
    onward: str | None  # the button that leaves it, once it is done
    ending: str | None
    played: list[PlayedDeal]


class GoOn(Action, frozen=True):
    pass
