import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from hearts_tutor import Card, Cards, Deal, position
from hearts_tutor.game import DECK

VIEW = position("KS 9S 2S KH 3H 2H 9D 8D 7D 9C 8C 3C", played="2C AC KC QC 4S 8S")


def picture(value):
    return ElementTree.fromstring(unquote(re.search(r'xml,(.*)"', value._repr_html_())[1]))


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (Card("QS"), Cards("QS")),
        (DECK, DECK),
        (VIEW, VIEW.hand | "4S 8S"),
        (Deal.shuffled(1), DECK),
        (Deal.shuffled(1).view(2), Deal.shuffled(1).hands[2]),
    ],
)
def test_a_picture_draws_and_names_just_the_cards_in_sight(value, shown):
    drawn = picture(value)
    used = {part.get("href")[1:] for part in drawn.iterfind(".//{*}use")}
    assert used <= {part.get("id") for part in drawn.iter()}
    assert Cards(part.get("href")[4:] for part in drawn.iterfind("{*}use")) == shown
    assert Cards(card for card in DECK if card.name in value._repr_html_()) == shown


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_number_card_has_its_pips_and_one_in_each_index(rank):
    pips = picture(Card(f"{rank}H")).findall(".//{*}use[@href='#ht-H']")
    assert len(pips) == rank + 2
