"""Fit a trained judge's calibration to play-outs, and write the weights that the package loads."""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from scipy.optimize import minimize_scalar, nnls

from hearts_tutor.game.masks import DECK
from hearts_tutor.judge import network
from hearts_tutor.judge.forecasts import chance
from hearts_tutor.judge.memory import FAR_FROM_THE_END
from hearts_tutor.judge.network import MERIT, POINTS_PER_UNIT, PREFERENCE, WIN
from hearts_tutor.judge.pass_features import describe_passes
from hearts_tutor.judge.prices import RISKS
from hearts_tutor.judge.rank_features import bits, describe_option
from hearts_tutor.judge.weights import INPUTS, SHIPPED

from . import tables as engine
from .__main__ import RELEASED
from .dealing import Setting, outcomes, varied_tables, winnings
from .device import array, inputs, tensor
from .losses import guess_loss, guesses
from .model import Model
from .playouts import choose_passes, finish
from .selfplay import best_options, next_decisions, pass_merits
from .tables import Ints, Tables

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
def try_plays(model: Model, deals: int, rng: np.random.Generator) -> Iterator[Trials]:
    tables, settings = varied_tables(deals, rng)
    choose_passes(model, tables)
    engine.exchange(tables)
    for which, batch, runs in next_decisions(tables, forced=1.0):
        rated = model.rate(batch)
        best, position = array(best_options(rated.log_odds, batch.options)), array(rated.position)
        rows = np.flatnonzero((rng.random(len(which)) < TRIED)[position])
        if len(rows):
            at = position[rows]
            copies = tables[which[at]]
            seats, before = copies["turn"].copy(), copies["played"].copy()
            hands = copies["hands"][np.arange(len(rows)), seats]
            engine.play(copies, np.arange(len(rows)), runs[rows])
            ranks = describe_option(hands, copies["played"] ^ before, DECK ^ before ^ hands)
            codes = rated.codes.view(len(rated.trunk), 4, -1)[tensor(at)].flatten(0, 1)
            whole = rated.trunk[tensor(at)], rated.option_codes[tensor(rows)]
            dangers = network.card_dangers(model, codes, *whole, inputs(ranks))
            said = rated.forecasts[tensor(rows)], dangers, np.searchsorted(rows, best[at])
            yield _tried(model, copies, [settings[n] for n in which[at]], seats, hands, *said)
        engine.play(tables, which, runs[best])


@torch.no_grad()
def try_passes(model: Model, deals: int, rng: np.random.Generator) -> Iterator[Trials]:
    tables, settings = varied_tables(deals, rng)
    tables["offset"] = rng.integers(1, 4, size=deals)
    choose_passes(model, tables)
    where = np.arange(deals).repeat(len(PASS_PLACES))
    for seat in range(4):
        passes, merits = pass_merits(model, tables, np.arange(deals), np.full(deals, seat))
        chosen = np.take_along_axis(passes, array(merits).argsort(1)[:, ::-1][:, PASS_PLACES], 1)
        dealt = tables["hands"][:, seat]
        rows = describe_passes(dealt, chosen, tables["offset"], tables["stakes"][:, seat])
        forecasts, codes = network.rate_passes(model, inputs(rows))
        copies, hands, chosen = tables[where], dealt[where], chosen.ravel()
        ranks = inputs(describe_option(hands, chosen, DECK ^ hands))
        copies["passed"][:, seat] = chosen
        engine.exchange(copies)
        said = forecasts, network.pass_dangers(model, codes, ranks), len(PASS_PLACES) * where
        yield _tried(model, copies, [settings[n] for n in where], seat, hands ^ chosen, *said)


def _tried(
    model: Model,
    tables: Tables,
    settings: list[Setting],
    seats: Ints | int,
    hands: Ints,
    forecasts: torch.Tensor,
    dangers: torch.Tensor,
    favourite: Ints,
) -> Trials:
    finish(model, tables)
    results, held = outcomes(tables, settings)[np.arange(len(tables)), seats], bits(hands) == 1
    near_end = tables["room"][:, 0] != FAR_FROM_THE_END
    said, dangers = array(forecasts.float()), chance(array(dangers.float())[held])
    return Trials(said, results, near_end, favourite, dangers, winnings(tables)[held])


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
def sharpness(model: Model, deals: int, rng: np.random.Generator) -> float:
    """What to multiply the whereabouts' logits by: real play gives away more than training's."""
    tables, _ = varied_tables(deals, rng)
    choose_passes(model, tables)
    engine.exchange(tables)
    finish(model, tables)
    logits, truth = guesses(model, tables, 8 * deals, rng)
    return minimize_scalar(lambda x: guess_loss(x * logits, truth).item(), bounds=(0.5, 2)).x


def calibrate(source: Path, target: Path, deals: int, seed: int = 0) -> None:
    model, rng = Model.of(np.load(source)), np.random.default_rng([seed, 1])
    arrays = {name: x for name, x in model.arrays().items() if not name.startswith("critic")}
    for kind, trial, count in (("card", try_plays, deals), ("pass", try_passes, deals // 2)):
        trials = _joined(list(trial(model, count, rng)))
        print(f"{len(trials.results):,} play-outs of a {kind}", flush=True)
        arrays |= curves(kind, trials)
    arrays["sharpness"] = np.float32(sharpness(model, deals // 3, rng))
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
