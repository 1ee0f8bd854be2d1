"""How soon each page can be used, and what its kernel weighs: python -m tools.benchmarks.pages"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from hearts_tutor.serving.notebooks import NOTEBOOKS, notebooks_in
from tools.harness import Server, chromium, tutor, wait_for_widgets, wait_until

STOPWATCH = """new MutationObserver(() => {
  if (document.documentElement.hasAttribute("data-ready")) window.readyAt ??= performance.now();
}).observe(document, { attributeFilter: ["data-ready"], subtree: true })"""
FIGURES = """({
  prose: performance.getEntriesByName("first-contentful-paint")[0].startTime / 1000,
  ready: readyAt / 1000,
  sent: performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0) / 1e6,
})"""


def load(server: Server, page: Page, name: str) -> dict[str, float]:
    page.goto(server.page_url(name))
    wait_for_widgets(page)
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    (kernel,) = server.kernels()
    figures = page.evaluate(FIGURES) | {"kernel": kernel.memory_info().rss / 1e6}
    page.goto("about:blank")
    wait_until(lambda: not server.kernels(), "the kernel to end")
    return figures


def main() -> None:
    every_page = [file.stem for file in notebooks_in(NOTEBOOKS).values()]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", default=every_page)
    parser.add_argument("--repeats", type=int, default=1)
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        tutor(Path(scratch)) as server,
        chromium() as browser,
    ):
        print("A first visit has an empty cache. Usable means that every widget is drawn.")
        print(f"{'':22}{'readable':>9}{'usable':>9}{'fetched':>9}{'again':>9}{'kernel':>9}")
        for name in args.pages:
            runs = []
            for _ in range(args.repeats):
                with browser.new_context() as context:
                    context.add_init_script(STOPWATCH)
                    page = context.new_page()
                    first = load(server, page, name)
                    runs.append(first | {"again": load(server, page, name)["ready"]})
            it = {figure: median(run[figure] for run in runs) for figure in runs[0]}
            print(
                f"{name:22}{it['prose']:7.2f} s{it['ready']:7.2f} s{it['sent']:6.1f} MB"
                f"{it['again']:7.2f} s{it['kernel']:6.0f} MB"
            )


if __name__ == "__main__":
    main()
