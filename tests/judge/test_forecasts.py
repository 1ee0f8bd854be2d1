"""Dangers and whereabouts. tools/calibration.py holds them to tighter bands, on far more hands."""

import random
from collections import Counter
from itertools import islice
from math import log

import numpy as np
import pytest

from hearts_tutor import Cards, Deal, IllegalMove, position, whereabouts
from hearts_tutor.game import OTHERS, QUEEN, imagined_deals
from hearts_tutor.game.layouts import layouts
from hearts_tutor.judge import Danger, shipped_judge


def test_whereabouts_beat_an_even_guess_from_any_seat(turns):
    ours = even = 0
    for number, (deal, _, _) in enumerate(turns[::3]):
        view = deal.view(seat := number % 4)
        found = whereabouts(view)
        assert list(found) == list(view.out)
        expected_sizes = np.reshape([*found.values()], (-1, 3)).sum(0)
        assert expected_sizes == pytest.approx(view.hand_sizes[1:], abs=0.1)
        for card, chances in found.items():
            assert sum(chances) == pytest.approx(1)
            holder = [card in deal.hands[(seat + other) % 4] for other in OTHERS].index(True)
            ours, even = ours - log(chances[holder]), even + log(len(view.holders(card)))
    assert ours < 0.95 * even


def test_a_chance_is_nought_or_one_just_where_the_view_proves_it(turns):
    rng, by_counting = random.Random(0), 0
    for deal, _, _ in turns:
        if len((view := deal.view(deal.turn)).hand) in (2, 3):
            guesses = islice(layouts(view, rng), 150)
            seen = {(card, seat) for hands in guesses for seat in OTHERS for card in hands[seat]}
            for card, chances in whereabouts(view).items():
                assert [(card, seat) in seen for seat in OTHERS] == [p > 0 for p in chances]
                assert (1 in chances) == (chances.count(0) == 2)
                by_counting += chances.count(0) > 3 - len(view.holders(card))
    assert by_counting > 20


def test_before_the_pass_and_after_the_hand(finished_hands):
    assert set(whereabouts(Deal.shuffled(1).view(2)).values()) == {(1 / 3,) * 3}
    assert whereabouts(finished_hands[0].view(0)) == {}
    with pytest.raises(IllegalMove, match="one seat's view"):
        whereabouts(Deal.shuffled(1))


def test_imagined_deals_fit_the_view_and_follow_the_whereabouts(turns):
    judge, rng = shipped_judge(), random.Random(0)
    for deal, _, _ in turns[7::151]:
        view = deal.view(deal.turn)
        assert next(judge.imagined_deals(view, rng)).view(0) == view
        guesses = islice(judge.layouts(view, rng), 600)
        lay = Counter((card, seat) for hands in guesses for seat in OTHERS for card in hands[seat])
        for card, chances in whereabouts(view).items():
            assert [lay[card, seat] / 600 for seat in OTHERS] == pytest.approx(chances, abs=0.1)


def test_dangers_point_at_the_cards_that_win_the_points(turns):
    pairs = []
    for deal, move, end in turns:
        view = deal.view(deal.turn)
        dangers = shipped_judge().dangers(view, move)
        assert Cards(dangers) == (view.hand if view.play else view.hand - Cards(move))
        if end.tally().shooter != deal.turn:
            won = {trick.best: trick.points for trick in end.view(0).tricks}
            pairs += [(danger.points, won.get(card, 0)) for card, danger in dangers.items()]
        if QUEEN in view.played - Cards(view.trick.cards):
            assert not any(danger.queen for danger in dangers.values())
    said, won = np.array(pairs).T
    assert not won[said == 0].any()
    assert won[said > 2].mean() > 10 * won[said < 0.3].mean()
    assert won.mean() == pytest.approx(said.mean(), rel=0.25)


def test_the_card_played_last_has_its_exact_danger():
    view = position("AS 8S 3S QH 4H 2H TD 6D 5D 9C 7C 4C", played="2C AC KC QC 5S 9S QS")
    judge, (ace, eight) = shipped_judge(), map(Cards, ("AS", "8S"))
    own_moon = judge.prices(view)[ace.mask].own_moon
    assert judge.dangers(view, ace)[ace[0]] == Danger(0, 1 - own_moon)
    assert judge.dangers(view, eight)[eight[0]] == Danger(0, 0)
    with pytest.raises(IllegalMove, match="not a choice"):
        judge.dangers(view, "2H")


def test_reshuffling_the_unseen_cards_changes_no_forecast(turns):
    judge, rng, moved = shipped_judge(), random.Random(0), 0
    for deal, move, _ in turns[::9]:
        view = deal.view(deal.turn)
        before = whereabouts(view), judge.dangers(view, move), judge.prices(view)
        other = next(imagined_deals(view, rng))
        moved += other.hands[1] != deal.hands[(deal.turn + 1) % 4]
        judge.forget()
        view = other.view(0)
        assert (whereabouts(view), judge.dangers(view, move), judge.prices(view)) == before
    assert moved > 200
