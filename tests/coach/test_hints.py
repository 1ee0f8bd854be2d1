import gc
import random
import re
from dataclasses import replace
from itertools import cycle
from statistics import fmean

from hearts_tutor import Cards, Deal, Judge, analyse, bot, hint, plan, position, readings, why_not
from hearts_tutor.bots.sharp import MARGIN
from hearts_tutor.coach import JUDGE_ERROR, THEMES
from hearts_tutor.game import NO_CARDS, QUEEN, imagined_deals
from hearts_tutor.judge import shipped_judge

CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♠♥]")


def all_that_is_said(view, judge):
    advice, options = hint(view, judge), analyse(view, judge)
    answer = why_not(view, options[-1].cards, judge)
    return advice, advice.more, options, plan(view, judge), readings(view, judge), answer


def test_reshuffling_the_unseen_cards_changes_no_word_and_no_price(hinted_turns):
    rng, reshuffled = random.Random(1), 0
    for deal, _ in hinted_turns[::9]:
        view = deal.view(deal.turn)
        other = next(imagined_deals(view, rng))
        reshuffled += other.hands[1] != deal.hands[(deal.turn + 1) % 4]
        fresh = Judge(shipped_judge().net)  # it remembers nothing
        assert all_that_is_said(other.view(0), fresh) == all_that_is_said(view, None)
    assert reshuffled > 200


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
        assert not CARD.search(advice.nudge + advice.topic)
        assert QUEEN not in advice.cards or "queen" not in (advice.nudge + advice.topic).lower()
        assert not re.search(r"\{|None(?! of)|\.\.|  | \.|\. [a-z]", advice.reason)
        # A pass gives each card a reason too, unless one reason does for all three.
        one_reason = re.search(r"\. (Each could|Then you)", advice.reason)
        times = 2 if deal.phase == "passing" and not one_reason else 1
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


def test_a_hint_is_short(hinted_turns):
    real = [(deal, advice) for deal, advice in hinted_turns if advice.title != "No real choice"]
    words = [len(advice.reason.split()) for deal, advice in real if deal.record]
    assert fmean(words) < 33
    assert max(words) < 80


def test_a_departure_is_for_a_real_gain_and_says_so(hinted_turns):
    departures = [(deal.view(deal.turn), advice) for deal, advice in hinted_turns if advice.usual]
    assert len(departures) > 50
    for view, advice in departures:
        assert why_not(view, advice.usual).regret >= JUDGE_ERROR
    for _, advice in hinted_turns:
        assert ("Usually you would" in advice.reason) == bool(advice.usual)


def test_a_queen_that_could_go_is_never_kept_in_silence(hinted_turns):
    guarded = position("4C 6C AC 2S 4S 5S 9S TS JS QS QH AH", played="2C KC 3C TC 5D")
    for view in [guarded, *(deal.view(deal.turn) for deal, _ in hinted_turns)]:
        if view.trick and view.trick.suit is not QUEEN.suit and QUEEN in view.legal_cards:
            assert "Q♠" in hint(view).reason


def test_a_spade_lead_from_a_high_spade_speaks_of_the_queen(hinted_turns):
    leads = 0
    for deal, advice in hinted_turns:
        view, card = deal.view(deal.turn), advice.cards[0]
        exposed = QUEEN not in view.played and view.hand & "QS KS AS" and advice.theme != "shooting"
        chosen = view.play and not view.trick and advice.title != "No real choice"
        if chosen and exposed and card in view.hand.below(QUEEN) and plan(view).aim != "shoot":
            leads += 1
            assert "Q♠" in advice.reason
    assert leads


def test_a_typed_position_may_leave_out_any_part_of_the_pass(hinted_turns):
    forgotten = ({"passed": NO_CARDS}, {"received": NO_CARDS})
    forgotten += ({"passing": None, "passed": NO_CARDS, "received": NO_CARDS},)
    played = [deal.view(deal.turn) for deal, _ in hinted_turns[::13] if deal.record]
    for view, parts in zip(played, cycle(forgotten), strict=False):
        advice, _, _, outlook, _, answer = all_that_is_said(replace(view, **parts), None)
        assert advice.cards[0] in view.legal_cards
        assert not re.search("None(?! of)", f"{advice} {outlook} {answer}")
        assert "passed" not in parts or "you passed" not in f"{advice} {answer}".lower()


def test_three_cards_passed_for_one_reason_are_named_once():
    view = position("7C QC KC AC 2D 7D 9D 2S 4S 3H 7H TH JH", passing="left")
    assert hint(view).reason.startswith("Pass the Q♣, K♣ and A♣. Each could win")
