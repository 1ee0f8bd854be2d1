import dataclasses
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_tutor import Card, Cards, Deal, HeartsError, IllegalMove, ImpossiblePosition, Rules
from hearts_tutor.game import DECK, PENALTIES, imagined_deals

RULES = st.builds(
    Rules,
    moon=st.sampled_from(["others", "shooter", "choice"]),
    points_on_first_trick=st.booleans(),
    queen_breaks_hearts=st.booleans(),
    bonus_card=st.sampled_from([None, "JD", "TD"]),
)
DEALS = st.builds(
    Deal.shuffled, st.integers(), st.sampled_from(["left", "right", "across", "hold"]), RULES
)
ONE_SUIT_EACH = [[rank + suit for rank in "23456789TJQKA"] for suit in "CDSH"]


def random_play(deal, seed):
    rng = random.Random(seed)
    yield deal
    while deal.phase != "over":
        deal = deal.move(rng.sample(deal.legal_cards, 3 if deal.phase == "passing" else 1))
        yield deal


@given(DEALS, st.integers())
def test_cards_are_conserved_and_a_legal_one_always_exists(start, seed):
    for deal in random_play(start, seed):
        played = deal.view(0).played
        assert sorted([*played, *(card for hand in deal.hands for card in hand)]) == list(DECK)
        assert deal.phase == "over" or deal.legal_cards
        assert deal.legal_cards == deal.view(deal.turn).legal_cards <= deal.hands[deal.turn]


@given(DEALS, st.integers())
def test_points_add_up(start, seed):
    *_, deal = random_play(start, seed)
    total = sum(deal.scores()) + (10 if deal.rules.bonus_card else 0)
    moon = any(taken >= PENALTIES for taken in deal.view(0).taken)
    assert total == ((-26 if deal.rules.moon == "shooter" else 78) if moon else 26)


@given(DEALS, st.integers(), st.integers(0, 3), st.integers(4, 50))
def test_a_view_allows_the_real_deal_and_cannot_tell_it_from_others(start, seed, seat, moves):
    deal = list(random_play(start, seed))[moves]
    view = deal.view(seat)
    for other, possible in enumerate(view.possible):
        assert deal.hands[(seat + other) % 4] <= possible
    assert next(imagined_deals(view, random.Random(seed))).view(0) == view


@given(st.sets(st.sampled_from(DECK)))
def test_cards_round_trip_through_text(chosen):
    cards = Cards(chosen)
    assert Cards(str(cards)) == Cards(cards.codes) == cards == chosen
    assert hash(cards) == hash(frozenset(chosen))


def test_every_layout_is_as_likely_as_any_other():
    deal = list(random_play(Deal.shuffled(2, "hold"), 2))[44]
    guesses = imagined_deals(deal.view(0), random.Random(0))
    seen = [next(guesses).hands for _ in range(600)]
    counts = [seen.count(hands) for hands in set(seen)]
    mean = len(seen) / len(counts)
    assert len(counts) > 2
    assert sum((count - mean) ** 2 / mean for count in counts) < 2 * len(counts) + 5


def test_a_pass_is_unseen_until_all_have_passed():
    deal = Deal(ONE_SUIT_EACH).pass_cards("2C 3C 4C")
    assert deal.view(1) == Deal(ONE_SUIT_EACH).view(1)
    deal = deal.pass_cards("2D 3D 4D").pass_cards("2S 3S 4S").pass_cards("2H 3H 4H")
    assert deal.view(1).received == Cards("2C 3C 4C")
    assert (deal.phase, deal.turn) == ("playing", 1)


def test_a_seed_always_gives_the_same_deal():
    assert Deal.shuffled(7).hands[0].codes == "3C 4C 6C TC JC AD 2S 5S 7S 9S 5H 7H TH"
    assert Deal.shuffled(8).hands != Deal.shuffled(7).hands


def test_values_are_immutable_hashable_and_picklable():
    deal = Deal.shuffled(1, "hold").play("2C")
    for value in (deal, deal.view(2), deal.rules, deal.hands[0], Card("QS")):
        assert {pickle.loads(pickle.dumps(value))} == {value}
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(value, dataclasses.fields(value)[0].name, None)


@pytest.mark.parametrize(
    ("moves", "card", "rule"),
    [
        ("", "3C", "2♣ must open"),
        ("", "2D", "not in this hand"),
        ("2C", "2D", "follow suit"),
        ("2C AC", "QS", "first trick"),
        ("2C AC AS AD", "2H", "not broken"),
    ],
)
def test_an_illegal_card_names_its_rule(moves, card, rule):
    hands = [Cards(suit) for suit in ONE_SUIT_EACH]
    hands = [
        hands[0] - "AC" | "3H",
        hands[1] - "AD KD" | "AC 2H",
        hands[2],
        hands[3] - "2H 3H" | "AD KD",
    ]
    deal = Deal(hands, "hold")
    for move in moves.split():
        deal = deal.play(move)
    with pytest.raises(IllegalMove, match=rule):
        deal.play(card)


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda: Deal(ONE_SUIT_EACH[:3]), ImpossiblePosition, "four hands"),
        (lambda: Deal(ONE_SUIT_EACH[:1] * 4), ImpossiblePosition, "2♣ appears twice"),
        (lambda: Deal(["2C", "3C", "4C", "5C"]), ImpossiblePosition, "needs 13"),
        (lambda: Deal(ONE_SUIT_EACH, "up"), HeartsError, "left, right"),
        (lambda: Deal(ONE_SUIT_EACH, totals=(1, 2)), HeartsError, "four whole numbers"),
        (lambda: Deal(ONE_SUIT_EACH).play("2C"), IllegalMove, "pass three"),
        (lambda: Deal(ONE_SUIT_EACH).pass_cards("2C 3C"), IllegalMove, "exactly three"),
        (lambda: Deal(ONE_SUIT_EACH).pass_cards("2C 2C 3C"), IllegalMove, "twice"),
        (lambda: Deal(ONE_SUIT_EACH).pass_cards("2C 3C 4D"), IllegalMove, "4♦"),
        (lambda: Deal(ONE_SUIT_EACH, "hold").pass_cards("2C 3C 4C"), IllegalMove, "hold"),
        (lambda: Deal(ONE_SUIT_EACH).scores(), IllegalMove, "not over"),
        (lambda: Deal(ONE_SUIT_EACH).view(4), HeartsError, "0 to 3"),
        (lambda: Rules(bonus_card="QS"), HeartsError, "J♦ or the 10♦"),
        (lambda: Rules(moon="sun"), HeartsError, "others"),
        (lambda: Rules(target=0), HeartsError, "target"),
    ],
)
def test_bad_input_names_its_cause(attempt, error, cause):
    with pytest.raises(error, match=cause):
        attempt()
