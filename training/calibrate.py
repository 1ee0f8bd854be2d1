"""Fit a trained judge's calibration to play-outs, and write the weights that the package loads."""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from scipy.optimize import minimize_scalar, nnls
from torch import Tensor

from hearts_tutor.game.masks import DECK
from hearts_tutor.judge import network
from hearts_tutor.judge.forecasts import chance
from hearts_tutor.judge.network import MERIT, POINTS_PER_UNIT, PREFERENCE, WIN
from hearts_tutor.judge.prices import RISKS
from hearts_tutor.judge.weights import INPUTS, SHIPPED

from . import engine
from .__main__ import RELEASED
from .choosing import best_options, choose_passes, finish, next_decisions, pass_merits
from .dealing import deal, varied_tables
from .describing import describe_passes, describe_past
from .device import LOOKUPS, array, bits
from .losses import guess_losses
from .model import Model
from .scoring import near_end, outcomes, winnings
from .table import Tables

# Where the curves may bend.
CHANCES = np.array([0, 0.003, 0.01, 0.03, 0.07, 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 1])
# Both start at 0, so the preferred card is free: in a close call it beats the best forecast.
MERIT_GAPS = np.array([0, 0.3, 0.8, 2, 5, 99])
PREFERENCE_GAPS = np.array([0, 2.5, 6, 15, 999])
PASS_PLACES = (0, 1, 2, 4, 8, 16, 40, 120, 240)  # the passes that are tried, in the judge's order
TRIED = 0.3  # the share of plays whose every option is played out
LEAST_SLOPE = 0.02  # so that a curve keeps the forecasts in order


class Trials(NamedTuple):
    """A row for each option that was played out."""

    forecasts: Any
    results: Any
    near_end: Any
    favourite: Any  # the row of the option that the judge prefers in the same position
    dangers: Any  # these two have a row for each card that was then held
    won: Any


@torch.no_grad()
def try_plays(model: Model, tables: Tables) -> Iterator[Trials]:
    choose_passes(model, tables)
    engine.exchange(tables)
    for which, batch, runs in next_decisions(tables, forced=1.0):
        rated = model.rate(batch)
        best = best_options(rated, rated.log_odds)
        rows = (torch.rand(len(which)) < TRIED)[rated.position].nonzero()[:, 0]
        if len(rows):
            at, each = rated.position[rows], torch.arange(len(rows))
            copies = tables[which[at]]
            seats, before = copies["turn"].clone(), copies["played"].clone()
            hands = copies["hands"][each, seats]
            engine.play(each, copies, runs[rows])
            ranks = LOOKUPS.describe_options(
                hands, copies["played"] ^ before, DECK ^ before ^ hands
            )
            codes = rated.codes.view(len(rated.trunk), 4, -1)[at].flatten(0, 1)
            whole = rated.trunk[at], rated.option_codes[rows]
            dangers = network.card_dangers(model, codes, *whole, ranks)
            said = rated.forecasts[rows], dangers, torch.searchsorted(rows, best[at])
            yield _tried(model, copies, seats, hands, *said)
        engine.play(which, tables, runs[best])


@torch.no_grad()
def try_passes(model: Model, tables: Tables) -> Iterator[Trials]:
    deals = torch.arange(len(tables))
    tables["offset"] = 1 + deals % 3
    choose_passes(model, tables)
    where = deals.repeat_interleave(len(PASS_PLACES))
    for seat in range(4):
        seats = torch.full_like(deals, seat)
        passes, merits = pass_merits(model, tables, deals, seats)
        chosen = passes.gather(1, merits.argsort(dim=1, descending=True)[:, PASS_PLACES])
        forecasts, codes = network.rate_passes(model, describe_passes(tables, deals, seats, chosen))
        copies, hands, chosen = tables[where], tables["hands"][where, seat], chosen.flatten()
        ranks = LOOKUPS.describe_options(hands, chosen, DECK ^ hands)
        copies["passed"][:, seat] = chosen
        engine.exchange(copies)
        said = forecasts, network.pass_dangers(model, codes, ranks), len(PASS_PLACES) * where
        yield _tried(model, copies, seats[where], hands ^ chosen, *said)


def _tried(
    model: Model,
    tables: Tables,
    seats: Tensor,
    hands: Tensor,
    forecasts: Tensor,
    dangers: Tensor,
    favourite: Tensor,
) -> Trials:
    finish(model, tables)
    results, held = outcomes(tables)[torch.arange(len(tables)), seats], bits(hands) == 1
    columns = forecasts.float(), results, near_end(tables), favourite
    dangers, won = array(dangers.float()[held]), array(winnings(tables)[held])
    return Trials(*map(array, columns), chance(dangers), won)


def _joined(trials: list[Trials]) -> Trials:
    starts = np.cumsum([0, *(len(some.results) for some in trials)])
    moved = (t._replace(favourite=t.favourite + at) for t, at in zip(trials, starts, strict=False))
    return Trials(*map(np.concatenate, zip(*moved, strict=True)))


def fit(results: Any, *terms: tuple[Any, Any]) -> list[Any]:
    """A rising curve from (0, 0) for each (forecasts, knots), whose sum is nearest `results`."""

    def ramps(values: Any, knots: Any) -> Any:
        return np.stack([values.clip(low, high) - low for low, high in pairwise(knots)], 1)

    basis = np.hstack([ramps(*term) for term in terms])
    root = np.linalg.cholesky(basis.T @ basis + 1e-9 * np.eye(basis.shape[1]))
    above_least = results - LEAST_SLOPE * basis.sum(1)
    slopes = LEAST_SLOPE + nnls(root.T, np.linalg.solve(root, basis.T @ above_least))[0]
    each = np.split(slopes, np.cumsum([len(knots) - 1 for _, knots in terms])[:-1])
    return [np.array([k, ramps(k, k) @ own]) for (_, k), own in zip(terms, each, strict=True)]


def fit_chance(forecasts: Any, results: Any) -> Any:
    """Where play-outs are few the forecast is left as it is, and it never becomes a certainty."""
    prior = CHANCES.repeat(200)
    (curve,) = fit(np.r_[results, prior], (np.r_[forecasts, prior], CHANCES))
    curve[1] = np.r_[np.minimum(curve[1], 1 - (1 - CHANCES) / 4)[:-1], 1]
    return curve


def curves(kind: str, trials: Trials) -> dict[str, Any]:
    said, results, near, favourite, dangers, won = trials
    found = {name: fit_chance(chance(said[:, at]), results[:, at]) for name, at in RISKS.items()}
    found["win"] = fit_chance(chance(said[near, WIN]), results[near, WIN])
    for at, name in enumerate(("danger_hearts", "danger_queen")):
        found[name] = fit_chance(dangers[:, at], won[:, at])
    gaps = (said[favourite] - said)[~near].astype(np.float64)
    losses = POINTS_PER_UNIT * (results[favourite] - results)[~near, MERIT]
    terms = {"merit": (POINTS_PER_UNIT * gaps[:, MERIT], MERIT_GAPS)}
    if kind == "card":
        terms["preference"] = gaps[:, PREFERENCE], PREFERENCE_GAPS
    found |= zip(terms, fit(losses, *terms.values()), strict=True)
    return {f"curve_{kind}_{name}": curve.astype(np.float32) for name, curve in found.items()}


@torch.no_grad()
def sharpness(model: Model, tables: Tables) -> float:
    """What to multiply the whereabouts' logits by: real play gives away more than training's."""
    choose_passes(model, tables)
    engine.exchange(tables)
    finish(model, tables)
    moments = describe_past(tables, 8 * len(tables))
    return minimize_scalar(
        lambda x: guess_losses(model, moments, x)["whereabouts"].item(), bounds=(0.5, 2)
    ).x


def calibrate(source: Path, target: Path, deals: int, seed: int = 0) -> None:
    model, empty = Model.of(np.load(source)), varied_tables(deals, np.random.default_rng([seed, 1]))
    torch.manual_seed(seed)
    arrays = {name: x for name, x in model.arrays().items() if not name.startswith("critic")}
    for kind, trial, count in (("card", try_plays, deals), ("pass", try_passes, deals // 2)):
        trials = _joined(list(trial(model, deal(count, empty))))
        print(f"{len(trials.results):,} play-outs of a {kind}", flush=True)
        arrays |= curves(kind, trials)
    arrays["sharpness"] = np.float32(sharpness(model, deal(deals // 3, empty)))
    with target.open("wb") as file:
        np.savez_compressed(file, inputs=INPUTS, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.calibrate", description=__doc__)
    parser.add_argument("source", type=Path, nargs="?", default=RELEASED)
    parser.add_argument("target", type=Path, nargs="?", default=SHIPPED)
    parser.add_argument("--deals", type=int, default=6000)
    args = parser.parse_args()
    torch.set_num_threads(1)
    calibrate(args.source, args.target, args.deals)


if __name__ == "__main__":
    main()
