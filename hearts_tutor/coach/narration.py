"""Tells an imagined hand, trick by trick."""

from dataclasses import dataclass

from ..game import NAMES, QUEEN, Card, Cards, Deal, Standings, Trick, View
from .causes import Cause
from .clauses import the
from .phrases import does, points, sentences, tell_trick

INTRO = "Suppose the hidden cards lie like this, and everyone plays well from here."


@dataclass(frozen=True)
class Frame:
    deal: Deal
    trick: Trick | None
    caption: str
    telling: bool = False  # this is where the cause happens, or is averted


@dataclass(frozen=True)
class Line:
    title: str
    cards: tuple[Card, ...]
    outcome: str
    frames: tuple[Frame, ...]
    end: Deal  # played on until the scores are settled


def scores(deal: Deal) -> tuple[int, ...]:
    return deal.tally().scores(deal.rules, deal.totals)


def shooter(deal: Deal) -> int | None:
    return deal.tally().shooter


def standings(deal: Deal) -> Standings:
    return Standings(deal.totals, deal.rules).after(scores(deal))


def won_with(deal: Deal, card: Card) -> int:
    """The points in the trick that seat 0 won with this card."""
    return sum(t.points for t in deal.view(0).tricks if t.winner == 0 and t.best == card)


def tell_lines(
    view: View, cause: Cause, worse: tuple[Cards, Deal], better: tuple[Cards, Deal]
) -> tuple[str, tuple[Line, Line]]:
    """The summary of an example, and its two lines."""
    ends = worse[1], better[1]
    of_the_game = cause.kind == "game" or standings(ends[0]).winners != standings(ends[1]).winners
    wrong, right = (_outcome(end, of_the_game) for end in ends)
    move = "card" if view.play else "pass"
    won = (
        won_with(ends[0], cause.culprit) if cause.culprit and cause.culprit not in better[0] else 0
    )
    harm = f"Your {cause.culprit} wins {points(won)}, and by" if won else "By"
    summary = f"{harm} the end of the hand {wrong}. After a better {move}, {right}."
    titles = f"After {the(worse[0])}", f"After Sharp's {the(better[0]).removeprefix('the ')}"
    first, second = (
        Line(
            title,
            tuple(cards),
            sentences(f"{told}."),
            _frames(view, end, cause, end is ends[0]),
            end,
        )
        for title, (cards, end), told in zip(titles, (worse, better), (wrong, right), strict=True)
    )
    return summary, (first, second)


def _frames(view: View, end: Deal, cause: Cause, worse: bool) -> tuple[Frame, ...]:
    """From just after the choice until the trick that tells."""
    states = [*(state for state, _ in end.history() if state.record), end]  # by cards played
    first, tricks = len(view.played) + 1 if view.play else 0, end.view(0).tricks
    last, moral = _telling_trick(tricks, len(view.tricks), end, cause, worse)
    frames = []
    if first % 4 or not first:
        seen = states[first].view(0)
        passed = (
            f"The passes are made, and {NAMES[seen.giver or 0]} gives you {the(seen.received)}."
            if not first
            else ""
        )
        frames.append(
            Frame(
                states[first], seen.trick or None, passed or f"You play the {seen.trick.cards[-1]}."
            )
        )
    for number in range(len(view.tricks), last + 1):
        caption = sentences(tell_trick(tricks[number]), number == last and moral)
        frames.append(Frame(states[4 * number + 4], tricks[number], caption, number == last))
    return tuple(frames)


def _telling_trick(
    tricks: tuple[Trick, ...], start: int, end: Deal, cause: Cause, worse: bool
) -> tuple[int, str]:
    ahead, final = list(enumerate(tricks))[start:], len(tricks) - 1
    if (moon := shooter(end)) is not None:
        return final, "That is every point: a moon." if moon else "That is every point: your moon."
    if cause.kind in ("your moon", "their moon"):
        takers = {trick.winner for trick in tricks[:start] if trick.points}
        takers |= {0} if cause.kind == "your moon" else set()
        for number, trick in ahead:
            takers |= {trick.winner} if trick.points else set()
            if len(takers) > 1:
                return number, "That ends your moon." if worse else "Now nobody can shoot."
    for number, trick in ahead:
        if (culprit := cause.culprit) and culprit in trick.cards and dict(trick)[0] == culprit:
            if not won_with(end, culprit):
                return number, f"Your {culprit} goes, and costs you nothing."
            if worse:
                caught = (
                    "catches the Q♠"
                    if QUEEN in trick.cards and culprit != QUEEN
                    else "does the damage"
                )
                return number, f"This is where your {culprit} {caught}."
            return number, f"Your {culprit} costs you less this way."
    if cause.kind == "card" and worse:
        return max(ahead, key=lambda pair: pair[1].points * (pair[1].winner == 0))[0], ""
    return final, ""


def _outcome(deal: Deal, of_the_game: bool) -> str:
    moon, mine = shooter(deal), scores(deal)[0]
    told = f"you score {points(mine)}" if mine else "you score nothing"
    if moon == 0:
        told = "you shoot the moon"
    elif moon is not None:
        told = f"{NAMES[moon]} shoots the moon, so {told}"
    if not of_the_game:
        return told
    after = standings(deal)
    if after.winners:
        winner = min(after.winners)
        return f"{told}, and {NAMES[winner] if winner else 'you'} {does(winner, 'win')} the game"
    own, *others = after.totals
    return f"{told}, and the game goes on with you on {own} and your lowest rival on {min(others)}"
