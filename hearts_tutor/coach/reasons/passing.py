"""Reasons for each card of a pass. Each follows the card's name: "The K♥ ..."."""

from ...bots.techniques import Situation
from ...bots.techniques import passing as technique
from ...game import Card, Cards, Suit
from ..ideas import explains
from ..phrases import listed, some


def _guards(s: Situation) -> str:
    return f"{'only ' if s.guards else ''}{some(len(s.guards), 'lower spade')}"


@explains(technique.pass_a_loser, "shooting", "This hand is strong. What would a moon need?")
def pass_a_loser(s: Situation, card: Card, kept: Cards) -> str:
    return "could lose a trick, which a moon cannot afford"


@explains(technique.pass_the_queen, "passing", "Count the spades that guard your queen.")
def pass_the_queen(s: Situation, card: Card, kept: Cards) -> str:
    return f"has {_guards(s)} to guard her, so a few spade leads could force her out"


@explains(technique.pass_a_high_spade, "passing", "Which of your spades could catch the queen?")
def pass_a_high_spade(s: Situation, card: Card, kept: Cards) -> str:
    return f"could catch the queen, with {_guards(s)} to play instead"


@explains(technique.pass_to_void, "voiding", "Can three cards empty one of your suits?")
def pass_to_void(s: Situation, card: Card, kept: Cards) -> str:
    return (
        f"would leave you no {card.suit}, so unless some arrive you can throw what you like "
        "when they are led"
    )


@explains(technique.pass_a_high_heart, "passing", "Which of your hearts could win a trick?")
def pass_a_high_heart(s: Situation, card: Card, kept: Cards) -> str:
    return "could win a trick full of hearts"


@explains(technique.pass_a_heart_you_can_beat, "stopping", "Can your pass spoil somebody's moon?")
def pass_a_heart_you_can_beat(s: Situation, card: Card, kept: Cards) -> str:
    top = kept.of(Suit.HEARTS)[-1]
    return f"can be beaten by the {top} that you keep, which makes a moon hard for the receiver"


@explains(technique.pass_a_high_card, "passing", "Which high cards could get stuck with a trick?")
def pass_a_high_card(s: Situation, card: Card, kept: Cards) -> str:
    return f"could win a late round of {card.suit}, when others throw points on it"


@explains(
    technique.pass_the_opening_lead, "passing", "What would you like to play on the first trick?"
)
def pass_the_opening_lead(s: Situation, card: Card, kept: Cards) -> str:
    return f"would use up the free first trick, where you could lose the {kept.of(Suit.CLUBS)[-1]} instead"


@explains(technique.keep_a_club_for_the_free_trick, "passing", "One high club can go for nothing.")
def keep_a_club_for_the_free_trick(s: Situation, card: Card, kept: Cards) -> str:
    return f"can go, because the {kept.of(Suit.CLUBS)[-1]} can be spent safely on the first trick"


@explains(technique.pass_to_shorten, "voiding", "Can you get close to running out of a suit?")
def pass_to_shorten(s: Situation, card: Card, kept: Cards) -> str:
    return f"would leave you just the {listed(kept.of(card.suit))} in {card.suit}, so you may soon run out"


@explains(technique.pass_a_middle_card, "passing", "Middle cards neither duck well nor win well.")
def pass_a_middle_card(s: Situation, card: Card, kept: Cards) -> str:
    return (
        "would be too high to duck with, and the top of the suit is more use for winning the lead"
    )


@explains(technique.pass_a_spare_spade, "voiding", "Do your low spades have anything to guard?")
def pass_a_spare_spade(s: Situation, card: Card, kept: Cards) -> str:
    return "would have no high spade to guard, and once you run out of spades you can throw cards on them"
