"""A score sheet and the hand being entered, in words and figures."""

from collections.abc import Iterable

from ...coach.phrases import counted, listed
from ...game import QUEEN, HeartsError
from ...game.sheet import Entry, ScoreSheet
from ...progress import Saved
from ..shared.house_rules import MENUS
from .contract import (
    Briefing,
    EntryForm,
    Game,
    Listing,
    Moon,
    MoonWay,
    Place,
    PlayerEntry,
    PrizeEntry,
    Score,
    Way,
)
from .draft import HEARTS, Draft
from .setup import HALVING

_WAYS: tuple[Way, ...] = ("others", "shooter")
_PASSES = {
    "left": "Pass three cards to the left.",
    "right": "Pass three cards to the right.",
    "across": "Pass three cards across.",
    "hold": "Nobody passes this hand.",
}


def show_game(sheet: ScoreSheet) -> Game:
    played = zip(sheet.entries, sheet.scores, sheet.halvings, sheet.standings[1:], strict=True)
    return Game(
        names=list(sheet.names),
        rules=f"{sheet.rules} {HALVING}." if sheet.halve_on_target else str(sheet.rules),
        target=sheet.rules.target,
        hands=[
            [
                Score(points, after.totals[seat], seat == entry.tally.shooter, bool(dropped[seat]))
                for seat, points in enumerate(scores)
            ]
            for entry, scores, dropped, after in played
        ],
        ranking=[Place(*rank, rank[1] in sheet.winners) for rank in sheet.ranking],
        verdict=_verdict(sheet),
    )


def show_entry(form: str, before: ScoreSheet, draft: Draft, is_correction: bool) -> EntryForm:
    """`before` has the hands before this one."""
    hearts, number = draft.hearts(len(before.names)), len(before.entries) + 1
    left, bonus = HEARTS - sum(hearts), before.rules.bonus
    return EntryForm(
        form=form,
        title=f"Correct hand {number}" if is_correction else f"Hand {number}",
        briefing=None if is_correction else _briefing(before),
        players=[
            PlayerEntry(
                name=name,
                hearts=str(hearts[seat]) if (typed := draft.typed[seat]) is None else typed,
                is_entered=typed is not None,
                rest=draft.rest_for(seat) if draft.rest_for(seat) > hearts[seat] else None,
            )
            for seat, name in enumerate(before.names)
        ],
        prizes=[
            PrizeEntry("queen", QUEEN.code, draft.takers.get("queen")),
            *([PrizeEntry("bonus", bonus.code, draft.takers.get("bonus"))] if bonus else []),
        ],
        left=left,
        status=f"{counted(left, 'heart')} left"
        if left > 0
        else f"{-left} too many"
        if left
        else "All placed",
        rest_label="All 13" if left == HEARTS else "The rest",
        moon=_moon(before, draft),
    )


def show_listing(saved: Saved, sheet: ScoreSheet | None, is_open: bool = False) -> Listing:
    if sheet is None:
        return Listing(saved.id, saved.at, "A damaged game", "It cannot be read", is_open)
    about = f"{counted(len(sheet.entries), 'hand')} · {_verdict(sheet) or 'Unfinished'}"
    return Listing(saved.id, saved.at, _named(sheet.names), about, is_open)


def _briefing(sheet: ScoreSheet) -> Briefing:
    before = [
        sheet.standings[-1].target_reached and "The lowest score is tied, so play on. ",
        sheet.removed and f"Take the {listed(sheet.removed)} out of the deck. ",
    ]
    spare = "card lies face down and goes" if sheet.face_down == 1 else "cards lie face down and go"
    to_each_other = len(sheet.names) == 2 and sheet.passing != "hold"
    return Briefing(
        before="".join(each for each in before if isinstance(each, str)),
        dealer=sheet.dealer,
        deals=f"deals {sheet.cards_each} cards each.",
        passing="Pass three cards to each other." if to_each_other else _PASSES[sheet.passing],
        after=f"{sheet.face_down} {spare} to whoever wins the {sheet.spare_cards}."
        if sheet.face_down
        else "",
    )


def _moon(before: ScoreSheet, draft: Draft) -> Moon | None:
    """If the hand so far is a moon: who shot it, and each way that it may be scored."""
    try:
        tally, suggested = draft.entry(before, None)
    except HeartsError:
        return None  # still being entered
    if tally.shooter is None:
        return None
    ways = []
    for moon in (way for way in _WAYS if before.rules.moon in (way, "choice")):
        after = before.with_entries([*before.entries, Entry(tally, moon)])
        words = MENUS["moon"][1][moon] + " (suggested)" * (moon == suggested)
        ending = _verdict(after) and f"The game ends: {_verdict(after)}."
        ways.append(MoonWay(moon, words, list(after.totals), ending))
    chosen = next(way.moon for way in ways if (draft.moon or suggested) in (way.moon, None))
    return Moon(before.names[tally.shooter], ways, chosen)


def _verdict(sheet: ScoreSheet) -> str:
    if not sheet.winners:
        return ""
    return f"{_named(sheet.winners)} {'share the win' if sheet.winners[1:] else 'wins'}"


def _named(names: Iterable[str]) -> str:
    """Each name is isolated, so that one written right to left cannot reorder the rest."""
    return listed([f"\u2068{name}\u2069" for name in names])
