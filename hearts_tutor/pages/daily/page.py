"""The deal of the day: one try, with no help, and then how each level did with the same cards."""

from datetime import date

from msgspec import Struct

from ...game import Deal, HeartsError
from ...progress import daily
from ..page import Context, Page
from ..review.page import ReviewPage
from ..table.page import OneHandPage
from ..table.records import hand_record
from .contract import DailySnapshot, Leave, Open, Start
from .presenter import show_record, show_result

RECORDED_DAYS = 30


class Visit(Struct, frozen=True):
    playing: date | None = None  # a hand that is begun can be finished after midnight
    reviewing: date | None = None


class DailyDealPage(Page[Start | Leave | Open]):
    """One hand a day, the same for everyone, scored against what each level does with it."""

    key = "daily"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._visit = Visit()

    def describe(self) -> str:
        return "played today" if daily.result_on(self.store, daily.today()) else "not played today"

    def handle(self, event: Start | Leave | Open) -> None:
        if self._is_in_play:
            return  # there is no way out of a hand, or it could be dealt again
        match event:
            case Start() if not daily.result_on(self.store, today := daily.today()):
                self.restore(Visit(playing=today))
            case Open(day) if day != self._visit.reviewing:
                self.restore(Visit(reviewing=day))
            case Leave():
                self.restore(Visit())

    def opened(self, query: dict[str, str]) -> None:
        try:
            day = date.fromisoformat(query["review"]) if "review" in query else None
        except ValueError:
            raise HeartsError("That address is damaged, so it leads to no day.") from None
        self.handle(Open(day) if day else Leave())

    def query(self) -> dict[str, str]:
        return {"review": str(self._visit.reviewing)} if self._visit.reviewing else {}

    def state(self) -> Visit:
        return self._visit

    def restore(self, state: Visit) -> None:
        if state.playing:
            deal = daily.deal_for(state.playing)
            table = OneHandPage(self.context, deal, daily.FRIENDS, aided=False, on_over=self._over)
            self.children = {"table": table}
        else:
            self.children = {"review": self._review(state.reviewing)} if state.reviewing else {}
        self._visit = state

    @property
    def _is_in_play(self) -> bool:
        return bool(self._visit.playing and not daily.result_on(self.store, self._visit.playing))

    def _review(self, day: date) -> ReviewPage:
        if (result := daily.result_on(self.store, day)) is None:
            raise HeartsError("That day’s deal is not among those played here.")
        return ReviewPage(self.context, result.hand, levels=daily.FRIENDS)

    def _over(self, deal: Deal, helped: frozenset[int], moon: str | None) -> None:
        if (day := self._visit.playing) and self._is_in_play:
            daily.save_result(self.store, day, deal, self.judge)
            game = daily.name_of(day)
            self.store.add_hand(
                hand_record(deal, game=game, number=1, levels=daily.FRIENDS, judge=self.judge)
            )

    def snapshot(self) -> DailySnapshot:
        results = [] if self._is_in_play else daily.results(self.store, RECORDED_DAYS)
        return DailySnapshot(
            is_open=not daily.result_on(self.store, daily.today()),
            is_over=bool(self._visit.playing) and not self._is_in_play,
            result=show_result(results[0]) if results else None,
            record=show_record(results) if len(results) > 1 else None,
        )
