"""What this hand is about: the aim, the cards in its way, and what has changed."""

from dataclasses import dataclass
from html import escape
from math import ceil

from ..bots.techniques.aims import Aim, aim, earlier_turns
from ..game import NAMES, OTHERS, QUEEN, Card, Cards, Suit, View
from ..judge import Judge
from .clauses import collecting, moon_chance, the
from .odds import ALL_BUT_CERTAIN, FAINT
from .phrases import names, sentences, some
from .scene import Scene, scene
from .standings import nearest_the_end, on_the_brink, race
from .troubles import exits_in_words, troubles_in_words

DANGER_LEGEND = (
    "Points that each card is expected to win if you play well, among good players. "
    "One that can go safely now shows none."
)


@dataclass(frozen=True)
class Outlook:
    aim: Aim
    dangers: tuple[tuple[Card, float], ...]  # what each card will win on Sharp's line, worst first
    title: str
    text: str
    change: str  # the start of `text`, if the aim is not what it was a turn ago

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return f"<p><b>{escape(self.title)}.</b> {escape(self.text)}</p>"


def plan(view: View, judge: Judge | None = None) -> Outlook:
    """The plan for the pass or a turn. It depends on the view alone."""
    s = scene(view, judge)
    won = {card: danger.points for card, danger in s.dangers(s.hinted).items()}
    dangers = tuple(sorted(won.items(), key=lambda pair: -pair[1]))
    change = change_of_aim(s)
    if view.play and view.play.settled(view.rules):
        parts = ["All the points have been taken."]
    elif sum(view.points) == 26:
        parts = [f"Only the {s.bonus} is left to play for."]
    elif s.aim == "shoot":
        parts = _to_shoot(s, change)
    elif s.aim == "stop":
        parts = _to_stop(s, change)
    elif s.aim == "win":
        parts = [_to_win(s), *troubles_in_words(s)]
    else:
        parts = [*troubles_in_words(s), exits_in_words(s)]
    text = sentences(*[part for part in (change, *parts) if part][:3])
    return Outlook(s.aim, dangers, _title(s), text, change)


def _title(s: Scene) -> str:
    if sum(s.view.points) == 26:
        return "No points left"
    return {
        "avoid": "Stay out of trouble",
        "shoot": "Shoot the moon",
        "stop": f"Stop {NAMES[s.collector or 0]}'s moon",
        "win": "Play for the game",
    }[s.aim]


def latest_plan(view: View, judge: Judge | None = None) -> Outlook | None:
    """The plan of this seat's latest turn, whoever is to play now."""
    turn = view if view.my_turn else next(earlier_turns(view), None)
    return plan(turn, judge) if turn else None


def danger_label(points: float) -> str:
    """For a chip on a card: nothing, if the card is harmless."""
    if abs(points) < 0.25:
        return ""
    return (f"{points:.1f}" if abs(points) < 2.95 else f"{points:.0f}").replace("-", "−")


def change_of_aim(s: Scene) -> str:
    before = next(earlier_turns(s.view), None)
    was = aim(before, s.judge) if before else s.aim
    if before is None or was == s.aim:
        return ""
    if was == "shoot":
        return moon_is_off(s, before)
    if s.aim == "shoot":
        if before.play is None:
            return f"With {the(s.view.received)} from {NAMES[s.view.giver or 0]}, a moon is on."
        if s.view.points[0]:
            return sentences(f"{collecting(s)}, and your cards are strong, so a moon is on.")
        fallen = [
            c
            for c in s.view.played - before.played - before.hand
            if c.rank > 11 and s.hand.below(c)
        ]
        if fallen:
            return f"With {the(fallen)} gone, your cards are strong enough, so a moon is on."
        return "Nobody has taken a point yet, and your cards are strong, so a moon is on."
    if s.aim == "stop":
        return sentences(f"{collecting(s)}, so the danger now is a moon.")
    scorers = [seat for seat, points in enumerate(s.view.points) if points]
    if len(scorers) > 1:
        who = names(scorers)
        return f"{who} have taken points, so nobody can shoot now."
    if sum(s.view.points) == 26:
        return f"{NAMES[scorers[0]]} has shot the moon."
    return f"{NAMES[scorers[0]]}'s moon looks unlikely now, so go back to avoiding points."


def moon_is_off(s: Scene, before: View) -> str:
    if spoiler := next((seat for seat in OTHERS if s.view.points[seat]), None):
        hearts = len(s.view.taken[spoiler].of(Suit.HEARTS))
        taken = "a heart" if hearts == 1 else some(hearts, "heart") if hearts else "the Q♠"
        return f"{NAMES[spoiler]} has taken {taken}, so your moon is off."
    if s.trick.points and not s.takers:
        return "You cannot win this trick, and it has points in it, so your moon is off."
    off = f"so your moon is {'all but ' * (s.price(s.hinted).own_moon >= FAINT)}off."
    if before.play is None:
        return f"The pass has not left you strong enough, {off}"
    if s.view.tricks and s.view.tricks[-1].winner:
        return f"You have lost the lead and may not get it back in time, {off}"
    return f"Too many of your cards can be beaten, {off}"


def _to_shoot(s: Scene, change: str) -> list[str]:
    kept = s.hand if s.view.play else s.hand - s.hinted
    weak = [card for suit in reversed(Suit) if (card := _first_loser(s, kept, suit))]
    chance = moon_chance(s)
    aim = f"Your chance is {chance}." if change else f"Go for every point: your chance is {chance}."
    if not weak:
        run = "keep the lead" if s.view.play and s.leading else "win the lead"
        return [aim, f"Your suits should run from the top, so {run} and play them out."]
    if s.price(s.hinted).own_moon >= ALL_BUT_CERTAIN and weak[0] not in s.hinted:
        return [aim, f"Play your winners first, and leave the {weak[0]} for last."]
    in_the_way = s.out.above(weak[0])
    blockers = (
        the(in_the_way)
        if len(in_the_way) < 4
        else f"{some(len(in_the_way), 'higher ' + weak[0].suit.singular)}"
    )
    obstacle = (
        f"In your way {'is' if len(in_the_way) == 1 else 'are'} {blockers}, over your {weak[0]}."
    )
    if weak[0] in s.hinted or (s.leading and weak[0] in s.equals(s.hinted[0])):
        cure = (
            "This is the moment to risk it."
            if s.may_win(weak[0])
            else "This is the moment to be rid of it."
        )
    elif weak[0].suit is Suit.HEARTS:
        cure = "Play hearts last, and hope that the others throw their high ones first."
    elif any(s.view.points) or s.view.hearts_broken:
        cure = (
            f"Keep the {weak[0]} for last, and hope that the others throw their {weak[0].suit} "
            "away."
        )
    else:
        cure = "Lose that trick early, before anybody can throw a heart on it."
    return [aim, obstacle, cure]


def _first_loser(s: Scene, kept: Cards, suit: Suit) -> Card | None:
    """The first card to be beaten if this suit is led from the top, and breaks fairly well."""
    mine, out = kept.of(suit)[::-1], s.out.of(suit)
    holders = max(1, 3 - len(s.view.void_seats(suit)))
    rounds = min(len(out), ceil(len(out) / holders) + 1)
    return next((card for card in mine[:rounds] if out.above(card)), None)


def _to_stop(s: Scene, change: str) -> list[str]:
    shooter = NAMES[s.collector or 0]
    warning = "" if change else f"{collecting(s)} and may be shooting the moon."
    tops = [
        card
        for card in s.tops(s.hand - QUEEN)
        if s.out.below(card) and len(s.out.above(card)) <= len(s.hand.below(card))
    ]
    spent = s.hinted if not s.may_win(s.hinted[0]) else ()
    if tops and all(card in spent for card in tops):
        return [warning, f"Once the {tops[0]} has gone, you must hope that somebody else stops it."]
    if tops:
        stopper = max(Cards(tops) - spent, key=lambda c: (c.suit is Suit.HEARTS, s.height(c)))
        guards = "it and its guards" if s.out.above(stopper) else "it"
        way = f"Your best stopper is the {stopper}: keep {guards} for a trick with a point in it."
    elif s.hand.of(Suit.HEARTS):
        way = f"You have no good stopper, so try to throw a heart to anybody but {shooter}."
    elif not any(s.out.below(card) or s.may_win(card) for card in s.hand):
        return [
            warning,
            "You have no card that can go over another, so somebody else must stop it.",
        ]
    else:
        way = "You have no good stopper, so take any trick with a point in it that you can."
    return [warning, way, "A point or two is cheap against 26."]


def _to_win(s: Scene) -> str:
    brink, lowest = nearest_the_end(s), s.standing[0] < s.standing[s.rival]
    if s.standing[brink] >= s.view.rules.target:
        course = "take no more points" if lowest else f"aim every point at {NAMES[s.rival]}"
        return f"This should be the last hand, and {race(s)}, so {course}."
    if s.standing[0] == s.standing[brink]:
        course = "above all take no points"
    elif lowest:
        course = f"keep clean and give {NAMES[brink]} the points that end it"
    elif s.standing[brink] == s.standing[s.rival]:
        course = "give the others points"
    else:
        course = f"aim points at {NAMES[s.rival]} and spare {NAMES[brink]}"
    return f"{on_the_brink(s)}, and {race(s)}, so {course}."
