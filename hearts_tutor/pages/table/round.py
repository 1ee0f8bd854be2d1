"""One hand at the table, with its place in a game."""

import random
import secrets
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...course.themed import DEAL_THEMES, themed_deal
from ...game import Deal, HeartsError, Rules, Standings, View, passing_for
from ...game.rules import one_of, read_rules
from ...game.text import whole_number
from ...progress import new_id

type Seed = int | str
SEEDS = 10**12
MAX_SEED_LENGTH = 40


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

    @property
    def is_aside(self) -> bool:
        """Whether this hand is no part of the game proper."""
        return self.replay or self.theme is not None

    @property
    def is_begun(self) -> bool:
        """Whether the learner has made a move in this game."""
        return self.number > 1 or bool(self.view.passed) or len(self.view.hand) < 13

    def standings(self, moon: str | None = None) -> Standings:
        """The game after this hand."""
        before = Standings(self.deal.totals, self.deal.rules, self.number - 1, self.target_reached)
        return before.after(self.deal.scores(moon or self.moon))

    def following(self, open_handed: bool) -> Round:
        """The next hand of the game. After its last hand, or a themed one, a new game's first."""
        seed = random.Random(f"after {self.seed}").getrandbits(39) if self.seeded else None
        standings, rules = self.standings(), self.deal.rules
        # A close game that the learner has kept alive goes on.
        if self.theme not in (None, "score") or standings.winners:
            return first_round(rules, seed, self.theme, open_handed)
        seed = secrets.randbelow(SEEDS) if seed is None else seed
        way = self.deal.passing  # a given deal may start anywhere in the cycle, or outside it
        passing = passing_for(rules.cycle.index(way) + 1 if way in rules.cycle else 0, rules=rules)
        return Round(
            Deal.shuffled(seed, passing, rules, standings.totals),
            game=self.game,
            number=self.number + 1,
            seed=seed,
            seeded=self.seeded,
            theme=self.theme,
            open_handed=open_handed,
            target_reached=standings.target_reached,
        )

    def again(self, open_handed: bool) -> Round:
        deal = self.deal.restarted()
        return replace(self, deal=deal, replay=True, open_handed=open_handed, moon=None)


def first_round(rules: Rules, seed: Seed | None, theme: str | None, open_handed: bool) -> Round:
    rules, chosen = read_rules(rules), read_seed(seed)
    seed = secrets.randbelow(SEEDS) if chosen is None else chosen
    deal = themed_deal(theme, seed, rules) if theme else Deal.shuffled(seed, rules.cycle[0], rules)
    return Round(deal, seed=seed, seeded=chosen is not None, theme=theme, open_handed=open_handed)


def carried_on(deal: object, open_handed: bool = False) -> Round:
    if not isinstance(deal, Deal):
        raise HeartsError(f"A table carries on from a Deal, not from {deal!r:.40}.")
    # The moves made so far were not this table's, so they are not graded as the learner's.
    return Round(deal, open_handed=open_handed, hinted=frozenset(range(len(deal.moves))))


def read_theme(theme: str) -> str:
    return one_of("The theme", theme, tuple(DEAL_THEMES))


def read_seed(seed: object) -> Seed | None:
    """A seed as it is typed: "7" and " 7 " are the number 7, and a blank is no seed."""
    if not isinstance(seed, int | str | None) or len(text := str(seed).strip()) > MAX_SEED_LENGTH:
        raise HeartsError(f"A seed is a whole number or a word, up to {MAX_SEED_LENGTH} long.")
    if not isinstance(seed, str):
        return seed
    number = whole_number("".join(text.replace(",", "").split()))
    return (text or None) if number is None or number < 0 else number
