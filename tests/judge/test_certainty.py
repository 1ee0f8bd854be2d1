"""What counting proves is exact, and nothing else is called certain."""

import random
from itertools import islice

import pytest

from hearts_tutor import Card, Cards, analyse, hint, position
from hearts_tutor.game import QUEEN, imagined_deals
from hearts_tutor.game.layouts import proved
from hearts_tutor.judge import endgame, shipped_judge, split
from hearts_tutor.judge.forecasts import forecast
from hearts_tutor.judge.network import PREFERENCE
from hearts_tutor.judge.stakes import merits, win_chances


def price(view, cards):
    return shipped_judge().prices(view)[Cards(cards).mask]


def test_whatever_is_called_certain_comes_true(turns):
    claims = 0
    for deal, move, end in turns:
        said, seat, tally = price(deal.view(deal.turn), move), deal.turn, end.tally()
        happened = [
            (said.queen_risk, tally.queen == seat),
            (said.own_moon, tally.shooter == seat),
            (said.moon_risk, tally.shooter not in (None, seat)),
            (said.bonus, tally.bonus == seat),
            (said.win_chance, win_chances(end.totals, end.scores(), end.rules)[seat]),
        ]
        for chance, result in happened:
            assert chance is None or 0 <= chance <= 1
            if chance in (0, 1):
                assert chance == result
                claims += 1
    assert claims > 4000


def test_the_last_card_of_a_trick_settles_what_the_trick_holds(turns):
    for deal, _, _ in turns:
        if deal.phase == "playing" and len((view := deal.view(deal.turn)).trick) == 3:
            for card in view.legal_cards:
                said, after = price(view, card), deal.play(card).view(deal.turn)
                if QUEEN in after.played:
                    assert said.queen_risk == (QUEEN in after.taken[0])
                if any(after.points[1:]):
                    assert said.own_moon == 0
                if after.points[0] or sum(map(bool, after.points)) > 1:
                    assert said.moon_risk == 0


def test_a_queen_that_nobody_can_overtake_is_won_and_a_thrown_one_is_gone():
    view = position("AS 8S 3S QH 4H 2H TD 6D 5D 9C 7C 4C", played="2C AC KC QC 5S 9S QS")
    assert (price(view, "AS").queen_risk, price(view, "AS").moon_risk) == (1, 0)
    assert (price(view, "8S").queen_risk, price(view, "8S").own_moon) == (0, 0)
    view = position("4C 6C AC 2S 4S 5S 9S TS JS QS QH AH", played="2C KC 3C TC 5D")
    assert price(view, "QS").queen_risk == price(view, "AH").own_moon == 0
    assert 0 < price(view, "AH").queen_risk < 1


def test_sharp_takes_the_queen_to_keep_the_game_alive():
    hand, played = "AS 8S 3S QH 4H 2H TD 6D 5D 9C 7C 4C", "2C AC KC QC 5S 9S QS"
    view = position(hand, played=played, totals=(25, 3, 40, 91))
    assert hint(view).cards == (Card("AS"),)
    assert price(view, "8S").win_chance < 0.02
    assert price(view, "8S").win_chance < price(view, "AS").win_chance
    assert hint(position(hand, played=played)).cards != (Card("AS"),)


def test_the_hint_never_gives_up_a_chance_of_the_game(turns):
    late = [deal.view(deal.turn) for deal, _, _ in turns if any(deal.totals)]
    for view in late:
        best = max(option.win_chance for option in analyse(view))
        hinted = price(view, hint(view).cards).win_chance
        assert hinted >= best - 0.002
        assert hinted > 0 or best == 0
    assert len(late) > 500


def test_the_parts_of_a_price_add_up(turns):
    for deal, _, _ in turns[::5]:
        best, *rest = sorted(shipped_judge().prices(deal.view(deal.turn)).values())
        for worse in rest[:5]:
            parts = split(best, worse)
            assert sum(parts[:-1]) == pytest.approx(worse.cost - best.cost, abs=1e-6)
            assert sum(parts) == pytest.approx(worse.shortfall - best.shortfall, abs=1e-6)
            assert parts.bonus == 0 or deal.rules.bonus


def best_play(deal):
    """The endgame's rule, by plain recursion through the game itself."""
    if deal.phase == "over":
        return merits(deal.tally(), deal.totals, deal.rules)
    results = [best_play(deal.play(card)) for card in deal.legal_cards]
    return max(results, key=lambda result: (result[deal.turn], *(-each for each in result)))


@pytest.fixture(scope="module")
def endings(turns):
    open_turns = (deal for deal, _, _ in turns if deal.phase == "playing" and not deal.settled)
    views = (deal.view(deal.turn) for deal in open_turns)
    return [view for view in views if len(view.hand) <= 3 and len(view.legal_cards) > 1]


def test_the_endgame_agrees_with_playing_every_line(endings):
    for view in endings[::2]:
        solved = endgame.solve(view, proved(view), [c.index for c in view.legal_cards], True)
        rows = {tuple(row) for row in solved.merits.round(6).tolist()}
        for deal in islice(imagined_deals(view, random.Random(0)), 2):
            worth = (best_play(deal.play(card))[0] for card in view.legal_cards)
            assert tuple(round(each, 6) for each in worth) in rows
    assert len(endings) > 100


def test_sharp_never_plays_a_card_that_counting_rules_out(endings):
    for view in endings:
        cards = list(view.legal_cards)
        worth = endgame.solve(view, proved(view), [card.index for card in cards], True).merits
        gains = worth - worth[:, [cards.index(hint(view).cards[0])]]
        assert not ((gains.min(0) >= 0) & gains.any(0)).any()


def test_a_loss_that_is_the_same_on_every_layout_is_the_price(endings):
    exact = 0
    for view in (view for view in endings if len(view.hand) == 2 and not any(view.totals)):
        cards = list(view.legal_cards)
        worth = endgame.solve(view, proved(view), [card.index for card in cards], True).merits
        for card, losses in zip(cards, (worth.max(1, keepdims=True) - worth).T, strict=True):
            if losses.min() == losses.max() > 0:
                assert price(view, card).cost == pytest.approx(losses[0])
                exact += 1
    assert exact


def test_cards_that_all_make_the_moon_certain_cost_the_same():
    played = (
        "2C 9C JC QC 2S 8S JS 9S TS AS 7S 6S AC 8C 7C 6C KC 5C QH 7H "
        "TC 4C 3H 6H 5S JH 3S QD 4S TH AD 8D KS 9H 9D 7D AH 8H KD 6D"
    )
    assert [option.cost for option in analyse(position("QS 5H KH", played=played))] == [0, 0, 0]


@pytest.mark.parametrize("totals", [(0, 0, 0, 0), (60, 80, 70, 90)])
def test_a_hand_of_sure_winners_has_the_moon_whichever_it_leads(totals):
    played = "2C AC 3C 4C AD 2D 3D 4D"
    view = position("KC QC KD QD AS KS QS AH KH QH JH", played=played, totals=totals)
    prices = shipped_judge().prices(view).values()
    assert {(each.cost, each.shortfall, each.own_moon) for each in prices} == {(0, 0, 1)}
    view = position("KC QC KD QD AS KS QS AH KH QH 9H", played=played, totals=totals)
    assert all(each.own_moon < 1 for each in shipped_judge().prices(view).values())


def test_the_card_that_the_network_prefers_is_free_until_counting_says_otherwise(turns):
    views = [deal.view(deal.turn) for deal, _, _ in turns if not any(deal.totals)]
    views = [view for view in views if view.play and len(view.hand) > endgame.TRICKS]
    for view in views:
        runs, rows, _ = forecast(shipped_judge().net, view)
        assert price(view, Cards.from_mask(runs[rows[:, PREFERENCE].argmax()])[0]).cost == 0
    assert len(views) > 500
