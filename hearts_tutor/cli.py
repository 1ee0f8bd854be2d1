"""The hearts-tutor command. A server is imported only by the subcommand that runs it."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from .bots import arena_command
from .game import HeartsError
from .serving.limits import MOST_KERNELS, Limits
from .serving.notebooks import COPIES_FOLDER, notebooks_in
from .serving.options import EVERY_NETWORK, USUAL_PORT, Options


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # on Windows, a file would get cp1252, with no ♠
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = make_parser().parse_args(arguments)
    try:
        args.run(args)
    except (HeartsError, OSError) as error:
        sys.exit(f"hearts-tutor: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hearts-tutor",
        description="Learn the card game Hearts. With no command, the tutor opens in your browser.",
    )
    parser.set_defaults(run=_learn)
    commands = parser.add_subparsers(title="commands")

    lab = commands.add_parser("lab", help="open your own copies of the notebooks in JupyterLab")
    lab.set_defaults(run=_lab)
    lab.add_argument(
        "folder",
        nargs="?",
        type=_path,
        default=COPIES_FOLDER,
        help="where the copies are kept (default: %(default)s)",
    )

    serve = commands.add_parser("serve", help="serve a class, with each browser its own learner")
    serve.set_defaults(run=_serve)
    serve.add_argument(
        "--host", default=EVERY_NETWORK, help="the address to listen on (default: every network)"
    )
    serve.add_argument(
        "--prefix", type=_prefix, default="/", help="the path behind a proxy, such as /hearts/"
    )
    serve.add_argument(
        "--max-kernels",
        type=_kernels,
        default=Limits.kernels,
        metavar="N",
        help="how many pages may be open at once (default: %(default)s)",
    )
    serve.add_argument(
        "--idle-minutes",
        type=_minutes,
        default=Limits.idle_minutes,
        metavar="M",
        help="how long an untouched page stays awake (default: %(default)s)",
    )

    arena = commands.add_parser("arena", help="play bots against bots")
    arena.set_defaults(run=arena_command.run)
    arena_command.add_arguments(arena)

    # These may come before or after the command's name, so no default may overwrite them.
    parser.set_defaults(port=None, no_browser=False, lessons=Options.lessons)
    for command in (parser, lab, serve):
        command.argument_default = None if command is parser else argparse.SUPPRESS
        command.add_argument("--port", type=_port, metavar="N", help="the port to listen on")
        command.add_argument("--no-browser", action="store_true", help="do not open a browser")
        if command is not lab:
            command.add_argument(
                "--lessons", type=_lessons, metavar="FOLDER", help="serve these notebooks too"
            )

    return parser


def _learn(args: argparse.Namespace) -> None:
    from .serving.server import serve

    serve(Options(port=args.port, lessons=args.lessons, opens_browser=not args.no_browser))


def _serve(args: argparse.Namespace) -> None:
    from .progress import data_folder
    from .serving.server import serve

    serve(
        Options(
            host=args.host,
            port=args.port,
            prefix=args.prefix,
            lessons=args.lessons,
            class_folder=data_folder(),
            limits=Limits(args.max_kernels, args.idle_minutes),
        )
    )


def _lab(args: argparse.Namespace) -> None:
    from .serving.lab import open_lab

    open_lab(args.folder, args.port, opens_browser=not args.no_browser)


def _path(text: str) -> Path:
    return Path(text).expanduser().resolve()


def _lessons(text: str) -> Path:
    if not notebooks_in(folder := _path(text)):
        raise argparse.ArgumentTypeError(f"{text} is not a folder with notebooks (.ipynb) in it")
    return folder


def _prefix(text: str) -> str:
    parts = [part for part in text.split("/") if part]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", part, re.ASCII) for part in parts):
        raise argparse.ArgumentTypeError(f"{text} is not a path such as /hearts/")
    return "/".join(["", *parts, ""])


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text} is not a port, such as {USUAL_PORT}")
    return int(text)


def _kernels(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) <= MOST_KERNELS):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 1 to {MOST_KERNELS:,}")
    return int(text)


def _minutes(text: str) -> float:
    if not (re.fullmatch(r"\d*\.?\d+", text) and float(text) > 0):
        raise argparse.ArgumentTypeError(f"{text} is not a number of minutes above 0")
    return float(text)
