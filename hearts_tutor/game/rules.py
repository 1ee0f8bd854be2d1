"""House rules, the seats and the cycle of passes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

from .cards import Card
from .drawn import Drawn
from .errors import HeartsError
from .text import whole_number

type MoonRule = Literal["others", "shooter", "choice"]
type Passing = Literal["left", "right", "across", "hold"]
type Phase = Literal["passing", "playing", "over"]

SEATS = range(4)
NAMES = ("You", "Hazel", "Bertie", "Mabel")
PASS_OFFSET: dict[Passing, int] = {"left": 1, "right": 3, "across": 2, "hold": 0}
MAX_TARGET = 1000

USUAL_PASSES = "left right across hold"
PASS_CYCLES = {  # those that forms offer
    USUAL_PASSES: "Left, right, across, hold",
    "left across right hold": "Left, across, right, hold",
    "left right across": "Left, right, across",
    "left right": "Left, right",
    "left": "Always left",
    "right": "Always right",
    "hold": "No passing",
}
SWITCHES = {
    "points_on_first_trick": "Points may fall on the first trick",
    "queen_breaks_hearts": "The Q♠ breaks hearts",
    "heart_instead_of_queen": "A heart may be led when only hearts and the Q♠ are left",
    "share_win": "A tie shares the win",
}
_NO_PASS = re.compile(r"\b(no[ -]?pass(ing|es)?|none|(keep(er)?|hold)( hand)?)\b")
_FILLER = re.compile(r"\b(pass|passing|to|on|the|my|straight|then|and)\b")


def one_of(what: str, given: object, choices: tuple[str, ...]) -> str:
    """The choice meant by `given`, in any letter case."""
    if (choice := str(given).strip().lower()) not in choices:
        raise HeartsError(f"{what} must be one of {', '.join(choices)}, not {given!r:.40}.")
    return choice


def _ways(text: str) -> list[str]:
    return re.findall(r"\w+", _FILLER.sub("", _NO_PASS.sub("hold", text[:200].lower())))


def read_passing(passing: str) -> Passing:
    """A direction as players say it: "Left", "to the left", "keeper", "no pass"."""
    for way in PASS_OFFSET:
        if passing == way or _ways(str(passing)) == [way]:
            return way
    raise HeartsError(f"The pass must be one of {', '.join(PASS_OFFSET)}, not {passing!r:.40}.")


def _read_cycle(passes: object) -> str:
    ways = _ways(str(passes))  # a list of ways reads just as well
    if not ways or len(set(ways) & set(PASS_OFFSET)) != len(ways):
        raise HeartsError(
            "The passes must be “none”, or some of left, right, across and hold, each once, "
            f"not {passes!r:.60}."
        )
    return " ".join(ways)


@dataclass(frozen=True, slots=True)
class Rules(Drawn):
    """The house rules. `bonus_card` and `passes` may be given in any spelling."""

    moon: MoonRule = "others"
    points_on_first_trick: bool = False
    queen_breaks_hearts: bool = False
    bonus_card: Card | str | None = None
    target: int = 100
    share_win: bool = False
    passes: str = USUAL_PASSES
    heart_instead_of_queen: bool = False

    def __post_init__(self) -> None:
        moon = one_of("The moon rule", self.moon, ("others", "shooter", "choice"))
        object.__setattr__(self, "moon", moon)
        if self.passes != USUAL_PASSES:
            object.__setattr__(self, "passes", _read_cycle(self.passes))
        if str(self.bonus_card).strip().lower() in ("", "none"):
            object.__setattr__(self, "bonus_card", None)
        elif self.bonus_card is not None:
            card = Card(self.bonus_card)
            if card.code not in ("JD", "TD"):
                raise HeartsError(f"The bonus card can be the J♦ or the 10♦, not the {card}.")
            object.__setattr__(self, "bonus_card", card.code)
        if not 0 < (target := whole_number(self.target) or 0) <= MAX_TARGET:
            raise HeartsError(
                f"The target must be a whole number from 1 to {MAX_TARGET:,}, "
                f"not {self.target!r:.40}."
            )
        object.__setattr__(self, "target", target)
        for switch in SWITCHES:
            if not isinstance(value := getattr(self, switch), bool):
                raise HeartsError(f"{switch} must be True or False, not {value!r:.40}.")

    @property
    def bonus(self) -> Card | None:
        return _BONUS_CARDS.get(self.bonus_card)

    @property
    def cycle(self) -> tuple[Passing, ...]:
        return tuple(map(read_passing, self.passes.split()))

    @property
    def of_play(self) -> tuple[bool, bool, bool]:
        """The last arguments of `masks.allowed` and `masks.ruled_out`."""
        return self.points_on_first_trick, self.queen_breaks_hearts, self.heart_instead_of_queen

    @property
    def unusual(self) -> list[str]:
        """A sentence for each rule that is not the standard one."""
        return [sentence for sentence in self._sentences() if sentence not in STANDARD._sentences()]

    def __str__(self) -> str:
        return " ".join(self._sentences())

    def _sentences(self) -> list[str]:
        moon = {
            "others": "A moon gives 26 to each other player.",
            "shooter": "A moon takes 26 off the shooter.",
            "choice": "The shooter chooses how a moon scores.",
        }
        passes = (
            "Nobody passes." if self.passes == "hold" else f"Passes go {', '.join(self.cycle)}."
        )
        sentences = [
            f"The game is to {self.target}.",
            moon[self.moon],
            self.passes != USUAL_PASSES and passes,
            self.bonus and f"The {self.bonus} takes 10 off your score.",
            *(f"{words}." for switch, words in SWITCHES.items() if getattr(self, switch)),
        ]
        return [sentence for sentence in sentences if isinstance(sentence, str)]


_BONUS_CARDS: dict[object, Card] = {code: Card(code) for code in ("JD", "TD")}
STANDARD = Rules()


def read_rules(rules: Rules | Mapping[str, Any]) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, Mapping):
        raise HeartsError(f"The rules must be a Rules(...), not {rules!r:.40}.")
    known = [field.name for field in fields(Rules)]
    if unknown := [name for name in rules if name not in known]:
        raise HeartsError(f"There is no rule {unknown[0]!r:.40}. There are: {', '.join(known)}.")
    return Rules(**rules)


def passing_for(hands_played: int, players: int = 4, rules: Rules = STANDARD) -> Passing:
    """Which way the next hand's pass goes. With two players, "across" is to the other."""
    if players == 2 and rules.passes != "hold":
        return "across"
    ways: list[Passing] = [way for way in rules.cycle if way != "across" or players % 2 == 0]
    return ways[hands_played % len(ways)] if ways else "left"
