"""One hand at the table, with its place in a game."""

import random
import secrets
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Literal

import msgspec

from ..coach.review import review_hand
from ..course.themed import themed_deal
from ..game import Deal, HeartsError, Rules, Standings, View, passing_for
from ..game.codes import deal_from_code, to_code
from ..progress import new_id

Seed = int | str
SEEDS = 10**12
MAX_SEED_LENGTH = 40
_CYCLE = [passing_for(hands_played) for hands_played in range(4)]


@dataclass(frozen=True)
class Round:
    deal: Deal
    game: str = field(default_factory=new_id)
    number: int = 1
    seed: Seed | None = None
    seeded: bool = False  # the learner chose the game's seed, so each deal follows from the last
    theme: str | None = None
    open_handed: bool = False
    replay: bool = False
    target_reached: bool = False  # before this hand: the game is playing on to break a tie
    hinted: frozenset[int] = frozenset()  # the places in `deal.moves` at which there was help
    moon: str | None = None

    @cached_property
    def view(self) -> View:
        return self.deal.view(0)

    @property
    def awaits_moon(self) -> bool:
        """Whether the learner has shot the moon and has yet to say how it scores."""
        chooses = self.deal.phase == "over" and self.deal.rules.moon == "choice"
        return chooses and self.moon is None and self.deal.tally().shooter == 0

    @property
    def scored(self) -> bool:
        return self.deal.phase == "over" and not self.awaits_moon

    @property
    def helped(self) -> frozenset[int]:
        """The moves that say nothing of skill: all of them, if the cards were known."""
        known = self.open_handed or self.replay
        return frozenset(range(len(self.deal.moves))) if known else self.hinted

    @cached_property
    def verdict(self) -> str:
        return review_hand(self.deal, self.helped, self.moon).verdict

    def standings(self, moon: str | None = None) -> Standings:
        """The game after this hand."""
        before = Standings(self.deal.totals, self.deal.rules, self.number - 1, self.target_reached)
        return before.after(self.deal.scores(moon or self.moon))

    def following(self, open_handed: bool) -> "Round":
        """The next hand of the game. After its last hand, or a themed one, a new game's first."""
        seed = random.Random(f"after {self.seed}").getrandbits(39) if self.seeded else None
        standings, rules = self.standings(), self.deal.rules
        if self.theme or standings.winners:
            return first_round(rules, seed, self.theme, open_handed)
        seed = secrets.randbelow(SEEDS) if seed is None else seed
        passing = passing_for(_CYCLE.index(self.deal.passing) + 1)
        return Round(
            Deal.shuffled(seed, passing, rules, standings.totals),
            game=self.game,
            number=self.number + 1,
            seed=seed,
            seeded=self.seeded,
            open_handed=open_handed,
            target_reached=standings.target_reached,
        )

    def again(self, open_handed: bool) -> "Round":
        deal = self.deal.restarted()
        return replace(self, deal=deal, replay=True, open_handed=open_handed, moon=None)


def first_round(rules: Rules, seed: Seed | None, theme: str | None, open_handed: bool) -> Round:
    if not isinstance(rules, Rules):
        raise HeartsError(f"The rules must be given as Rules(...), not {rules!r:.40}.")
    chosen = read_seed(seed)
    seed = secrets.randbelow(SEEDS) if chosen is None else chosen
    deal = themed_deal(theme, seed, rules) if theme else Deal.shuffled(seed, rules=rules)
    return Round(deal, seed=seed, seeded=chosen is not None, theme=theme, open_handed=open_handed)


def read_seed(seed: object) -> Seed | None:
    """A seed as it is typed: "7" and " 7 " are the number 7, and a blank is no seed."""
    if not isinstance(seed, int | str | None) or len(text := str(seed).strip()) > MAX_SEED_LENGTH:
        raise HeartsError(f"A seed is a whole number or a word, up to {MAX_SEED_LENGTH} long.")
    if not isinstance(seed, str):
        return seed
    digits = "".join(text.replace(",", "").split())
    return int(digits) if digits.isdecimal() else text or None


class _StoredRound(msgspec.Struct):
    deal: str
    game: Annotated[str, msgspec.Meta(min_length=1, max_length=80)]
    number: Annotated[int, msgspec.Meta(ge=1, lt=10_000)]
    seed: Seed | None
    seeded: bool
    theme: str | None
    open_handed: bool
    replay: bool
    target_reached: bool
    hinted: frozenset[Annotated[int, msgspec.Meta(ge=0, lt=56)]]
    moon: Literal["others", "shooter"] | None


class _Stored(msgspec.Struct):
    version: Literal[1]
    rounds: Annotated[list[_StoredRound], msgspec.Meta(min_length=1, max_length=2)]


def write_rounds(rounds: list[Round]) -> dict[str, Any]:
    def plain(round: Round) -> dict[str, Any]:
        fields = {name: getattr(round, name) for name in _StoredRound.__struct_fields__}
        return {**fields, "deal": to_code(round.deal), "hinted": sorted(round.hinted)}

    return {"version": 1, "rounds": [plain(round) for round in rounds]}


def read_rounds(state: dict[str, Any]) -> list[Round]:
    try:
        stored = map(msgspec.structs.asdict, msgspec.convert(state, _Stored).rounds)
        return [Round(**{**each, "deal": deal_from_code(each["deal"])}) for each in stored]
    except (HeartsError, msgspec.ValidationError) as fault:
        raise HeartsError("Your saved game could not be read, so here is a new one.") from fault
