"""Builds the whole tutor as static files, for any file host."""

import argparse
import sys
from pathlib import Path

from hearts_tutor.game import HeartsError
from hearts_tutor.serving.notebooks import NOTEBOOKS, notebooks_in

from ..node import ROOT
from .builder import build


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.site", description=__doc__)
    parser.add_argument("--lessons", type=Path, default=NOTEBOOKS, help="a folder of your own")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "site", help="where to put it")
    args = parser.parse_args()
    lessons, out = args.lessons.expanduser().resolve(), args.out.expanduser().resolve()
    if not notebooks_in(lessons):
        parser.error(f"{args.lessons} is not a folder with notebooks (.ipynb) in it")
    try:
        build(out, lessons)
    except (HeartsError, OSError) as fault:
        sys.exit(f"The site was not built. {fault}")
    size = sum(file.stat().st_size for file in out.rglob("*") if file.is_file())
    print(f"The site is in {out} ({size / 1e6:.1f} MB).")


main()
