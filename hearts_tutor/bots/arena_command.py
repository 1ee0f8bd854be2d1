"""The `hearts-tutor arena` command."""

import argparse
import os
import sys

from ..game import Rules
from ..game.rules import SWITCHES, USUAL_PASSES
from .arena import arena, seatings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "players",
        nargs="*",
        default=["sharp", "steady"],
        metavar="PLAYER",
        help="two for two against two, or four for a seat each: sharp, canny, steady, gentle, "
        "beginner, or module:factory for your own (default: sharp steady)",
    )
    length = parser.add_mutually_exclusive_group()
    length.add_argument(
        "--deals", type=int, default=200, help="deals, each played in every seating"
    )
    length.add_argument("--games", type=int, help="play at least this many whole games instead")
    parser.add_argument("--seed", type=int, default=0, help="chooses the deals")
    parser.add_argument("--jobs", type=int, help="cores to use (default: all)")
    house = parser.add_argument_group("house rules")
    house.add_argument("--moon", default="others", help="others, shooter or choice")
    house.add_argument("--bonus-card", metavar="CARD", help="JD or TD")
    house.add_argument("--target", type=int, default=100)
    house.add_argument("--passes", default=USUAL_PASSES, help="their cycle, or none")
    for switch, words in SWITCHES.items():
        house.add_argument(f"--{switch.replace('_', '-')}", action="store_true", help=words)


def run(args: argparse.Namespace) -> None:
    sys.path.append(os.getcwd())  # where people keep their own bot
    rules = Rules(**{name: getattr(args, name) for name in Rules.__dataclass_fields__})
    lineup = [0, 0, 1, 1] if len(args.players) != 4 else [*map(args.players.index, args.players)]
    results = arena(
        *args.players,
        deals=args.deals if args.games is None else -(-args.games // len(seatings(lineup))),
        whole_games=args.games is not None,
        rules=rules,
        seed=args.seed,
        jobs=args.jobs,
        progress=True,
    )
    print(results)
