import json
import random
import sys

import numpy as np
import pytest
import torch

from hearts_tutor import Cards, Deal, Judge, Rules, analyse, bot
from hearts_tutor.bots import play_out
from hearts_tutor.judge import shipped_judge
from hearts_tutor.judge.forecasts import forecast
from hearts_tutor.judge.network import MERIT, POINTS, POINTS_PER_UNIT
from hearts_tutor.judge.stakes import WIN_WORTH, end_is_near, merits
from training import calibrate, playouts
from training.__main__ import RELEASED, main
from training.choosing import next_decisions
from training.device import array
from training.duel import lead
from training.model import Model, layer_sizes
from training.scoring import outcomes

SMALL = ["--batch", "64", "--step", "256"]


def test_a_few_seconds_of_training_checkpoint_and_resume(tmp_path, monkeypatch):
    logs, weights = [], []
    for minutes in ("0.01", "0.05"):
        monkeypatch.setattr(sys, "argv", ["", str(tmp_path), "--minutes", minutes, *SMALL])
        main()
        logs.append([json.loads(line) for line in (tmp_path / "progress.jsonl").open()])
        weights.append(dict(np.load(tmp_path / "judge.npz")))
    hands = [line["hands"] for line in logs[1]]
    assert logs[1][: len(logs[0])] == logs[0]
    assert hands == sorted(set(hands))
    assert all(np.isfinite(layer).all() for layer in weights[1].values())
    assert (weights[0]["trunk1"] != weights[1]["trunk1"]).any()


def test_the_checkpoint_is_the_shipped_judge_with_its_critic():
    shipped = shipped_judge().net.arrays
    with np.load(RELEASED) as released:
        layers = [name for name in released if not name.startswith("critic")]
        assert len(layers) < len(released)
        assert all((released[name] == shipped[name]).all() for name in layers)


def test_training_sees_what_the_table_sees_and_scores_alike():
    rng, compared = random.Random(0), 0
    for seed in range(12):
        rules = Rules(
            "choice",
            seed % 2 == 0,
            seed % 3 == 0,
            [None, "JD", "TD"][seed % 3],
            heart_instead_of_queen=seed > 5,
        )
        totals = [rng.randrange(99) for _ in range(4)]
        start = Deal.shuffled(seed, ["left", "right", "across", "hold"][seed % 4], rules, totals)
        end = play_out(start, [bot("gentle", seed)] * 4)
        for deal, _ in end.history():
            if deal.phase == "passing" or deal.settled:
                continue
            runs, forecasts, _ = forecast(shipped_judge().net, deal.view(deal.turn))
            if len(runs) > 1:
                _, batch, trained_runs = next(next_decisions(playouts.as_tables([deal])))
                trained = array(playouts.shipped_model().rate(batch).forecasts.detach())
                assert trained_runs.tolist() == runs
                assert np.abs(trained - forecasts)[:, :2].max() < 0.1  # bfloat16 rounding
                compared += 1
        *_, (last, move) = end.history()
        points = playouts.play_out([last], [[Cards(move)]])[0][0, POINTS] * POINTS_PER_UNIT
        assert points == pytest.approx(np.mean(end.scores()) - end.scores()[last.turn])
    assert compared > 200


def test_a_fitted_curve_finds_a_known_bend():
    rng = np.random.default_rng(0)
    said = rng.uniform(0, 4, 20_000)
    happened = np.interp(said, [0, 1, 4], [0, 0.5, 5]) + rng.normal(0, 1, len(said))
    (curve,) = calibrate.fit(happened, (said, np.array([0, 1, 4])))
    assert curve[1] == pytest.approx([0, 0.5, 5], abs=0.06)


def test_a_judge_of_another_shape_trains_calibrates_and_loads(tmp_path, monkeypatch):
    arguments = ["--fresh", "1.5", "--minutes", "0.001", *SMALL]
    monkeypatch.setattr(sys, "argv", ["", str(tmp_path), *arguments])
    main()
    calibrate.calibrate(tmp_path / "judge.npz", tmp_path / "weights.npz", deals=24)
    judge, view = Judge.load(tmp_path / "weights.npz"), Deal.shuffled(1).view(0)
    assert judge.net.blocks == 2
    assert len(analyse(view, judge)) == 286
    assert analyse(view, judge) != analyse(view)


def test_a_judge_has_no_lead_over_itself_and_a_large_one_over_an_untrained_one():
    model = playouts.shipped_model()
    torch.manual_seed(0)
    assert lead(model, model, 256) == pytest.approx((0, 0), abs=0.1)
    assert lead(model, Model(layer_sizes(0.25)), 256)[0] > 3


def test_finished_tables_are_worth_what_the_package_says():
    rng, deals = random.Random(1), []
    for seed in range(600):
        moon, bonus = rng.choice(["others", "shooter", "choice"]), rng.choice([None, "JD"])
        rules = Rules(moon, bonus_card=bonus, target=rng.choice([50, 100]), share_win=seed % 2 == 0)
        totals = [rules.target - rng.choice([0, 5, 5, 20, 30, 30, 30]) for _ in range(4)]
        start = Deal.shuffled(seed, "hold", rules, totals)
        deals.append(play_out(start, [bot("canny"), *[bot("beginner")] * 3]))
    found = array(outcomes(playouts.as_tables(deals)))[..., MERIT] * POINTS_PER_UNIT
    for deal, worths in zip(deals, found, strict=True):
        even = WIN_WORTH / 4 * end_is_near(deal.totals, deal.rules)
        assert worths + even == pytest.approx(
            merits(deal.tally(), deal.totals, deal.rules), abs=1e-3
        )
    assert sum(deal.tally().shooter is not None for deal in deals) > 10


def test_a_pass_is_played_out_on_unseen_layouts():
    view = Deal.shuffled(3, "left").view(0)
    best, *_, worst = (Cards(option.cards) for option in analyse(view))
    (results,) = playouts.play_out_unseen([(view, [best, worst])], 128, random.Random(0))
    assert results[:, 0, POINTS].mean() > results[:, 1, POINTS].mean()
