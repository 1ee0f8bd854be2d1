"""What a page is. It knows nothing of the widget or the worker that carries its messages."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, TypeVar, get_type_hints

from msgspec import Struct

from ..classroom import Classroom
from ..game import HeartsError
from ..judge import Judge
from ..progress import Store
from ..progress.records import id_from


class Snapshot(Struct, frozen=True):
    """Something that the learner's browser may know. Hidden cards and answers stay out of it."""


class Event(Struct, frozen=True, tag=True, tag_field="do", forbid_unknown_fields=True):
    """Something that the learner did. It must be harmless if they do it twice."""


class Action(Event, frozen=True):
    """An event that is dropped unless the browser had seen the result of the last action."""


class Download(Struct, frozen=True):
    """A file for the browser to save."""

    name: str
    content: bytes


@dataclass(frozen=True)
class Context:
    """What every page of one notebook is given."""

    store: Store
    judge: Judge
    notebook: str = ""
    classroom: Classroom | None = None  # only under `hearts-tutor serve`
    _made: Counter[str] = field(default_factory=Counter, init=False)

    @property
    def is_teacher(self) -> bool:
        return self.classroom is not None and self.classroom.is_teacher

    def in_class(self) -> Classroom:
        if self.classroom is None:
            raise HeartsError("There is no class here. `hearts-tutor serve` starts one.")
        return self.classroom

    def as_teacher(self) -> Classroom:
        if not self.in_class().is_teacher:
            raise HeartsError("Only the teacher can do that.")
        return self.in_class()

    def key_for(self, *arguments: object) -> str:
        """A page's key in this notebook: the same after a reload, and new if a cell is rerun."""
        name = id_from(self.notebook, *arguments)
        self._made[name] += 1
        return f"{name}:{self._made[name]}"


class Page[E: Event]:
    """A subclass's annotations on `snapshot`, `handle` and `restore` are its contract."""

    observed: ClassVar[tuple[str, ...]] = ()  # properties that its widget has as traits
    max_message_bytes: ClassVar[int] = 20_000
    key: str | None = None  # what its state is kept under; a child is kept with its parent
    is_for_one_tab: ClassVar[bool] = False  # or else every tab shows the same

    def __init__(self, context: Context) -> None:
        self.context, self.store, self.judge = context, context.store, context.judge
        self.children: dict[str, AnyPage] = {}  # the pages that this one is showing

    def snapshot(self) -> Snapshot:
        raise NotImplementedError

    def describe(self) -> str:
        """A few stable, checkable words for the repr."""
        raise NotImplementedError

    def handle(self, event: E) -> Download | None:
        """Apply an event, or raise a HeartsError that says why not."""
        raise NotImplementedError

    def state(self) -> Struct | None:
        """All that a reload would lose, half-entered forms too. None, if there is nothing yet."""
        return None

    def restore(self, state: Any) -> None:
        """Go back to anything that `state` gave, and make again the children that were showing."""

    def opened(self, query: dict[str, str]) -> None:
        """Follow the address: when first shown, and on Back or Forward."""

    def query(self) -> dict[str, str] | None:
        """What the address should say now. None leaves it alone."""
        return None


type AnyPage = Page[Any]


def folder_of(page: type[AnyPage]) -> str:
    """The page's folder, which has the same name in frontend/."""
    drawn = next(each for each in page.__mro__ if "snapshot" in vars(each))
    return drawn.__module__.split(".")[-2]


@cache
def annotation(method: Callable[..., Any], name: str) -> Any:
    found = get_type_hints(method)[name]
    return Event if isinstance(found, TypeVar) else found
