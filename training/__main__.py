"""Train the judge further, or resume the run in FOLDER. Writes FOLDER/judge.npz."""

import argparse
import json
import time
from collections import deque
from math import ceil
from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .dealing import REPLAYS, deal_mix, varied_tables
from .describing import describe_past
from .device import CUDA
from .duel import lead
from .learner import Learner, in_steps
from .losses import Losses
from .model import Model, layer_sizes
from .selfplay import Passes, self_play
from .table import Tables

RELEASED = Path(__file__).with_name("judge.npz")
SAVE_EVERY, DUEL_EVERY = 60, 120 if CUDA else 600  # seconds
PASS_STEPS, GUESS_STEPS = 6, 4  # for each `--step` hands
AVERAGING = 0.99  # the weights that are written are a running mean of about a hundred batches


def practise(
    learner: Learner, empty: Tables, recent: deque[Passes], args: argparse.Namespace, done: float
) -> Losses:
    """Play one batch of hands, and learn from it. `done` is the share of the run that is over."""
    left = 1 - done
    learner.rate.fill_(args.rate * (left + 0.02) * min(1, 0.1 + 50 * done))
    learner.boldness.fill_(0.012 + args.boldness * left**2)
    # Unaided, self-play never finds the moon, and so never learns to stop one.
    moon_prize = 20 * max(0, 1 - done / 0.15) if args.fresh else 0
    tables = deal_mix(args.batch // REPLAYS, empty)
    batch, plays, passes = self_play(
        learner.model, tables, 0.97 - 0.015 * left, 0.2 + 0.3 * left**2, moon_prize
    )
    losses: Losses = {}
    for some in in_steps(batch, plays, args.step):
        losses |= learner.from_plays(*some)
    recent.append(passes)
    pool, steps = Passes(*map(torch.cat, zip(*recent, strict=True))), args.batch / args.step
    for rows in torch.randint(len(pool.result), (ceil(PASS_STEPS * steps), args.step // REPLAYS)):
        losses |= learner.from_passes(*(column[rows] for column in pool))
    learner.rate *= 2
    for _ in range(ceil(GUESS_STEPS * steps)):
        losses |= learner.from_moments(*describe_past(tables, args.step // 2))
    return losses


def train(args: argparse.Namespace) -> None:
    torch.manual_seed(args.seed)
    rival = Model.of(np.load(args.start))
    fresh = Model(layer_sizes(args.fresh, round(args.fresh))) if args.fresh else None
    model, checkpoint = fresh or Model.of(np.load(args.start)), args.folder / "checkpoint.pt"
    hands, seconds, length = 0, 0.0, 60 * args.minutes
    if checkpoint.exists():
        state, hands, seconds = torch.load(checkpoint, torch.get_default_device())
        model.load_state_dict(state)
    learner = Learner(model)
    mean = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(AVERAGING))
    rng = np.random.default_rng([args.seed, hands])
    torch.manual_seed(rng.integers(1 << 31))
    empty = varied_tables(min(16 * args.batch, 50_000), rng)
    recent: deque[Passes] = deque(maxlen=8)
    last_tick, next_save, next_duel = None, seconds, seconds + DUEL_EVERY
    while seconds < length:
        losses = practise(learner, empty, recent, args, seconds / length)
        mean.update_parameters(model)
        hands, now = hands + args.batch, time.monotonic()
        seconds, last_tick = seconds + now - (last_tick or now), now
        if seconds < min(next_save, length):
            continue
        next_save = seconds + SAVE_EVERY
        draft = checkpoint.with_suffix(".new")
        torch.save((model.state_dict(), hands, seconds), draft)
        draft.replace(checkpoint)
        np.savez(args.folder / "judge.npz", **mean.module.arrays())
        figures = {"minutes": seconds / 60, "hands": hands}
        figures |= {name: loss.item() for name, loss in losses.items()}
        if seconds >= min(next_duel, length):
            next_duel = seconds + DUEL_EVERY
            figures["lead"], figures["interval"] = lead(mean.module, rival, min(args.batch, 16384))
        line = json.dumps({name: round(figure, 4) for name, figure in figures.items()})
        with (args.folder / "progress.jsonl").open("a") as log:
            print(line, file=log)
        print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, nargs="?", default=Path("runs/judge"))
    add("--minutes", type=float, default=75, help="the whole run's length")
    add("--start", type=Path, default=RELEASED, help="the judge to go on from, and to beat")
    add("--fresh", type=float, metavar="SCALE", help="start from nothing, this many times as wide")
    add("--batch", type=int, default=65536 if CUDA else 2048, help="hands played at once")
    add("--step", type=int, default=32768 if CUDA else 4096, help="decisions in each update")
    add("--rate", type=float, default=1.5e-3, help="the highest learning rate")
    add("--boldness", type=float, default=0.04, help="the first bonus for varied play")
    add("--threads", type=int, default=1)
    add("--seed", type=int, default=0)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(args.threads)
    train(args)


if __name__ == "__main__":
    main()
