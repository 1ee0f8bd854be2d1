"""House rules, the seats and the cycle of passes."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from .cards import Card
from .drawn import Drawn
from .errors import HeartsError

MoonRule: TypeAlias = Literal["others", "shooter", "choice"]
Passing: TypeAlias = Literal["left", "right", "across", "hold"]
Phase: TypeAlias = Literal["passing", "playing", "over"]

SEATS = range(4)
NAMES = ("You", "Hazel", "Bertie", "Mabel")
PASS_OFFSET: dict[Passing, int] = {"left": 1, "right": 3, "across": 2, "hold": 0}
MAX_TARGET = 1000


def one_of(what: str, given: object, choices: tuple[str, ...]) -> str:
    """The choice meant by `given`, in any letter case."""
    if (choice := str(given).strip().lower()) not in choices:
        raise HeartsError(f"{what} must be one of {', '.join(choices)}, not {given!r:.40}.")
    return choice


def read_passing(passing: str) -> Passing:
    return next(way for way in PASS_OFFSET if way == one_of("The pass", passing, (*PASS_OFFSET,)))


def passing_for(hands_played: int, players: int = 4) -> Passing:
    """Which way the next hand's pass goes. With two players, "across" is to the other."""
    ways = [way for way in PASS_OFFSET if way != "across" or players % 2 == 0]
    return "across" if players == 2 else ways[hands_played % len(ways)]


@dataclass(frozen=True, slots=True)
class Rules(Drawn):
    """The house rules. `bonus_card` may be given as any text for the J♦ or 10♦."""

    moon: MoonRule = "others"
    points_on_first_trick: bool = False
    queen_breaks_hearts: bool = False
    bonus_card: Card | str | None = None
    target: int = 100
    share_win: bool = False

    def __post_init__(self) -> None:
        moon = one_of("The moon rule", self.moon, ("others", "shooter", "choice"))
        object.__setattr__(self, "moon", moon)
        if self.bonus_card is not None:
            card = Card(self.bonus_card)
            if card.code not in ("JD", "TD"):
                raise HeartsError(f"The bonus card can be the J♦ or the 10♦, not the {card}.")
            object.__setattr__(self, "bonus_card", card.code)
        if type(self.target) is not int or not 0 < self.target <= MAX_TARGET:
            raise HeartsError(
                f"The target must be a whole number from 1 to {MAX_TARGET:,}, "
                f"not {self.target!r:.40}."
            )
        for switch in ("points_on_first_trick", "queen_breaks_hearts", "share_win"):
            if not isinstance(value := getattr(self, switch), bool):
                raise HeartsError(f"{switch} must be True or False, not {value!r:.40}.")

    @property
    def bonus(self) -> Card | None:
        return _BONUS_CARDS.get(self.bonus_card)

    def __str__(self) -> str:
        moon = {
            "others": "A moon gives 26 to each other player.",
            "shooter": "A moon takes 26 off the shooter.",
            "choice": "The shooter chooses how a moon scores.",
        }
        sentences = [
            f"The game is to {self.target}.",
            moon[self.moon],
            self.points_on_first_trick and "Points may fall on the first trick.",
            self.queen_breaks_hearts and "The Q♠ breaks hearts.",
            self.bonus and f"The {self.bonus} takes 10 off your score.",
            self.share_win and "A tie shares the win.",
        ]
        return " ".join(sentence for sentence in sentences if isinstance(sentence, str))


_BONUS_CARDS: dict[object, Card] = {code: Card(code) for code in ("JD", "TD")}
STANDARD = Rules()
