"""The score card between hands, and the choice that a shooter may have to make."""

from ...coach.phrases import names
from ...game import NAMES, SEATS
from .contract import Moon, MoonWay, Result, ScoreRow, Sheet
from .round import Round

_MOONS: dict[Moon, str] = {"others": "Add 26 to the others", "shooter": "Take 26 off my score"}


def show_result(round: Round, plays_on: bool) -> Result:
    """`plays_on`: whether this table deals the game's next hand."""
    deal = round.deal
    if round.awaits_moon:
        suggested = deal.tally().suggested_moon(deal.rules, deal.totals)
        ways = [
            MoonWay(moon, label, moon == suggested, _sheet(round, moon))
            for moon, label in _MOONS.items()
        ]
        return Result("You shot the moon!", None, ways, "Choose how it scores.", None, False)
    standings = round.standings()
    winners = () if round.replay else standings.winners
    if round.replay:
        note = "A replay does not count towards the game."
    elif winners or not plays_on or round.theme not in (None, "score"):
        note = ""
    elif standings.target_reached:
        note = "The lowest score is tied, so the game goes on."
    else:
        note = f"The game ends when someone reaches {deal.rules.target}."
    return Result(
        title=_title(round, winners),
        sheet=_sheet(round, round.moon),
        ways=[],
        note=note,
        seed=None if round.seed is None else str(round.seed),
        game_over=bool(winners) and round.theme in (None, "score"),
    )


def _title(round: Round, winners: tuple[int, ...]) -> str:
    if len(winners) > 1:
        return f"{names(winners)} share the win"
    if winners:
        return "You win the game!" if winners == (0,) else f"{names(winners)} wins the game"
    shooter = round.deal.tally().shooter
    return "The scores" if shooter is None else f"{NAMES[shooter]} shot the moon!"


def _sheet(round: Round, moon: str | None) -> Sheet:
    tally, scores, standings = round.deal.tally(), round.deal.scores(moon), round.standings(moon)
    totals, ranked = standings.totals, bool(standings.winners) and not round.replay
    rows = [
        ScoreRow(
            name=NAMES[seat],
            you=seat == 0,
            place=1 + sum(total < totals[seat] for total in totals) if ranked else None,
            hearts=tally.hearts[seat],
            queen=seat == tally.queen,
            bonus=seat == tally.bonus,
            points=scores[seat],
            total=totals[seat],
        )
        for seat in (sorted(SEATS, key=totals.__getitem__) if ranked else SEATS)
    ]
    bonus = round.deal.rules.bonus
    return Sheet(rows, str(bonus) if bonus else None)
