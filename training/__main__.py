"""Train the judge from nothing, or resume the run in FOLDER. Writes FOLDER/weights.npz."""

import argparse
import json
import time
from collections import deque
from pathlib import Path

import numpy as np
import torch

from hearts_tutor.judge.network import MOON_RISK

from . import tables as engine
from .dealing import REPLAYS, deal_mix
from .losses import pass_loss, play_losses
from .model import FLOAT, Model
from .selfplay import Passes, Plays, self_play

MINIBATCH, PASS_MINIBATCH, PASS_STEPS = 4096, 512, 4
SAVE_EVERY = 60  # seconds


def optimisers(model: Model) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers and Adam for the rest."""
    named = dict(model.named_parameters())
    hidden = [named.pop(n) for n in list(named) if n.endswith("weight") and "_out" not in n]
    return [
        torch.optim.Muon(hidden, weight_decay=0.02, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
        torch.optim.Adam(named.values(), betas=(0.9, 0.99), fused=True),
    ]


def minibatches(rows: int) -> tuple[torch.Tensor, ...]:
    count = max(1, round(rows / MINIBATCH))
    size = rows // count // 64 * 64
    return torch.randperm(rows)[: count * size].split(size)


def learn(loss: torch.Tensor, model: Model, steppers: list[torch.optim.Optimizer]) -> None:
    model.zero_grad()
    loss.backward()
    for stepper in steppers:
        stepper.step()


def train(args: argparse.Namespace) -> None:
    torch.manual_seed(args.seed)
    model = Model()
    steppers = optimisers(model)
    parts = [model, *steppers]
    checkpoint = args.folder / "checkpoint.pt"
    hands, seconds = 0, 0.0
    if checkpoint.exists():
        states, hands, seconds = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    rng = np.random.default_rng([args.seed, hands])
    engine.seed(rng.integers(1 << 31))
    torch.manual_seed(rng.integers(1 << 31))
    recent_passes: deque[Passes] = deque(maxlen=6)
    last_tick, next_save = None, seconds
    while (done := seconds / (60 * args.minutes)) < 1:
        for stepper in steppers:
            stepper.param_groups[0]["lr"] = args.rate * (1.01 - done)
        # Unaided, self-play never finds the moon, and so never learns to stop one.
        moon_prize = 20 * max(0, 1 - done / 0.15)
        boldness = 0.012 + 0.1 * (1 - done) ** 2
        tables, settings = deal_mix(args.batch // REPLAYS, rng)
        batch, plays, passes = self_play(
            model, tables, settings, 0.75 + 0.13 * done, 0.2 + 0.6 * (1 - done) ** 2, moon_prize
        )
        for rows in minibatches(len(plays.choice)):
            some = Plays(*(column.index_select(0, rows) for column in plays))
            losses = play_losses(model, batch.select(rows), some, boldness)
            learn(sum(losses.values()), model, steppers)
        recent_passes.append(passes)
        pool = Passes(*map(torch.cat, zip(*recent_passes, strict=True)))
        for rows in torch.randint(len(pool.result), (PASS_STEPS, PASS_MINIBATCH)):
            losses["passes"] = pass_loss(model, Passes(*(column[rows] for column in pool)))
            learn(losses["passes"], model, steppers)

        hands += len(tables)
        now = time.monotonic()
        seconds, last_tick = seconds + now - (last_tick or now), now
        if seconds >= min(next_save, 60 * args.minutes):
            next_save = seconds + SAVE_EVERY
            draft = checkpoint.with_suffix(".new")
            torch.save(([part.state_dict() for part in parts], hands, seconds), draft)
            draft.replace(checkpoint)
            model.export(args.folder / "weights.npz")
            losses["entropy"] /= -boldness
            losses["moons"] = passes.result[..., MOON_RISK].mean() * 4 / 3
            figures = {name: round(loss.item(), 4) for name, loss in losses.items()}
            line = json.dumps({"minutes": round(seconds / 60, 2), "hands": hands} | figures)
            with (args.folder / "progress.jsonl").open("a") as log:
                print(line, file=log)
            print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path("runs/judge"))
    parser.add_argument("--minutes", type=float, default=76, help="the whole run's length")
    parser.add_argument("--batch", type=int, default=2048, help="hands played between updates")
    parser.add_argument("--rate", type=float, default=3.5e-3, help="the first learning rate")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(args.threads)
    torch.Tensor.bfloat16 = lambda self: self.to(FLOAT, copy=True)  # Muon has no setting for this
    train(args)


if __name__ == "__main__":
    main()
