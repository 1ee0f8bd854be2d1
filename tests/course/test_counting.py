import random

import pytest

from hearts_tutor import HeartsError
from hearts_tutor.course.counting import TRICKS_WATCHED, counting_drill, counting_id
from hearts_tutor.game import NAMES, QUEEN, Suit, imagined_deals


def drills(kind):
    return [
        counting_drill(counting_id(level, kind + 5 * n)) for level in (1, 3, 5) for n in range(6)
    ]


def layouts(drill, count=40):
    """The other three hands, in deals that fit all that the learner saw."""
    deals = imagined_deals(drill.view, random.Random(0))
    return [dict(zip(NAMES[1:], next(deals).hands[1:], strict=True)) for _ in range(count)]


def suit_in(drill):
    return next(suit for suit in Suit if suit.singular in drill.question)


@pytest.mark.parametrize("kind", range(5))
def test_each_drill_is_well_formed_and_made_from_its_id(kind):
    made = drills(kind)
    for drill in made:
        assert drill == counting_drill(drill.id)
        assert drill.choices.count(drill.answer) == 1
        assert len(drill.view.tricks) == TRICKS_WATCHED[drill.difficulty]
    assert len({drill.choices.index(drill.answer) for drill in made}) > 2


@pytest.mark.parametrize("kind", [0, 3])
def test_how_many_are_out(kind):
    for drill in drills(kind):
        (hands,) = layouts(drill, 1)
        assert int(drill.answer) == sum(len(hand.of(suit_in(drill))) for hand in hands.values())


def test_who_is_void():
    for drill in drills(1):
        suit = suit_in(drill)
        holding = {name for hands in layouts(drill) for name in hands if hands[name].of(suit)}
        assert set(drill.answer.split(" and ")) == set(NAMES[1:]) - holding


def test_where_the_queen_may_be():
    for drill in drills(2):
        holding = sorted(
            {name for hands in layouts(drill) for name in hands if QUEEN in hands[name]},
            key=NAMES.index,
        )
        assert drill.answer == ("Any of the three" if len(holding) == 3 else " or ".join(holding))


def test_the_highest_card_out():
    for drill in drills(4):
        (hands,) = layouts(drill, 1)
        held = [card for hand in hands.values() for card in hand.of(suit_in(drill))]
        assert drill.answer == str(max(held))


def test_an_unknown_id_is_refused():
    with pytest.raises(HeartsError, match="no counting drill"):
        counting_drill("count-9-1")
