"""What is wrong with a pass. `given` are cards that the hint keeps, and `held` those it passes."""

from collections.abc import Iterator

from ...game import NAMES, QUEEN, Cards, Suit
from ..causes import Cause
from ..clauses import the, way_it_wins, your_moon
from ..scene import Scene
from .fault import Fault

_TOP_HEARTS = Cards("KH AH")


def for_a_card(s: Scene, cards: Cards, cause: Cause) -> Iterator[Fault]:
    given, held, kept, culprit = cards - s.hinted, s.hinted - cards, s.hand - cards, cause.culprit
    assert culprit
    worse, better = s.price(cards), s.price(s.hinted)
    way = way_it_wins(s, culprit, kept, cause.by_the_queen)
    then, spades = f"Then the {culprit} {way}.", given.below(QUEEN)
    voided = [suit for suit in Suit if held.of(suit) and s.hand.of(suit) <= s.hinted]
    high_spade = culprit.suit is Suit.SPADES and culprit >= QUEEN
    if spades and _queens_from_arrivals(s, cards) > cause.rise:
        yield Fault(
            f"would give away {the(spades)}",
            ", and you need safe spades in case you are passed the Q♠, K♠ or A♠.",
            sort="low cards",
        )
    if culprit in held and (culprit.rank >= 10 or not voided):
        stops = culprit in _TOP_HEARTS and worse.moon_risk < better.moon_risk
        aside = " It is a stopper, but moons are too rare to pay for keeping it." * stops
        which = "who" if culprit == QUEEN else "which"
        yield Fault(
            f"would keep the {culprit}", f", {which} {way}.{aside}", culprit, "leaves the hint"
        )
    low = [card for card in given.below(culprit) if card.rank <= 7 < culprit.rank]
    if guards := list(spades) if high_spade else low:
        verb = "guards" if len(guards) == 1 else "guard"
        yield Fault(f"would give away {the(guards)}, which {verb} your {culprit}", then, culprit)
    for suit in voided:
        yield Fault(f"would miss the chance to run out of {suit}", then, culprit)
    if low := [card for card in given if card.rank <= 6]:
        yield Fault(
            f"would give away {the(low)}",
            f", and you need low cards for ducking and for getting off lead. {then}",
            culprit,
            "low cards",
        )
    if high := [card for card in held if card.rank >= 9]:
        yield Fault(
            f"would keep {the(high)}",
            f", which could put you on lead at a bad moment. {then}",
            culprit,
        )
    yield Fault(f"would do less for your {culprit}", then, culprit)


def _queens_from_arrivals(s: Scene, cards: Cards) -> float:
    """Cards that will arrive have no danger of their own, so they show only in the total."""

    def unexplained(passed: Cards) -> float:
        price = s.price(passed)
        dealt = sum(danger.queen for danger in s.dangers(passed).values())
        return price.queen_risk - price.own_moon - dealt

    return QUEEN.points * (unexplained(cards) - unexplained(s.hinted))


def for_your_moon(s: Scene, cards: Cards) -> Iterator[Fault]:
    given, held, moon = cards - s.hinted, s.hinted - cards, your_moon(s)
    if high := [card for card in given if card.rank > 11]:
        yield Fault(f"would give away {the(high)}, which {moon} needs", "", Cards(high).highest)
    if low := [card for card in held if card.rank <= 11]:
        yield Fault(
            f"would keep {the(low)}, which could lose a trick and spoil {moon}",
            "",
            Cards(low).lowest,
        )
    if long := [card for card in given if len(s.hand.of(card.suit)) > 3]:
        yield Fault(
            f"would give away {the(long)} from a long suit, which {moon} needs", "", long[-1]
        )


def for_their_moon(s: Scene, cards: Cards) -> Iterator[Fault]:
    given, held, receiver = cards - s.hinted, s.hinted - cards, NAMES[s.view.receiver or 0]
    if high := [card for card in given.of(Suit.HEARTS) if card.rank > 10]:
        yield Fault(
            f"would give away {the(high)}, which could stop a moon",
            f"It might even start one for {receiver}.",
            high[-1],
            "a stopper",
        )
    if len(held.of(Suit.HEARTS)) > len(given.of(Suit.HEARTS)):
        yield Fault(
            f"would give {receiver} fewer hearts, and a heart that can be beaten spoils a moon"
        )
    if high := [card for card in given if card.rank > 11]:
        yield Fault(f"would give {receiver} {the(high)}, which could help a moon", "", high[-1])
