"""Train the judge further, or resume the run in FOLDER. Writes FOLDER/judge.npz."""

import argparse
import json
import time
from collections import deque
from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .dealing import REPLAYS, deal_mix
from .device import FLOAT
from .duel import lead
from .losses import Losses, guess_loss, guesses, pass_losses, play_losses
from .model import Model, layer_sizes
from .selfplay import Passes, Plays, self_play

RELEASED = Path(__file__).with_name("judge.npz")
SAVE_EVERY, DUEL_EVERY = 60, 600  # seconds
PASS_STEPS, GUESS_STEPS = 3, 2
AVERAGING = 0.99  # the weights that are written are a running mean of about a hundred batches


class Learner:
    """Muon for the hidden layers and Adam for the rest."""

    def __init__(self, model: Model) -> None:
        named = dict(model.named_parameters())
        hidden = [named.pop(n) for n in list(named) if n.endswith("weight") and "_out" not in n]
        self.model = model
        self.steppers = [
            torch.optim.Muon(
                hidden, weight_decay=0.04, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.Adam(named.values(), betas=(0.9, 0.99), fused=True),
        ]
        self.figures: dict[str, float] = {}

    def learn(self, losses: Losses, rate: float) -> None:
        self.model.zero_grad()
        sum(losses.values()).backward()
        for stepper in self.steppers:
            stepper.param_groups[0]["lr"] = rate
            stepper.step()
        for name, loss in losses.items():
            self.figures[name] = 0.98 * self.figures.get(name, loss.item()) + 0.02 * loss.item()


def practise(
    learner: Learner,
    recent: deque[Passes],
    args: argparse.Namespace,
    done: float,
    rng: np.random.Generator,
) -> None:
    """Play one batch of hands, and learn from it. `done` is the share of the run that is over."""
    model, left = learner.model, 1 - done
    rate = args.rate * (left + 0.02) * min(1, 0.1 + 50 * done)
    # Unaided, self-play never finds the moon, and so never learns to stop one.
    moon_prize = 20 * max(0, 1 - done / 0.15) if args.fresh else 0
    boldness = 0.012 + args.boldness * left**2
    tables, settings = deal_mix(args.batch // REPLAYS, rng)
    batch, plays, passes = self_play(
        model, tables, settings, 0.97 - 0.015 * left, 0.2 + 0.3 * left**2, moon_prize
    )
    decisions = len(plays.choice)
    steps = max(1, round(decisions / (2 * args.batch)))
    size = decisions // steps // 256 * 256 or decisions
    for rows in torch.randperm(decisions)[: steps * size].split(size):
        some = Plays(*(column.index_select(0, rows) for column in plays))
        learner.learn(play_losses(model, batch.select(rows), some, boldness), rate)
    recent.append(passes)
    pool = Passes(*map(torch.cat, zip(*recent, strict=True)))
    for rows in torch.randint(len(pool.result), (PASS_STEPS, args.batch // 4)):
        learner.learn(pass_losses(model, Passes(*(column[rows] for column in pool))), rate)
    for _ in range(GUESS_STEPS):
        loss = guess_loss(*guesses(model, tables, args.batch, rng))
        learner.learn({"whereabouts": loss}, 2 * rate)


def train(args: argparse.Namespace) -> None:
    torch.manual_seed(args.seed)
    rival = Model.of(np.load(args.start))
    model = Model(layer_sizes(args.fresh, round(args.fresh))) if args.fresh else None
    learner = Learner(model or Model.of(np.load(args.start)))
    mean = AveragedModel(learner.model, multi_avg_fn=get_ema_multi_avg_fn(AVERAGING))
    parts, checkpoint = [learner.model, mean, *learner.steppers], args.folder / "checkpoint.pt"
    hands, seconds, length = 0, 0.0, 60 * args.minutes
    if checkpoint.exists():
        states, hands, seconds = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    rng = np.random.default_rng([args.seed, hands])
    torch.manual_seed(rng.integers(1 << 31))
    recent: deque[Passes] = deque(maxlen=8)
    last_tick, next_save, next_duel = None, seconds, seconds + DUEL_EVERY
    while seconds < length:
        practise(learner, recent, args, seconds / length, rng)
        mean.update_parameters(learner.model)
        hands, now = hands + args.batch, time.monotonic()
        seconds, last_tick = seconds + now - (last_tick or now), now
        if seconds < min(next_save, length):
            continue
        next_save = seconds + SAVE_EVERY
        draft = checkpoint.with_suffix(".new")
        torch.save(([part.state_dict() for part in parts], hands, seconds), draft)
        draft.replace(checkpoint)
        np.savez(args.folder / "judge.npz", **mean.module.arrays())
        figures = {"minutes": seconds / 60, "hands": hands} | learner.figures
        if seconds >= min(next_duel, length):
            next_duel = seconds + DUEL_EVERY
            figures["lead"], figures["interval"] = lead(mean.module, rival, args.batch, rng)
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
    add("--batch", type=int, default=2048, help="hands played between updates")
    add("--rate", type=float, default=1.5e-3, help="the highest learning rate")
    add("--boldness", type=float, default=0.04, help="the first bonus for varied play")
    add("--threads", type=int, default=1)
    add("--seed", type=int, default=0)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(args.threads)
    torch.Tensor.bfloat16 = lambda self: self.to(FLOAT, copy=True)  # Muon has no setting for this
    train(args)


if __name__ == "__main__":
    main()
