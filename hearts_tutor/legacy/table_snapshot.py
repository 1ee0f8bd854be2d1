"""What the table's page is told. While a hand is in play, it all comes from the learner's view."""

import msgspec

from ..activities.table import Help, Sitting
from ..activities.table_round import Round
from ..course.themed import DEAL_THEMES
from ..game import NAMES, SEATS, Suit, Trick, View
from ..game.codes import share_code
from .base import Snapshot
from .felt import codes, felt_snapshot, knowledge_snapshot, trick_snapshot


def table_snapshot(sitting: Sitting) -> Snapshot:
    round, view, costs = sitting.round, sitting.view, sitting.costs()
    felt = felt_snapshot(view, round.deal.hands if round.open_handed else None)
    last = view.tricks[-1] if view.tricks else None
    return {
        "hand": f"{round.game} {round.number} {round.replay}",
        "cardsPlayed": len(view.played),
        "phase": view.phase,
        "heading": _heading(round),
        "friends": friends(sitting),
        "felt": felt,
        "last": last and {**trick_snapshot(last), "outcome": _outcome(last)},
        "passTo": view.receiver and {"name": NAMES[view.receiver], "way": view.passing},
        "prompt": _prompt(view),
        "recap": _recap(view),
        "news": _news(view),
        "help": _help(sitting.help),
        "costs": costs and {card.code: cost for card, cost in costs.items()},
        "knowledge": knowledge_snapshot(view),
        "rules": str(view.rules),
        "result": _result(round) if view.phase == "over" else None,
        "settings": msgspec.to_builtins(sitting.settings),
        "friendToPlay": sitting.friend_to_play,
        "canUndo": sitting.can_undo,
        "canFinish": sitting.can_finish,
        "canResume": sitting.shelved is not None,
        "code": share_code(round.deal),
    }


def friends(sitting: Sitting) -> str:
    levels = [level.title() for level in sitting.levels]
    return f"{levels[0]} friends" if len(set(levels)) == 1 else ", ".join(levels)


def _heading(round: Round) -> str:
    if round.replay:
        return "The same deal again"
    return DEAL_THEMES.get(round.theme or "", f"Hand {round.number}")


def _prompt(view: View) -> str:
    """What the learner is to do now."""
    if view.phase == "over":
        return "The hand is over."
    if view.phase == "passing":
        return f"Pick three cards to pass to {NAMES[view.receiver or 0]}."
    if not view.my_turn:
        return f"{NAMES[view.trick.turn]} is to play."
    if not view.played:
        return "Your lead: open with the 2♣."
    if not view.trick:
        barred = view.hand.of(Suit.HEARTS) - view.legal_cards
        return "Your lead: anything but a heart." if barred else "Your lead: any card you like."
    suit = view.trick.suit
    if view.hand.of(suit):
        return f"Your turn: play a {suit.singular}."
    choice = "any card" if view.legal_cards == view.hand else "any card that scores no points"
    return f"Your turn. You have no {suit}, so play {choice}."


def _recap(view: View) -> str:
    """What has just happened, where the felt alone may not show it."""
    if view.phase != "playing":
        return ""
    if len(view.hand) == 13:
        giver = view.giver and NAMES[view.giver]
        return f"{giver} passed you {view.received}." if giver else "Nobody passes in this hand."
    return _outcome(view.tricks[-1]) if view.tricks else ""


def _outcome(trick: Trick) -> str:
    points = f"{trick.points or 'no'} point{'s' * (trick.points != 1)}"
    return f"{NAMES[trick.winner]} took the last trick, with {points}."


def _news(view: View) -> str:
    """The latest play, for a screen reader."""
    if not view.played:
        return ""
    trick = view.trick or view.tricks[-1]
    seat, card = list(trick)[-1]
    news = f"{NAMES[seat]} played the {card.name}."
    return f"{news} {_outcome(trick)}" if len(trick) == 4 else news


def _help(help: Help) -> Snapshot:
    nudge, hint, contrast, warning = help.nudge, help.hint, help.contrast, help.warning
    return {
        "nudge": nudge and {"title": nudge.title, "text": nudge.nudge},
        "hint": hint and {"title": hint.title, "text": hint.reason, "cards": codes(hint.cards)},
        "contrast": contrast
        and {"text": contrast.reason, "cards": codes(contrast.cards), "cost": contrast.regret},
        "warning": warning
        and {"text": warning.drawback, "cards": codes(warning.cards), "cost": warning.regret},
    }


def _result(round: Round) -> Snapshot:
    deal, tally = round.deal, round.deal.tally()
    if round.awaits_moon:
        suggested = tally.suggested_moon(deal.rules, deal.totals)
        ways = [
            {"moon": moon, "suggested": moon == suggested, **_sheet(round, moon)}
            for moon in ("others", "shooter")
        ]
        return {"title": "You shot the moon!", "ways": ways}
    standings = round.standings()
    winners = () if round.replay else standings.winners
    if round.replay:
        note = "A replay does not count towards the game."
    elif standings.target_reached and not winners:
        note = "The lowest score is tied, so the game goes on."
    else:
        note = ""
    return {
        "title": _title(round, winners),
        "gameOver": bool(winners) and not round.theme,
        "verdict": round.verdict,
        "note": note,
        "seed": None if round.seed is None else str(round.seed),
        **_sheet(round, round.moon),
    }


def _title(round: Round, winners: tuple[int, ...]) -> str:
    names, shooter = [NAMES[seat] for seat in winners], round.deal.tally().shooter
    if len(names) > 1:
        return f"{', '.join(names[:-1])} and {names[-1]} share the win"
    if names:
        return "You win the game!" if winners == (0,) else f"{names[0]} wins the game"
    return "The scores" if shooter is None else f"{NAMES[shooter]} shot the moon!"


def _sheet(round: Round, moon: str | None) -> Snapshot:
    tally, scores, standings = round.deal.tally(), round.deal.scores(moon), round.standings(moon)
    totals, ranked = standings.totals, bool(standings.winners) and not round.replay
    rows = [
        {
            "name": NAMES[seat],
            "you": seat == 0,
            "place": 1 + sum(total < totals[seat] for total in totals) if ranked else None,
            "hearts": tally.hearts[seat],
            "queen": seat == tally.queen,
            "bonus": seat == tally.bonus,
            "points": scores[seat],
            "total": totals[seat],
        }
        for seat in (sorted(SEATS, key=totals.__getitem__) if ranked else SEATS)
    ]
    return {"rows": rows, "bonusCard": round.deal.rules.bonus_card}
