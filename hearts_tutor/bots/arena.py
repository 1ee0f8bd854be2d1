"""Bots against bots. Every deal is replayed with the seats changed round, so luck cancels."""

import inspect
import pkgutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count, permutations
from numbers import Integral
from typing import Any

from loky import ProcessPoolExecutor
from tqdm import tqdm

from ..game import SEATS, STANDARD, Deal, HeartsError, Rules, Standings, passing_for
from ..game.rules import read_rules
from .levels import bot
from .players import Player, play_out
from .results import HandRecord, Results, Sitting

type Entrant = str | Player | Callable[..., Player]
MAX_ROUNDS = 1_000_000
MAX_JOBS = 1024
# With numpy's own threads in every worker, two cores are slower than one.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "VECLIB_MAXIMUM_THREADS": "1"}


def arena(
    *entrants: Entrant,
    deals: int = 200,
    whole_games: bool = False,
    rules: Rules | Mapping[str, Any] = STANDARD,
    seed: int = 0,
    jobs: int | None = 1,
    progress: bool = False,
) -> Results:
    """Play `deals` duplicate deals, or sets of whole games, on `jobs` cores (None for all).

    Give two entrants for two against two, or four for one seat each. An entrant is a level,
    "module:factory", a player, or a function or class that makes one.
    """
    if len(entrants) not in (2, 4):
        raise HeartsError(f"The arena needs two players or four, not {len(entrants)}.")
    _check_count("deals or games", deals, MAX_ROUNDS)
    if jobs is not None:
        _check_count("jobs", jobs, MAX_JOBS)
    if not isinstance(seed, Integral):
        raise HeartsError(f"The seed must be a whole number, not {seed!r}.")
    sides = [*entrants] if len(entrants) == 2 else _distinct(entrants)
    for entrant in sides:
        _seat(entrant, seed)
    lineup = [0, 0, 1, 1] if len(entrants) == 2 else [sides.index(each) for each in entrants]
    play = partial(_play_round, sides, seatings(lineup), whole_games, read_rules(rules), seed)
    watch = partial(tqdm, total=deals, disable=not progress, unit="deal", leave=False)
    if jobs == 1:
        rounds = list(watch(map(play, range(deals))))
    else:
        # Unlike the standard pool, this one can send a worker a bot that a notebook defines.
        with ProcessPoolExecutor(jobs, env=_ONE_THREAD) as pool:
            rounds = list(watch(pool.map(play, range(deals), chunksize=1 + deals // 500)))
    return Results(tuple(map(_name, sides)), tuple(rounds))


def _distinct(entrants: Sequence[Entrant]) -> list[Entrant]:
    return [each for at, each in enumerate(entrants) if each not in entrants[:at]]


def _name(entrant: Entrant) -> str:
    if isinstance(entrant, str):
        return entrant
    return getattr(entrant, "__name__", type(entrant).__name__)


def _check_count(what: str, count: object, most: int) -> None:
    if not (isinstance(count, Integral) and 0 < int(count) <= most):
        raise HeartsError(f"The number of {what} must be a whole number from 1 to {most:,}.")


def seatings(lineup: Sequence[int]) -> list[tuple[int, ...]]:
    """Every way to seat the sides, or just the four rotations when there are many."""
    ways = sorted(set(permutations(lineup)))
    return ways if len(ways) <= 6 else [(*lineup[turn:], *lineup[:turn]) for turn in SEATS]


def play_game(players: Sequence[Player], seed: str, rules: Rules = STANDARD) -> Iterator[Deal]:
    """The finished hands of one whole game."""
    standings = Standings((0, 0, 0, 0), rules)
    for hand in count():
        deal = Deal.shuffled(
            f"{seed} {hand}", passing_for(hand, rules=rules), rules, standings.totals
        )
        yield (deal := play_out(deal, players))
        standings = standings.after(deal.scores())
        if standings.winners:
            return


def _play_round(
    sides: Sequence[Entrant],
    ways: Sequence[tuple[int, ...]],
    whole_game: bool,
    rules: Rules,
    seed: int,
    number: int,
) -> tuple[Sitting, ...]:
    sittings = []
    for way in ways:
        first_seed = 4 * (seed * MAX_ROUNDS + number)
        players = [_seat(sides[way[seat]], first_seed + seat) for seat in SEATS]
        if whole_game:
            hands = list(play_game(players, f"{seed} {number}", rules))
        else:
            deal = Deal.shuffled(f"{seed} {number}", passing_for(number, rules=rules), rules)
            hands = [play_out(deal, players)]
        end = Standings(hands[-1].totals, rules, target_reached=True).after(hands[-1].scores())
        records = tuple(HandRecord(hand.scores(), hand.tally()) for hand in hands)
        sittings.append(Sitting(way, records, end.winners if whole_game else ()))
    return tuple(sittings)


def _seat(entrant: Entrant, seed: int) -> Player:
    if isinstance(entrant, str) and ":" not in entrant:
        return bot(entrant, seed)
    if isinstance(entrant, Player) and not isinstance(entrant, type):
        return entrant
    try:
        factory = pkgutil.resolve_name(entrant) if isinstance(entrant, str) else entrant
        wants_seed = "seed" in inspect.signature(factory).parameters
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise HeartsError(f"Cannot load the player {entrant}: {error}.") from error
    player = factory(seed=seed) if wants_seed else factory()
    if not isinstance(player, Player):
        raise HeartsError(f"{entrant} must make a player with choose_pass and choose_card.")
    return player
