"""The score of a game played with real cards."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from numbers import Integral
from operator import sub
from typing import Any, NamedTuple

from .cards import NO_CARDS, Cards
from .drawn import Drawn
from .errors import HeartsError
from .rules import STANDARD, Passing, Rules, one_of, passing_for, read_rules
from .scoring import Standings, Tally, add_scores
from .text import as_cell, csv_text, listed_numbers, name_key, tidy_name, whole_number

MIN_PLAYERS, MAX_PLAYERS = 2, 7
MAX_NAME = 40
MAX_HANDS = 300
SPARE_CARDS = ("last trick", "first trick", "removed")
_REMOVED_FIRST = ("2D", "3C", "3D", "4C")  # the 2♣ still opens, and the queen keeps her guards

type Taker = int | str | None  # a player's place in the list, or their name
type Hearts = Iterable[int] | Mapping[str, int] | str


class Entry(NamedTuple):
    """One hand as it was entered. `moon` is the shooter's choice, where there was one."""

    tally: Tally
    moon: str | None = None


@dataclass(frozen=True)
class ScoreSheet(Drawn):
    """Two to seven players, named clockwise from the first dealer. A change returns a new sheet."""

    names: tuple[str, ...]
    rules: Rules
    halve_on_target: bool
    spare_cards: str
    entries: tuple[Entry, ...]

    def __init__(
        self,
        names: Iterable[str],
        rules: Rules | Mapping[str, Any] = STANDARD,
        halve_on_target: bool = False,
        spare_cards: str = "last trick",
    ) -> None:
        if not isinstance(halve_on_target, bool):
            raise HeartsError(
                f"halve_on_target must be True or False, not {halve_on_target!r:.40}."
            )
        vars(self).update(
            names=_read_names(names),
            rules=read_rules(rules),
            halve_on_target=halve_on_target,
            spare_cards=one_of("The rule for spare cards", spare_cards, SPARE_CARDS),
            entries=(),
        )

    def add_hand(
        self, hearts: Hearts, queen: Taker, bonus: Taker = None, moon: str | None = None
    ) -> ScoreSheet:
        """Score one more hand. `moon` is the shooter's choice, or None for the suggested one."""
        if self.winners:
            raise HeartsError("The game is over. Correct or remove a hand, or start a rematch.")
        return self.with_entries([*self.entries, self.entry(hearts, queen, bonus, moon)])

    def correct_hand(
        self, at: int, hearts: Hearts, queen: Taker, bonus: Taker = None, moon: str | None = None
    ) -> ScoreSheet:
        """Enter hand `at`, counted from 0, afresh. Every later hand still counts."""
        entries = list(self.entries)
        entries[at] = self.before(at).entry(hearts, queen, bonus, moon)
        return self.with_entries(entries)

    def remove_hand(self, at: int) -> ScoreSheet:
        return self.with_entries([*self.before(at).entries, *self.entries[at + 1 :]])

    def before(self, at: int) -> ScoreSheet:
        """The sheet as it stood before hand `at`."""
        if not _is_whole(at) or at not in range(len(self.entries)):
            raise HeartsError(f"There is no hand at place {at!r:.20}, counting from 0.")
        return self.with_entries(self.entries[:at])

    def with_entries(self, entries: Iterable[Entry]) -> ScoreSheet:
        """The same players and rules, with these hands, each made by `entry`."""
        sheet = object.__new__(ScoreSheet)
        vars(sheet).update({name: vars(self)[name] for name in self.__dataclass_fields__})
        vars(sheet)["entries"] = tuple(entries)
        if len(sheet.entries) > MAX_HANDS:
            raise HeartsError(f"A sheet holds {MAX_HANDS} hands at most.")
        return sheet

    def entry(
        self, hearts: Hearts, queen: Taker, bonus: Taker = None, moon: str | None = None
    ) -> Entry:
        """A hand that could come next, checked. The error names all that is missing."""
        counts, card = self._counts(hearts), self.rules.bonus
        if bonus is not None and not card:
            raise HeartsError("These rules have no bonus card, so nobody can take it.")
        gap = 13 - sum(counts)
        faults = [
            gap > 0 and f"The hearts add up to {sum(counts)}, not 13: {gap} still to place.",
            gap < 0 and f"The hearts add up to {sum(counts)}, not 13: {-gap} too many.",
            queen is None and "Say who took the Q♠.",
            card and bonus is None and f"Say who took the {card}.",
        ]
        if any(faults):
            raise HeartsError(" ".join(fault for fault in faults if isinstance(fault, str)))
        tally = Tally(counts, self._player(queen), self._player(bonus) if card else None)
        tally.scores(self.rules, self.totals, moon)  # refuses a choice that the rules do not give
        if tally.shooter is None or self.rules.moon != "choice":
            return Entry(tally)
        # The choice is fixed now, so that correcting an earlier hand cannot change it.
        moon = moon or tally.suggested_moon(self.rules, self.totals, self.halve_on_target)
        return Entry(tally, one_of("The shooter's choice", moon, ("others", "shooter")))

    @cached_property
    def scores(self) -> tuple[tuple[int, ...], ...]:
        """Each hand's points."""
        level = (0,) * len(self.names)  # totals only bear on a choice that is not yet made
        return tuple(tally.scores(self.rules, level, moon) for tally, moon in self.entries)

    @cached_property
    def standings(self) -> tuple[Standings, ...]:
        """At the start, and after each hand."""
        found = [Standings((0,) * len(self.names), self.rules, halving=self.halve_on_target)]
        for scores in self.scores:
            found.append(found[-1].after(scores))
        return tuple(found)

    @cached_property
    def halvings(self) -> tuple[tuple[int, ...], ...]:
        """For each hand, what each player dropped by landing on the target: 0, or less."""
        return tuple(
            tuple(map(sub, after.totals, add_scores(before.totals, scores), strict=True))
            for scores, (before, after) in zip(self.scores, pairwise(self.standings), strict=True)
        )

    @property
    def totals(self) -> tuple[int, ...]:
        return self.standings[-1].totals

    @property
    def winners(self) -> tuple[str, ...]:
        """Their names: none until the game ends."""
        return tuple(self.names[player] for player in self.standings[-1].winners)

    @property
    def ranking(self) -> tuple[tuple[int, str, int], ...]:
        """Each place, name and total, lowest first. Equal totals share a place."""
        order = sorted(self.totals)
        players = sorted(zip(self.names, self.totals, strict=True), key=lambda pair: pair[1])
        return tuple((order.index(total) + 1, name, total) for name, total in players)

    @property
    def dealer(self) -> str:
        return self.names[len(self.entries) % len(self.names)]

    @property
    def passing(self) -> Passing:
        return passing_for(len(self.entries), len(self.names), self.rules)

    @property
    def cards_each(self) -> int:
        return 52 // len(self.names)

    @property
    def face_down(self) -> int:
        """The cards left over, which go to whoever wins the first or the last trick."""
        return 52 % len(self.names) - len(self.removed)

    @property
    def removed(self) -> Cards:
        """The cards to take out of the deck, so that it divides evenly."""
        spare = _REMOVED_FIRST[: 52 % len(self.names)]
        return Cards(spare) if self.spare_cards == "removed" else NO_CARDS

    def to_csv(self) -> str:
        return csv_text([["Hand", *map(as_cell, self.names)], *self.rows()])

    def rows(self) -> list[list[object]]:
        hands: list[list[object]] = []
        for at, (scores, dropped) in enumerate(zip(self.scores, self.halvings, strict=True), 1):
            hands.append([at, *scores])
            if any(dropped):
                hands.append(["Halved", *dropped])
        return [*hands, ["Total", *self.totals]]

    def _player(self, taker: Taker) -> int:
        keys = list(map(name_key, self.names))
        if isinstance(taker, str) and name_key(taker) in keys:
            return keys.index(name_key(taker))
        if _is_whole(taker) and taker in range(len(keys)):
            return int(taker or 0)
        raise HeartsError(
            f"{taker!r:.50} is not a player. Give a number from 0 to {len(keys) - 1}, "
            f"or one of these names: {', '.join(self.names)}."
        )

    def _counts(self, hearts: Hearts) -> tuple[int, ...]:
        players = len(self.names)
        if isinstance(hearts, Mapping):
            taken = {self._player(name): count for name, count in hearts.items()}
            if len(taken) < len(hearts):
                raise HeartsError("One player's hearts are given twice.")
            hearts = [taken.get(player, 0) for player in range(players)]
        typed, counts = listed_numbers(hearts, players), []
        if len(typed) != players:
            raise HeartsError(f"Give {players} counts of hearts, one for each player, in order.")
        for name, given in zip(self.names, typed, strict=True):
            if (count := whole_number(given)) is None or not 0 <= count <= 13:
                raise HeartsError(
                    f"{name}’s hearts must be a whole number from 0 to 13, not {given!r:.20}."
                )
            counts.append(count)
        return tuple(counts)

    def __repr__(self) -> str:
        totals = ", ".join(f"{name} {total}" for _, name, total in self.ranking)
        return f"ScoreSheet({totals}; hands played: {len(self.entries)})"


def _is_whole(number: object) -> bool:
    return isinstance(number, Integral) and not isinstance(number, bool)


def _read_names(given: Iterable[str]) -> tuple[str, ...]:
    if isinstance(given, str | Set) or not isinstance(given, Iterable):
        raise HeartsError("Give the players as a list of names, such as ['Ann', 'Bo', 'Cy'].")
    typed = list(islice(given, MAX_PLAYERS + 1))
    if not MIN_PLAYERS <= len(typed) <= MAX_PLAYERS:
        raise HeartsError("A game needs from two to seven players.")
    names: dict[str, str] = {}
    for number, text in enumerate(typed, 1):
        if not isinstance(text, str):
            raise HeartsError(f"Player {number}’s name must be text, not {text!r:.40}.")
        name = tidy_name(text)
        if len(name) > MAX_NAME:
            raise HeartsError(f"Player {number}’s name is too long: {MAX_NAME} characters at most.")
        if not name_key(name):
            raise HeartsError(f"Player {number}’s name is empty.")
        if name_key(name) in names:
            raise HeartsError(f"Two players are called “{name}”. Add an initial to one of them.")
        names[name_key(name)] = name
    return tuple(names.values())
