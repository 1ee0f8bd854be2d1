"""What is wrong with a pass. `given` are cards that the hint keeps, and `held` those it passes."""

from collections.abc import Iterator

from ...game import NAMES, QUEEN, Card, Cards, Suit
from ..causes import Cause
from ..clauses import the, way_it_wins
from ..phrases import sentences
from ..scene import Scene
from .fault import Fault

_TOP_HEARTS = Cards("KH AH")


def for_a_card(s: Scene, cards: Cards, cause: Cause) -> Iterator[Fault]:
    given, held, kept, culprit = cards - s.hinted, s.hinted - cards, s.hand - cards, cause.culprit
    assert culprit
    worse, better = s.price(cards), s.price(s.hinted)
    way = way_it_wins(s, culprit, kept, cause.by_the_queen)
    then = f"Then the {culprit} {way}."
    rise = s.dangers(cards)[culprit].points - s.dangers(s.hinted)[culprit].points
    spades = given.below(QUEEN)
    if s.bonus and (prizes := given & (s.hand.above(s.bonus) | s.bonus)):
        yield Fault(f"would give away {the(prizes)}, and with it a chance of 10 points off")
    if (
        spades
        and kept.below(QUEEN) == kept.of(Suit.SPADES)
        and 13 * (worse.queen_risk - better.queen_risk) > 2 * rise
    ):
        yield Fault(
            f"would give away {the(spades)}",
            "You need low spades as guards, in case you are passed the Q♠, K♠ or A♠.",
        )
    if culprit in held:
        stops = culprit in _TOP_HEARTS and worse.moon_risk < better.moon_risk
        aside = stops and "It could stop a moon, but moons are too rare to pay for that."
        yield Fault(
            f"would keep the {culprit}",
            sentences(f"{'She' if culprit == QUEEN else 'That card'} {way}.", aside),
            culprit,
        )
    if guards := given.below(culprit) - QUEEN:
        yield Fault(
            f"would give away {the(guards)} that guard{'s' * (len(guards) == 1)} your {culprit}",
            then,
            culprit,
        )
    for suit in Suit:
        if (
            held.of(suit)
            and suit is not culprit.suit
            and held.of(suit) == kept.of(suit)
            and s.hand.of(suit) <= s.hinted
        ):
            yield Fault(
                f"would miss the chance to run out of {suit}, on which you could throw the "
                f"{culprit}",
                then,
                culprit,
            )
    if low := [card for card in given if card.rank <= 6]:
        yield Fault(
            f"would give away {the(low)}, and you need low cards for ducking and for getting off "
            "lead",
            then,
            culprit,
        )
    if high := [card for card in held if card.rank >= 9]:
        yield Fault(
            f"would keep {the(high)}, which could put you on lead at a bad moment", then, culprit
        )
    yield Fault(f"would do less for your {culprit}", then, culprit)


def for_your_moon(s: Scene, cards: Cards) -> Iterator[Fault]:
    given, held = cards - s.hinted, s.hinted - cards
    if high := [card for card in given if card.rank > 11]:
        yield Fault(f"would give away {the(high)}, which a moon needs", "", max(high, key=_rank))
    if low := [card for card in held if card.rank <= 11]:
        yield Fault(
            f"would keep {the(low)}, which could lose a trick and spoil a moon",
            "",
            min(low, key=_rank),
        )


def for_their_moon(s: Scene, cards: Cards) -> Iterator[Fault]:
    given, held, receiver = cards - s.hinted, s.hinted - cards, NAMES[s.view.receiver or 0]
    if high := [card for card in given.of(Suit.HEARTS) if card.rank > 10]:
        yield Fault(
            f"would give away {the(high)}, which could stop a moon",
            f"It might even start one for {receiver}.",
            high[-1],
        )
    if held.of(Suit.HEARTS) and not cards.of(Suit.HEARTS):
        yield Fault(f"would give {receiver} no losing heart, and that leaves a moon open")
    if high := [card for card in given if card.rank > 11]:
        yield Fault(f"would give {receiver} {the(high)}, which could help a moon", "", high[-1])


def _rank(card: Card) -> int:
    return card.rank
