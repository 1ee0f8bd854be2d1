"""The review of a finished hand: a summary, then the hand itself, one turn at a time."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ...coach.phrases import points
from ...game import Deal, HeartsError
from ...game.codes import deal_from_code, read_shared
from ..authoring.page import for_the_teacher
from ..page import Context, Page
from ..shared.coaching import ShownExample, show_example
from ..table.page import OneHandPage
from .contract import Events, Go, Leave, Retry, ReviewSnapshot, ShowMe, TurnCards
from .presenter import show_step, show_summary, show_turn
from .walkthrough import Walk, Walkthrough


class Looking(Struct, frozen=True):
    place: int
    sharp: bool = False
    face_up: bool = False
    example: int | None = None
    retrying: bool = False


class ReviewPage(Page[Events]):
    """Goes over seat 0's play in a finished deal, or in the one that a code stands for.

    `hinted` holds the places in `deal.moves` at which the learner had help, `levels` are those of
    the friends against whom Sharp plays the same cards, and `moon` is the shooter's choice. Left
    out, they come from the code, and else the friends are Steady. The trait `place` is the turn
    on show, from 0 to `last_place`.
    """

    observed = ("place", "last_place")

    def __init__(
        self,
        context: Context,
        deal: Deal | str,
        hinted: Collection[int] = (),
        levels: str | Sequence[str] = (),
        moon: str | None = None,
    ) -> None:
        super().__init__(context)
        if isinstance(deal, str):
            shared, deal = read_shared(deal), deal_from_code(deal)
            hinted, levels = hinted or shared.hinted, levels or shared.levels
            moon = moon or shared.moon
        self.both = Walkthrough(deal, hinted, levels or "steady", moon, self.judge)
        self._summary = show_summary(self.both)
        self.key = context.key_for("review", self._summary.hand_code)
        worst = next((moment.place for moment in self._summary.moments), 0)
        self._looking = self._at_first = Looking(worst)
        self._retry: OneHandPage | None = None
        self.children = for_the_teacher(
            context, lambda: self._walk.steps[self.place].before.view(0)
        )

    @property
    def place(self) -> int:
        return self._looking.place

    @place.setter
    def place(self, place: int) -> None:
        if not isinstance(place, int):
            raise HeartsError(f"A place is a whole number, not {place!r:.40}.")
        self.handle(Go(place, self._looking.sharp))

    @property
    def last_place(self) -> int:
        return len(self.both.own.steps) - 1

    @property
    def _walk(self) -> Walk:
        return self.both.sharps if self._looking.sharp else self.both.own

    def describe(self) -> str:
        review = self.both.own.review
        return f"scored {review.scores[0]}, {len(review.decisions)} real choices"

    def handle(self, event: Events) -> None:
        now = self._looking
        match event:
            case Go(place, sharp):
                now = Looking(self._nearest(place), sharp, now.face_up)
            case TurnCards(face_up):
                now = replace(now, face_up=face_up)
            case ShowMe(place):
                now = replace(now, example=None if place is None else self._nearest(place))
            case Retry() | Leave():
                now = replace(now, retrying=isinstance(event, Retry))
        self._look(now)

    def state(self) -> Looking | None:
        return None if self._looking == self._at_first else self._looking

    def restore(self, state: Looking | None) -> None:
        self._retry = None
        self._look(state or self._at_first)

    def _look(self, looking: Looking) -> None:
        self._looking = looking
        if not looking.retrying:
            self._retry = None
        elif self._retry is None:
            before = self._walk.steps[looking.place].before
            self._retry = OneHandPage(self.context, before, self.both.levels)
        self.children.pop("retry", None)
        self.children |= {"retry": self._retry} if self._retry else {}

    def _nearest(self, place: int) -> int:
        return min(max(place, 0), self.last_place)

    def snapshot(self) -> ReviewSnapshot:
        now, walk = self._looking, self._walk
        in_points = walk.review.total_loss.win_chance is None
        lost = f"{'Points lost' if in_points else 'Chances lost'}, trick by trick"
        player = "Sharp" if now.sharp else "You"
        return ReviewSnapshot(
            summary=self._summary,
            caption="Sharp, with your cards" if now.sharp else lost,
            turns=[show_turn(walk, step) for step in walk.steps],
            place=now.place,
            face_up=now.face_up,
            watching_sharp=now.sharp,
            step=show_step(walk, walk.steps[now.place], player, now.face_up, self.judge),
            example=self._example(),
            about_retry=self._about_retry(),
        )

    def _example(self) -> ShownExample | None:
        if self._looking.example is None:
            return None
        step = self.both.own.steps[self._looking.example]
        return show_example(step.before.view(0), step.played, self.judge)

    def _about_retry(self) -> str | None:
        if self._retry is None:
            return None
        if (again := self._retry.round).scored:
            now, before = again.deal.scores(again.moon)[0], self.both.own.review.scores[0]
            return f"This time you scored {points(now)}, and the first time {points(before)}."
        return f"{self._walk.steps[self.place].title}, again. This try is not recorded."
