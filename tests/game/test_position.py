import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_tutor import (
    Cards,
    Deal,
    HeartsError,
    ImpossiblePosition,
    NotationError,
    Rules,
    position,
)
from hearts_tutor.game import DECK, imagined_deals
from hearts_tutor.game.rules import SWITCHES

quick = settings(max_examples=150)
HAND = "KS 9S 2S KH 3H 2H 9D 8D 7D 9C 8C 3C"
ASKED = {
    "hand": HAND,
    "played": "2C AC KC QC 4S 8S",
    "passing": "right",
    "passed": "AS QS QD",
    "received": "KH 9C 8C",
}
FULL = "AS QS JS AH 8H 2H 6D 5D 4D 3D 6C 5C 4C"


@st.composite
def real_views(draw):
    """What the seat to play sees, part of the way through a hand of random moves."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    rules = Rules(**{switch: rng.random() < 0.3 for switch in SWITCHES})
    deal = Deal.shuffled(rng.random(), rng.choice(["left", "right", "across", "hold"]), rules)
    for _ in range(rng.randrange(52)):
        deal = deal.move(rng.sample(deal.legal_cards, 1 if deal.record else 3))
    return deal.view(deal.turn)


def facts(view):
    return {
        "hand": list(view.hand),
        "played": [card for _, card in view.play or ()],
        "passing": view.passing,
        "passed": list(view.passed),
        "received": list(view.received),
        "rules": view.rules,
    }


@quick
@given(real_views())
def test_every_real_view_can_be_typed_in(view):
    assert position(**facts(view)) == view


@settings(quick, max_examples=400)
@given(real_views(), st.randoms())
def test_a_mistyped_position_is_refused_or_could_really_arise(view, rng):
    typed = facts(view)
    for field in rng.choices(["hand", "played", "played", "passed", "received"], k=2):
        if cards := typed[field]:
            cards[rng.randrange(len(cards))] = rng.choice(view.out or DECK)
    try:
        accepted = position(**typed)
    except ImpossiblePosition:
        return
    assert next(imagined_deals(accepted, random.Random(0))).view(0) == accepted


def test_untidy_text_gives_the_same_view():
    untidy = position(
        "♠ K 9 2  ♥ K 3 2\n♦ 9 8 7; ♣ 9 8 3",
        played="1. 2♧, a♧, k♧, q♧\n2. ♠️4 ♠️8",
        passing=" Right ",
        passed="as;qs;qd",
        received="king of hearts, 9c, C8",
        totals="0, 0, 0, 0",
    )
    assert untidy == position(**ASKED)
    assert [seat for seat, _ in untidy.trick] == [2, 3]


def test_a_whole_hand_and_a_direction_asks_about_the_pass():
    assert position(FULL, passing="left").phase == "passing"


@pytest.mark.parametrize("hand", [FULL, FULL.removeprefix("AS QS JS")])
def test_a_pass_in_mind_is_still_a_question_about_the_pass(hand):
    assert position(hand, passing="left", passed="AS QS JS") == position(FULL, passing="left")


def test_seats_rules_and_directions_as_players_give_them():
    view = position(
        "K92.K32.987.983", "N:2C E:AC S:KC W:QC E:4S S:8S", "Keeper", rules={"target": 50}
    )
    assert view == position(HAND, ASKED["played"], "no pass", rules=Rules(target=50))
    assert view.passing == "hold"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"played": Cards(ASKED["played"])}, "order of play"),
        ({"played": "N:2C E:AC S:KC W:QC N:4S E:8S"}, "4♠ is listed for a seat whose turn"),
        ({"played": "2C 4H KC QC 4S 8S"}, "nothing but points.*“Points may fall on the first"),
        ({"played": "2C AC KC QC 4H 8H"}, "nothing but hearts, and the unseen .* make one.$"),
        ({"rules": {"moons": "others"}}, "no rule 'moons'"),
        ({"rules": 7}, "must be a Rules"),
    ],
)
def test_a_refusal_says_what_to_do(changes, cause):
    with pytest.raises(HeartsError, match=cause):
        position(**ASKED | changes)


def test_empty_text_means_not_known():
    blank = position(HAND, ASKED["played"], passing="", passed=" ", received="", totals="")
    assert blank == position(HAND, ASKED["played"])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand": HAND + " KS"}, "K♠ appears twice"),
        ({"played": "2C AC KC QC 4S 9S"}, "9♠ appears twice: in your hand, and as played"),
        ({"hand": HAND + " 4H"}, "should hold 12 cards, but you have 13"),
        ({"hand": ""}, "should hold 12 cards, but you have 0"),
        ({"played": "AC 2C KC QC 4S 8S"}, "2♣ opens every hand, but the first card is the A♣"),
        ({"played": "2C AC KC 4D 4S 8S"}, "you did not follow suit: the 4♦ .* holding the 3♣"),
        ({"played": "2C KC 4D QC 4C 5C"}, "trick 1, .* your right did not follow suit.*5♣"),
        ({"played": "2C AC KC QC 4H 8H"}, "led a heart before hearts were broken: the 4♥"),
        ({"played": "2C 4H KC QC 4S 8S"}, "points on the first trick: the 4♥"),
        ({"passed": "AS QS KS"}, "passed the K♠, so it cannot still be in your hand"),
        ({"passed": "AS QS 4S"}, "passed the 4♠ to the player on your right, but .* across"),
        ({"passed": "AS QS"}, "three cards, but you passed 2"),
        ({"received": "KH 9C 4H"}, "received the 4♥, but it is not in your hand"),
        ({"received": "KH 9C AS"}, "A♠ cannot be both passed and received"),
        ({"passing": "hold"}, "Nobody passes on a hold hand"),
        ({"passing": None}, "say which way the pass went"),
    ],
)
def test_what_cannot_be_true_is_refused_with_the_card_and_the_cause(changes, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        position(**ASKED | changes)


def test_an_opening_lead_needs_the_two_of_clubs():
    with pytest.raises(ImpossiblePosition, match="the 2♣ opens the hand, and you do not hold it"):
        position(FULL, passing="hold")


def test_voids_that_no_layout_fits():
    with pytest.raises(ImpossiblePosition, match="Nobody can hold the 3♣"):
        position("2S 3S 4S 5S 6S 7S 8S 9S TS JS KS AS", "2C 2D 3D 4D")
    with pytest.raises(ImpossiblePosition, match="across has no clubs or diamonds"):
        position("2H 3H 4H 5H 6H 7H 8H 9H TH JH QH", "2C 2S 3S 3C 3D 4D 5S 6S")


@pytest.mark.parametrize("field", ["hand", "played", "passed", "received"])
def test_input_past_the_limit_is_refused(field):
    with pytest.raises(NotationError, match="limit is 2,000"):
        position(**ASKED | {field: "2C " * 10**6})


@quick
@given(st.sampled_from([*ASKED, "totals"]), st.text() | st.integers() | st.lists(st.text()))
def test_anything_in_any_field_is_read_or_gets_a_message(field, value):
    try:
        view = position(**ASKED | {field: value})
    except HeartsError as error:
        assert str(error).endswith(".")
    else:
        assert view.my_turn
