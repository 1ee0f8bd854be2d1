"""Photograph pages as a new learner: python -m tools.screenshots FOLDER index practice"""

import argparse
import tempfile
from pathlib import Path

from hearts_tutor.serving.notebooks import NOTEBOOKS

from .harness import chromium, tutor, wait_for_widgets

SIZES = {"phone": {"width": 360, "height": 740}, "desktop": {"width": 1280, "height": 900}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the pictures go")
    parser.add_argument("pages", nargs="+", help="notebooks, without .ipynb")
    parser.add_argument("--lessons", type=Path, default=NOTEBOOKS, help="the folder of notebooks")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        tutor(Path(scratch), "--lessons", args.lessons.resolve()) as server,
        chromium() as browser,
    ):
        page = browser.new_page(reduced_motion="reduce")
        page.on("pageerror", print)
        page.on("console", lambda message: message.type == "error" and print(message.text))
        for name in args.pages:
            page.goto(server.page_url(name))
            wait_for_widgets(page)
            for size, viewport in SIZES.items():
                page.set_viewport_size(viewport)
                for scheme in ("light", "dark"):
                    page.emulate_media(color_scheme=scheme)
                    path = args.folder / f"{name.partition('?')[0]}-{size}-{scheme}.png"
                    page.screenshot(path=path, full_page=True)
                    print(path)


if __name__ == "__main__":
    main()
