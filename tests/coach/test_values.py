"""Every value that the library hands out is immutable, hashable, and draws itself."""

import pickle
from dataclasses import fields, is_dataclass

import pytest

from hearts_tutor import (
    Card,
    Cards,
    Deal,
    IllegalMove,
    Rules,
    ScoreSheet,
    analyse,
    bot,
    hint,
    plan,
    position,
    readings,
    show_me,
    whereabouts,
    why_not,
)
from tests.coach.test_causes import LOSING, UNDER_THE_QUEEN

THE_PASS = position("AS QS JS AH 8H 2H 6D 5D 4D 3D 6C 5C 4C", passing="left")
VALUES = {
    "card": lambda: Card("QS"),
    "cards": lambda: Cards("QS 2H"),
    "rules": lambda: Rules(bonus_card="JD"),
    "deal": lambda: Deal.shuffled(7).pass_cards(Deal.shuffled(7).hands[0][:3]),
    "view": lambda: Deal.shuffled(7, "hold").view(2),
    "bot": lambda: bot("gentle", seed=3),
    "sheet": lambda: ScoreSheet(["Ann", "Bo", "Cy"]).add_hand(hearts=[3, 10, 0], queen=2),
    "hint": lambda: hint(UNDER_THE_QUEEN),
    "options": lambda: analyse(THE_PASS),
    "option": lambda: analyse(LOSING)[0],
    "whereabouts": lambda: whereabouts(UNDER_THE_QUEEN),
    "plan": lambda: plan(THE_PASS),
    "readings": lambda: readings(UNDER_THE_QUEEN),
    "why not": lambda: why_not(UNDER_THE_QUEEN, "KS"),
    "example": lambda: show_me(UNDER_THE_QUEEN, "KS"),
}


@pytest.mark.parametrize("name", VALUES)
def test_a_value_is_immutable_hashable_and_drawn(name):
    value = VALUES[name]()
    assert {value} == {VALUES[name](), pickle.loads(pickle.dumps(value))}
    assert value._repr_html_().startswith("<")
    with pytest.raises(AttributeError):
        setattr(value, fields(value)[0].name if is_dataclass(value) else "first", None)
    with pytest.raises(TypeError):
        value[0] = None


def test_options_are_a_tuple_and_a_table():
    options = analyse(LOSING)
    assert options == tuple(options) == (options[0], *options[1:])
    assert options._repr_html_().count("<tr>") == len(options) + 1
    assert "<th>Win</th>" in options._repr_html_()
    assert "<th>Win</th>" not in analyse(THE_PASS)._repr_html_()
    assert "13 of 286" in analyse(THE_PASS)._repr_html_()


def test_whereabouts_are_a_mapping_and_a_table():
    chances = whereabouts(UNDER_THE_QUEEN)
    assert list(chances) == list(UNDER_THE_QUEEN.out)
    assert chances == dict(chances.items()) == chances
    assert chances["q♠"] == chances[Card("QS")]
    assert Card("KS") not in chances
    assert chances._repr_html_().count("<tr>") == len(chances) + 1


@pytest.mark.parametrize("ask", [analyse, hint, plan, readings, whereabouts])
def test_a_deal_is_refused_in_place_of_a_view(ask):
    with pytest.raises(IllegalMove, match="one seat's view"):
        ask(Deal.shuffled(7))
