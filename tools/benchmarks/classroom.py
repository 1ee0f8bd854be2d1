"""A class arrives and plays at a human pace: python -m tools.benchmarks.classroom

Each learner downloads all that a browser with an empty cache does, joins the class, opens Practice,
and plays against three Sharp friends, asking for a hint at every turn. The teacher watches.
"""

import argparse
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median

import numpy
import psutil

from hearts_tutor.progress import Store
from hearts_tutor.serving.requests.learners import COOKIE, name_for, new_key
from tools.harness import Server, chromium, tutor, wait_for_widgets, wait_until
from tools.visitor import Tab, Visitor

THINKING_SECONDS = (0.5, 2.5)
FRIEND_SECONDS = 0.6
NEWS_SECONDS = 5
MB = 1e6


def next_click(tab: Tab) -> tuple[str, dict[str, object]]:
    """What a learner who always follows the hint does now."""
    table = tab.snapshot
    if table["result"]:
        return "NextHand", {}
    if table["friend_to_play"]:
        return "Advance", {}
    advice = table["help"]["hint"]
    return ("Move", {"cards": advice["cards"]}) if advice else ("AskHint", {})


def scripts_and_styles(server: Server) -> list[str]:
    with chromium() as browser:
        page = browser.new_page()
        page.goto(server.page_url("practice"))
        wait_for_widgets(page)
        fetched = page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
        page.goto("about:blank")
    return [url.removeprefix(server.url) for url in fetched if "/voila/" in url]


class Lesson:
    def __init__(self, server: Server, arriving: float, playing: float) -> None:
        self.server, self.arriving = server, arriving
        self.files = scripts_and_styles(server)
        self.openings: list[float] = []
        self.clicks: list[float] = []
        self.ends_at = time.monotonic() + arriving + playing

    def watch(self) -> Tab:
        """The class page asks for news as it does in a browser."""
        teacher = Visitor(self.server.url)
        teacher.get(self.server.teachers_path, allow_redirects=False)
        tab = teacher.open("class-page")
        while time.monotonic() < self.ends_at:
            time.sleep(NEWS_SECONDS)
            tab.emit("Refresh")
        return tab

    def attend(self, seed: int) -> Tab:
        rng, key, visitor = random.Random(seed), new_key(), Visitor(self.server.url)
        store = Store(self.server.home / "learners" / name_for(key))
        store.save_settings({"levels": ["sharp"] * 3})
        visitor.http.cookies.set(COOKIE, key, domain="127.0.0.1", path="/")
        time.sleep(rng.uniform(0, self.arriving))
        home = visitor.open("index")
        for file in self.files:
            visitor.get(file).raise_for_status()
        home.emit("Open", panel="join")
        home.emit("Fill", name="nickname", value=f"Learner {seed}")
        home.emit("Join")
        home.close()

        start = time.perf_counter()
        tab = visitor.open("practice")
        tab.look()
        self.openings.append(time.perf_counter() - start)
        assert tab.snapshot["friends"] == "Sharp friends"
        while time.monotonic() < self.ends_at:
            name, arguments = next_click(tab)
            time.sleep(FRIEND_SECONDS if name == "Advance" else rng.uniform(*THINKING_SECONDS))
            start = time.perf_counter()
            tab.emit(name, **arguments)
            self.clicks.append(1000 * (time.perf_counter() - start))
        return tab


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def report_use(server: Server, seconds: float) -> None:
    """Measure the server and its kernels while the whole class is playing."""
    hub = psutil.Process(server.process.pid)
    kernels, everything = server.kernels(), [hub, *server.descendants()]
    before = cpu_seconds([hub]), cpu_seconds(kernels)
    time.sleep(seconds)
    used = (cpu_seconds([hub]) - before[0]) / seconds, (cpu_seconds(kernels) - before[1]) / seconds
    print(f"CPU while playing: server {used[0]:.1%} of a core, kernels {used[1]:.1%}")
    each = [kernel.memory_full_info() for kernel in kernels]
    print(
        f"Each of {len(each)} kernels: at most {max(it.rss for it in each) / MB:.0f} MB resident, "
        f"of which on average {mean(it.uss for it in each) / MB:.0f} MB is its own"
    )
    total = sum(process.memory_full_info().pss for process in everything)
    print(f"Server and kernels together: {total / MB:.0f} MB, counting shared memory once")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--arriving", type=float, default=60, help="seconds")
    parser.add_argument("--playing", type=float, default=45, help="seconds after that")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as scratch,
        tutor(Path(scratch), "serve", "--max-kernels", 2 * args.learners) as server,
        ThreadPoolExecutor(args.learners + 1) as pool,
    ):
        lesson = Lesson(server, args.arriving, args.playing)
        watching = pool.submit(lesson.watch)
        attending = pool.map(lesson.attend, range(args.learners))
        time.sleep(args.arriving + args.playing / 2)
        report_use(server, args.playing / 2)
        for tab in [*attending, watching.result()]:
            tab.close()
        left_at = time.monotonic()
        wait_until(lambda: not server.kernels(), "every kernel to end")
        print(f"No kernel was left {time.monotonic() - left_at:.1f} s after the last tab closed")

    opening = lesson.openings
    print(
        f"Server's time to open Practice: median {median(opening):.2f} s, worst {max(opening):.2f}"
    )
    middle, slow, slowest = numpy.percentile(lesson.clicks, [50, 95, 100])
    print(
        f"Click to answer, {len(lesson.clicks):,} times: median {middle:.0f} ms, "
        f"95th percentile {slow:.0f} ms, worst {slowest:.0f} ms"
    )


if __name__ == "__main__":
    main()
