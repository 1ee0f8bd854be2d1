import gc
import random
import re

import pytest

from hearts_tutor import Cards, Deal, IllegalMove, analyse, bot, hint, position, why_not
from hearts_tutor.bots.sharp import MARGIN, decide_with_judge
from hearts_tutor.coach import THEMES
from hearts_tutor.game import imagined_deals
from hearts_tutor.judge import shipped_judge

CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♠♥]")


def test_reshuffling_the_unseen_cards_changes_no_word_and_no_price(hinted_turns):
    rng, reshuffled = random.Random(1), 0
    for deal, advice in hinted_turns[::3]:
        view = deal.view(deal.turn)
        options = analyse(view)
        other = next(imagined_deals(view, rng))
        reshuffled += other.hands[1] != deal.hands[(deal.turn + 1) % 4]
        shipped_judge().forget()
        decide_with_judge.cache_clear()
        assert hint(other.view(0)) == advice
        assert analyse(other.view(0)) == options
    assert reshuffled > 1500


def test_a_view_holds_no_way_back_to_the_deal():
    deal = Deal.shuffled(5, "hold").play("2C")
    view = deal.view(deal.turn)
    hint(view)
    hidden, found, waiting = set(deal.hands) - {view.hand}, set(), [view]
    while waiting:
        if id(value := waiting.pop()) not in found and not isinstance(value, type):
            found.add(id(value))
            assert not isinstance(value, Deal)
            assert not (isinstance(value, Cards) and value in hidden)
            waiting += gc.get_referents(value)
    assert len(found) > 20


def test_the_hint_is_sharps_move_and_never_a_mistake(hinted_turns):
    sharp = bot("sharp", seed=9)
    for deal, advice in hinted_turns[::7]:
        view = deal.view(deal.turn)
        move = (sharp.choose_card(view),) if view.play else sharp.choose_pass(view)
        option = next(option for option in analyse(view) if option.cards == advice.cards)
        assert advice.cards == move
        assert option.regret == why_not(view, move).regret == 0
        assert option.win_chance is not None or option.cost <= MARGIN + 1e-6


def test_nine_real_choices_in_ten_come_from_a_technique(hinted_turns):
    real = [a.technique for _, a in hinted_turns if a.technique not in ("forced", "nothing left")]
    assert real.count(None) < 0.1 * len(real)


def test_a_hint_names_its_cards_and_a_nudge_does_not(hinted_turns):
    for deal, advice in hinted_turns:
        assert advice.theme in THEMES
        assert not CARD.search(advice.nudge)
        assert not re.search(r"\{|None|\.\.|  | \.|\. [a-z]", advice.reason)
        times = 2 if deal.phase == "passing" else 1  # a pass gives each card a reason, too
        assert all(advice.reason.count(str(card)) >= times for card in advice.cards)


def test_analyse_prices_every_choice_in_order(hinted_turns):
    for deal, _ in hinted_turns[::11]:
        options = analyse(deal.view(deal.turn))
        costs = [option.cost for option in options]
        assert len({o.cards for o in options}) == (len(deal.legal_cards) if deal.record else 286)
        assert costs == sorted(costs)
        assert costs[0] == 0
        for option in options:
            assert 0 <= option.queen_risk <= 1
            assert 0 <= option.moon_risk <= 1
            assert (option.win_chance is not None) == (max(deal.totals) >= 74)


def test_why_not_gives_the_fault_and_the_cost():
    view = position("3C 6C JC 3D 5D JD 3S 8S KS 2H 5H 9H", "2C 9C AC 5C 9S", passing="hold")
    contrast = why_not(view, "k♠")
    assert "may drop the Q♠" in contrast.drawback
    assert re.search(r"Against the 8♠, .* gives up about \d+.? points", contrast.reason)
    assert "8♠" not in contrast.drawback
    with pytest.raises(IllegalMove, match="follow suit"):
        why_not(view, "2H")
    with pytest.raises(IllegalMove, match="exactly three"):
        why_not(Deal.shuffled(1).view(0), Deal.shuffled(1).hands[0][:2])
