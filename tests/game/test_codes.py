import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts_tutor import Deal, NotationError, Rules, View, bot, position
from hearts_tutor.bots import play_out
from hearts_tutor.game import codes, imagined_deals
from hearts_tutor.game.codes import deal_from_code, from_code, share_code, to_code, view_from_code

quick = settings(max_examples=60)
rules = st.builds(
    Rules,
    st.sampled_from(["others", "shooter", "choice"]),
    st.booleans(),
    st.booleans(),
    st.sampled_from([None, "JD", "TD"]),
    st.integers(1, 1000),
    st.booleans(),
)


@st.composite
def deals(draw):
    """A deal at any stage, under any rules."""
    rng = random.Random(draw(st.integers(0, 2**32)))
    passing = draw(st.sampled_from(["left", "right", "across", "hold"]))
    totals = draw(st.tuples(*[st.integers(-9999, 9999)] * 4))
    deal = Deal.shuffled(rng.getrandbits(32), passing, draw(rules), totals)
    for _ in range(draw(st.integers(0, 60))):
        if deal.phase != "over":
            deal = deal.move(rng.sample(deal.legal_cards, 1 if deal.record else 3))
    return deal


FINISHED = play_out(Deal.shuffled(7), [bot("beginner")] * 4)


@quick
@given(deals())
def test_a_deal_and_each_view_of_it_round_trip(deal):
    for value in (deal, *map(deal.view, range(4))):
        code = to_code(value)
        assert re.fullmatch(r"(deal|view)1-[a-z2-7]{8,110}", code)
        assert from_code(code) == value


def test_a_typed_position_with_an_unknown_pass_round_trips():
    view = position("KS 9S 2S KH 3H 2H 9D 8D 7D 9C 8C 3C", played="2C AC KC QC 4S 8S")
    assert view_from_code(to_code(view)) == view


@quick
@given(deals().filter(lambda deal: deal.phase == "playing"))
def test_the_code_for_a_hand_in_play_ignores_the_hidden_cards(deal):
    reshuffled = next(imagined_deals(deal.view(0), random.Random(0)))
    assert share_code(reshuffled) == share_code(deal)
    assert isinstance(from_code(share_code(deal)), View)


def test_only_a_finished_hand_is_shared_whole():
    assert from_code(share_code(FINISHED)) == FINISHED
    assert from_code(share_code(Deal.shuffled(7))) == Deal.shuffled(7).view(0)


@pytest.mark.parametrize(
    "pasted", ["{}", " {}\n", "Look: <https://club.example/ask.ipynb?code={}&x=1>.", "“{}”", "_{}_"]
)
def test_a_code_is_found_in_what_was_pasted(pasted):
    text = pasted.format(to_code(FINISHED))
    assert from_code(text) == from_code(text.upper()) == FINISHED
    assert from_code(text.replace("-", "\u2011\u200b")) == FINISHED


@pytest.mark.parametrize("value", [FINISHED, Deal.shuffled(7).view(0)], ids=["deal", "view"])
def test_every_cut_slip_or_dropped_letter_is_refused(value):
    code = to_code(value)
    for at in range(len(code)):
        slips = [code[:at] + letter + code[at + 1 :] for letter in "ab07z-é" if letter != code[at]]
        for damaged in (code[:at], code[:at] + code[at + 1 :], *slips):
            with pytest.raises(NotationError, match="damaged"):
                from_code(damaged)


@settings(quick, max_examples=300)
@given(st.sampled_from(["deal", "view"]), st.binary(max_size=50))
def test_nonsense_with_a_good_check_is_refused_or_is_a_real_position(kind, body):
    try:
        value = from_code(codes._sealed(kind, 1 + len(body) % 2, body))
    except NotationError:
        return
    assert next(imagined_deals(value, random.Random(0))).hands[0] == value.hand


def test_codes_of_the_first_version_still_open():
    finished = "deal1-isix5wlbzlf6oc5i5jwhmlbfrez2zqxlqu6lxll6sdmjlzygc5s5rgex4wha"
    seen = "view1-akw2o2e25o4kmckufqu2eicy2nbgccsvo3nhuliezimkyifxdctotv6p"
    assert from_code(finished).restarted() == Deal.shuffled(7)
    assert [to_code(from_code(code)) for code in (finished, seen)] == [finished, seen]
    assert from_code(seen) == list(from_code(finished).history())[30][0].view(0)


def test_wrong_kinds_newer_versions_and_long_text_are_named():
    with pytest.raises(NotationError, match="a whole deal is needed"):
        deal_from_code(to_code(FINISHED.view(0)))
    with pytest.raises(NotationError, match="position is needed"):
        view_from_code(to_code(FINISHED))
    with pytest.raises(NotationError, match="newer"):
        from_code(to_code(FINISHED).replace("deal1", "deal3"))
    with pytest.raises(NotationError, match="limit is 2,000"):
        from_code("x" * 10**6)
