"""Kill kernels and the server in mid-move, and lose nothing: python -m tools.benchmarks.kills

Most kills come at a random moment between sending a move and the time that its answer usually
takes. For one in three, a reader holds up the store, so that the kill is sure to interrupt a write.
"""

import argparse
import random
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from statistics import median

import psutil
from websockets.exceptions import ConnectionClosed

from hearts_tutor.progress.database import is_sound
from tools.harness import Server, free_port, is_gone, tutor, wait_until
from tools.visitor import Tab, Visitor

from .classroom import next_click

KILLS_FOR_EACH_SERVER = 5  # the last of them takes the server too


def place(tab: Tab) -> tuple[str, int]:
    """Which hand it is, and how many moves have been seen in it."""
    table = tab.snapshot
    assert not table["notice"], table["notice"]
    return table["hand_name"], table["cards_played"] + (table["pass_to"] is None)


def ready_to_move(tab: Tab) -> tuple[str, dict[str, object]]:
    while (click := next_click(tab))[0] in ("AskHint", "NextHand"):
        tab.emit(click[0], **click[1])
    return click


class Trial:
    def __init__(self, url: str) -> None:
        self.visitor, self.rng = Visitor(url), random.Random(0)
        self.move_seconds: list[float] = []
        self.outcomes = Counter[str]()
        self.before = self.shown = ("", 0)

    def resume(self) -> Tab:
        tab = self.visitor.open("practice")
        tab.look()
        if self.move_seconds:
            hand, moves = self.before
            assert place(tab) in (self.shown, (hand, moves + 1)), (self.shown, place(tab))
            self.outcomes[
                "the move was shown, and kept" if self.shown != self.before
                else "the move was kept, but not yet shown" if place(tab) != self.before
                else "the move was neither shown nor kept"
            ] += 1  # fmt: skip
        return tab

    def kill(self, server: Server, with_server: bool) -> None:
        tab = self.resume()
        name, arguments = ready_to_move(tab)
        start = time.perf_counter()
        tab.emit(name, **arguments)
        self.move_seconds.append(time.perf_counter() - start)

        name, arguments = ready_to_move(tab)
        victims = [psutil.Process(server.process.pid)] * with_server + server.kernels()
        self.before = place(tab)
        (file,) = server.home.glob("learners/*/progress.sqlite3")
        journal = file.with_name(f"{file.name}-journal")
        with closing(sqlite3.connect(file)) as reader:
            is_held_up = self.rng.random() < 1 / 3
            if is_held_up:
                reader.execute("BEGIN").execute("SELECT * FROM saved").fetchall()
            assert not journal.exists()
            tab.start(name, **arguments)
            if is_held_up:
                wait_until(journal.exists, "the write to begin")
            else:
                time.sleep(self.rng.uniform(0, median(self.move_seconds)))
            for victim in victims:
                with suppress(psutil.NoSuchProcess):
                    victim.kill()
            wait_until(lambda: all(map(is_gone, victims)), "them to die")
        self.outcomes["of all these, inside a write to the store"] += journal.exists()
        with closing(sqlite3.connect(file)) as store:
            assert is_sound(store)
        with suppress(ConnectionClosed):
            while True:
                tab.receive()
        self.shown = place(tab)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    servers, port = max(1, parser.parse_args().kills // KILLS_FOR_EACH_SERVER), free_port()
    trial = Trial(f"http://127.0.0.1:{port}/")
    with tempfile.TemporaryDirectory() as scratch:
        for _ in range(servers):
            with tutor(Path(scratch), "serve", port=port, TMPDIR=scratch) as server:
                for kill in range(1, KILLS_FOR_EACH_SERVER + 1):
                    trial.kill(server, with_server=kill == KILLS_FOR_EACH_SERVER)
        with tutor(Path(scratch), "serve", port=port):
            trial.resume()
    print(f"{servers * KILLS_FOR_EACH_SERVER} kills, {servers} of them of the server too.")
    print("The store was whole every time, and no move that was shown was lost.")
    for outcome, count in sorted(trial.outcomes.items(), reverse=True):
        print(f"{count:4} {outcome}")


if __name__ == "__main__":
    main()
