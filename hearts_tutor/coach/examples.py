"""Show me: one likely layout, played out both ways, in which a choice's own cause happens.

The layouts are imagined from the view, so the real hidden cards play no part.
"""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from html import escape
from statistics import fmean

from ..bots import bot, take_turn
from ..bots.players import Player
from ..game import Cards, CardsLike, Deal, View
from ..game.tricks import Play
from ..judge import Judge
from .causes import Cause, Kind, card_cause, cause_of
from .contrast import legal_choice, why_not
from .narration import INTRO, Line, scores, shooter, standings, tell_lines, won_with
from .scene import Scene, scene

NO_EXAMPLE = "The difference shows only on average: none of the layouts tried makes it plain."
MOST_MOVES = 1100  # played out in one search, which is about a second
LAYOUT_COST = 2  # in moves, to imagine one
CONVINCING = 5  # on the scale of `_clarity`
PATIENCE = 100  # each time this many moves have been played out, one less will do
GAME_POINTS = 30  # what winning or losing the game counts for
_MOON_THEMES: dict[str, Kind] = {"shooting": "your moon", "stopping": "their moon"}


@dataclass(frozen=True)
class Example:
    intro: str
    summary: str  # it does not name the better choice
    lines: tuple[Line, Line]  # after the choice asked about, and after Sharp's

    def __str__(self) -> str:
        return f"{self.intro} {self.summary}"

    def _repr_html_(self) -> str:
        return f"{self.lines[0].frames[0].deal._repr_html_()}<p>{escape(str(self))}</p>"


def show_me(
    view: View, cards: CardsLike, judge: Judge | None = None, theme: str | None = None
) -> Example | None:
    """What is wrong with `cards`, if an example turns up. `theme` keeps it to a lesson's idea."""
    s = scene(view, judge)
    chosen = legal_choice(s, cards)
    for cause in _causes_to_show(s, chosen, theme) if s.gap(chosen) > 0 else ():
        if ends := _search(s, chosen, cause, theme):
            return Example(INTRO, *tell_lines(view, cause, (chosen, ends[0]), (s.hinted, ends[1])))
    return None


def _search(s: Scene, cards: Cards, cause: Cause, theme: str | None) -> tuple[Deal, Deal] | None:
    found: list[tuple[float, Deal, Deal]] = []
    trial = _Trial(bot("sharp", judge=s.judge), cause)
    deals = s.judge.imagined_deals(s.view, random.Random(s.hand.mask ^ s.view.played.mask << 52))
    while trial.moves < MOST_MOVES and all(
        each[0] < CONVINCING - trial.moves / PATIENCE for each in found
    ):
        if ends := trial.both_ways(next(deals), cards, s.hinted):
            wrong, right = ends
            if _harm(wrong) > _harm(right) and _shows(wrong, right, cause):
                found.append((_clarity(s.view, wrong, right, cause, theme), wrong, right))
    return max(found, key=lambda each: each[0])[1:] if found else None


@dataclass
class _Trial:
    """Plays layouts out, and gives each up as soon as the cause can no longer happen in it."""

    sharp: Player
    cause: Cause
    moves: int = 0

    def both_ways(self, deal: Deal, cards: Cards, hinted: Cards) -> tuple[Deal, Deal] | None:
        self.moves += LAYOUT_COST
        if self.cause.kind == "your moon":  # the moon is the rarer half
            right = self._played(deal.move(hinted), lambda play: not any(_points(play)[1:]))
            wrong = right and self._played(deal.move(cards))
            return (wrong, right) if wrong and right and _could_show(wrong, self.cause) else None
        wrong = self._played(deal.move(cards), self._may_go_wrong)
        if wrong and _could_show(wrong, self.cause) and (right := self._played(deal.move(hinted))):
            return wrong, right
        return None

    def _played(self, deal: Deal, hopeful: Callable[[Play], bool] = lambda _: True) -> Deal | None:
        while not deal.record or deal.record.trick or hopeful(deal.record):
            if deal.settled:
                return deal
            deal, self.moves = take_turn(deal, self.sharp), self.moves + 1
        return None

    def _may_go_wrong(self, play: Play) -> bool:
        points, culprit = _points(play), self.cause.culprit
        if self.cause.kind == "their moon":
            return sum(points) == max(points[1:])
        if self.cause.kind != "card" or not culprit or culprit not in play.played:
            return True
        trick = next(trick for trick in play.tricks if culprit in trick.cards)
        return trick.winner == 0 and trick.best == culprit and trick.points > 0


def _points(play: Play) -> list[int]:
    return [taken.points for taken in play.taken]


def _causes_to_show(s: Scene, cards: Cards, theme: str | None) -> Iterator[Cause]:
    """The cause that "Why not?" gives. A lesson shows a moon only if it is about moons."""
    cause = cause_of(s, cards)
    if cause.kind == "card":
        culprit = None if cause.for_the_bonus else why_not(s.view, cards, s.judge).culprit
        yield replace(cause, culprit=culprit)
    elif theme in (None, "score", *_MOON_THEMES):
        yield cause
    else:
        yield card_cause(s, cards)
    if theme:
        yield Cause(_MOON_THEMES.get(theme, "card"))


def _could_show(wrong: Deal, cause: Cause) -> bool:
    """Whether the worse line alone has the harm in it, which saves playing the other."""
    if cause.kind == "their moon":
        return bool(shooter(wrong))
    if cause.kind == "card":
        return shooter(wrong) is None
    return shooter(wrong) != 0 and (cause.kind != "game" or 0 not in standings(wrong).winners)


def _shows(wrong: Deal, right: Deal, cause: Cause) -> bool:
    if cause.kind == "your moon":
        return shooter(right) == 0
    if cause.kind == "their moon":
        return shooter(right) is None
    if cause.kind == "game":
        return standings(wrong).winners != standings(right).winners or not standings(wrong).winners
    if cause.for_the_bonus:
        return wrong.tally().bonus != right.tally().bonus == 0
    blamed = not cause.culprit or won_with(wrong, cause.culprit) > won_with(right, cause.culprit)
    return shooter(right) is None and blamed


def _harm(deal: Deal) -> float:
    """How badly the hand went for the learner: against the table, or in a game, its leader."""
    if not any(deal.totals):
        return scores(deal)[0] - fmean(scores(deal))
    after = standings(deal)
    result = 0 if not after.winners else -GAME_POINTS if 0 in after.winners else GAME_POINTS
    return after.totals[0] - min(after.totals[1:]) + result


def _clarity(view: View, wrong: Deal, right: Deal, cause: Cause, theme: str | None) -> float:
    """A good example costs plenty, soon, and in the way that the words say."""
    loss = min(_harm(wrong) - _harm(right), 8)
    decided = standings(wrong).winners != standings(right).winners
    if cause.kind == "game" or (theme == "score" and any(view.totals)):
        return loss if decided else loss - 8
    if cause.kind != "card" or not cause.culprit:
        return loss
    won = won_with(wrong, cause.culprit)
    astray = (won >= 13) != cause.by_the_queen or 2 * won < scores(wrong)[0] - scores(right)[0]
    played = next(
        (n for n, trick in enumerate(wrong.view(0).tricks) if cause.culprit in trick.cards), 13
    )
    return loss + 2 - 8 * astray - (played - len(view.tricks)) / (2 if view.play else 4)
