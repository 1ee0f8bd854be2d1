"""The hearts-tutor command."""

import argparse
from pathlib import Path

from .serving.lessons import NOTEBOOKS


def main() -> None:
    parser = argparse.ArgumentParser(prog="hearts-tutor")
    parser.add_argument("command", nargs="?", choices=["serve"])
    parser.add_argument("--port", type=int, default=8866)
    parser.add_argument("--host")
    parser.add_argument("--lessons", type=Path, default=NOTEBOOKS)
    parser.add_argument("--no-browser", action="store_true")
    args = parser.parse_args()
    from .serving.server import serve

    serve(args.lessons, args.port, not args.no_browser, args.command == "serve")
