"""Facts about a turn, as clauses that the coach's sentences share."""

from collections.abc import Iterable

from ..game import NAMES, OTHERS, QUEEN, TWO_OF_CLUBS, Card, Cards, Suit
from .odds import ALL_BUT_CERTAIN, POSSIBLE, PROBABLE
from .phrases import NUMBERS, listed, names, percent, points, some
from .scene import Scene


def cover(guards: Cards) -> str:
    """Spades under the queen, to play in place of a high one."""
    return f"{'only ' if 0 < len(guards) < 4 else ''}{some(len(guards), 'safe spade')}"


def guarded(card: Card, hand: Cards, verb: str = "guard") -> str:
    count = len(guards_of(card, hand))
    noun, name = ("spade", "her") if card == QUEEN else (f"lower {card.suit.singular}", "it")
    return f"{some(count, noun)} {verb}{'s' * (count == 1)} {name}"


def guards_of(card: Card, hand: Cards) -> Cards:
    """What can be played in its place. Any other spade will do for the queen herself."""
    if card == QUEEN:
        return hand.of(Suit.SPADES) - QUEEN
    return hand.below(min(card, QUEEN) if card.suit is Suit.SPADES else card)


def suit_out(s: Scene, suit: Suit) -> str:
    count = len(s.out.of(suit))
    return f"{some(count, suit.singular)} {'is' if count == 1 else 'are'} still out"


def odds_of_losing(s: Scene, card: Card) -> str:
    """Where a card stands among those of its suit that the others hold."""
    higher, total = len(s.out.above(card)), len(s.out.of(card.suit))
    if total == 1:
        return f"the only {card.suit.singular} still out is {'higher' if higher else 'lower'}"
    if higher == total:
        every = "both" if total == 2 else f"all {NUMBERS[total]}"
        return f"{every} {card.suit} still out are higher"
    share = NUMBERS[higher] if higher else "neither" if total == 2 else "none"
    verb = "is" if higher < 2 else "are"
    return f"{share} of the {NUMBERS[total]} {card.suit} still out {verb} higher"


def odds_of_winning(s: Scene, card: Card) -> str:
    """The same, counted from below, for a card that is a danger."""
    lower, out = len(s.out.below(card)), len(s.out.of(card.suit))
    if not out:
        return f"nobody else has any {card.suit}"
    if not lower or out == 1:
        return odds_of_losing(s, card)
    if lower == out:
        return f"it beats every {card.suit.singular} still out"
    return f"it beats {NUMBERS[lower]} of the {NUMBERS[out]} {card.suit} still out"


def taker(s: Scene) -> str:
    return NAMES[s.trick.winner]


def winning_card(s: Scene) -> str:
    return f"{taker(s)}'s {s.trick.best}"


def gets(s: Scene) -> str:
    """Who ends up with a card that you put on this trick without winning it."""
    return "whoever wins this trick" if s.held_later.above(s.trick.best) else taker(s)


def lacking(s: Scene, suit: Suit, seats: tuple[int, ...], at_least: float = PROBABLE) -> str:
    """Who among `seats` cannot follow, for certain or by a guess; nothing if nobody."""
    if not s.out.of(suit):
        return f"nobody else has any {suit}"
    if voids := [seat for seat in s.view.void_seats(suit) if seat in seats]:
        return f"{names(voids)} {'has' if len(voids) == 1 else 'have'} no {suit}"
    seat = max(seats, key=lambda seat: s.odds.void(seat, suit), default=0)
    if not seat or (chance := s.odds.void(seat, suit)) < at_least:
        return ""
    given = s.view.received.of(suit) if seat == s.view.giver else ()
    who = (
        f"{NAMES[seat]}, who passed you {some(len(given), suit.singular)},"
        if given
        else NAMES[seat]
    )
    return f"{who} {'is probably' if chance >= PROBABLE else 'may be'} out of {suit}"


def thrown_on(s: Scene, suit: Suit, seats: tuple[int, ...], what: str = "points") -> str:
    """How points may come to fall on a trick of this suit."""
    if not s.out.of(suit):
        return f"with no {suit} left, the others can throw {what} on it"
    if what == "the Q♠":
        seats = tuple(seat for seat in seats if seat in s.view.holders(QUEEN))
    if who := lacking(s, suit, seats, POSSIBLE):
        return f"{who} and could throw {what} on it"
    return f"somebody with no {suit} could throw {what} on it"


def queen_is_out(s: Scene) -> str:
    holders = s.view.holders(QUEEN)
    if QUEEN in s.view.passed:
        return f"you passed the Q♠ to {names(holders)}"
    if len(holders) > 1 and s.odds.holds(suspect := s.odds.queen_suspect, QUEEN) >= PROBABLE:
        return f"{NAMES[suspect]} probably has the Q♠"
    return "the Q♠ is still out" if len(holders) == 3 else f"{names(holders, 'or')} has the Q♠"


def queen_may_drop(s: Scene) -> str:
    suspect = s.odds.queen_suspect
    if suspect in s.to_come and s.odds.holds(suspect, QUEEN) >= PROBABLE:
        return f"{queen_is_out(s)}{', who' if QUEEN in s.view.passed else ', and'} has yet to play"
    holders = (seat for seat in s.view.holders(QUEEN) if seat in s.to_come)
    return f"{names(holders, 'or')} may have her, and could drop her on it"


def way_it_wins(s: Scene, card: Card, kept: Cards, by_the_queen: bool) -> str:
    """How a card that is kept comes to cost points. The card is the subject."""
    suit, queen_loose = card.suit, (s.queen_out if s.view.play else QUEEN not in kept)
    what = "the Q♠" if by_the_queen and queen_loose else "points"
    if card == QUEEN:
        guards = len(kept.of(suit)) - 1
        if guards < min(4, len(s.out.of(suit))):
            few = f"{'only ' * bool(guards)}{some(guards, 'other spade')}"
            return f"could be forced out by spade leads, with {few} to guard her"
        return "could be left in your hand, to win a late trick herself"
    if not s.out.of(suit):
        return f"would win if you had to lead it, as nobody else has any {suit}"
    if card in kept.above(QUEEN) and queen_loose:
        return f"could catch the Q♠, with {cover(kept.below(QUEEN))} to play instead"
    if suit is Suit.HEARTS:
        if what == "the Q♠":
            return "could win a trick of hearts, and the Q♠ with them"
        if s.view.play and s.height(card) >= 0.4:
            return f"could win a trick of hearts: {odds_of_winning(s, card)}"
        return "could win a trick of hearts"
    if s.view.play and lacking(s, suit, OTHERS) and what == "points":
        return f"could win a later trick: {thrown_on(s, suit, OTHERS)}"
    return f"could win a late trick, when somebody with no {suit} throws {what} on it"


def collecting(s: Scene) -> str:
    """Who has every point so far."""
    if s.collector is None:
        return "nobody has taken a point yet"
    taken = s.view.points[s.collector]
    share = f"all {taken} points" if taken > 1 else "the only point"
    return f"{NAMES[s.collector] + ' has' if s.collector else 'you have'} {share} so far"


def moon_warning(s: Scene) -> str:
    if not s.collector and s.threat:
        return f"{taker(s)} is winning the first points, and could shoot the moon."
    if not s.collector:
        return f"{collecting(s)}, so somebody could still shoot the moon."
    return (
        f"{collecting(s)} and {'may be shooting' if s.aim == 'stop' else 'could shoot'} the moon."
    )


def moon_chance(s: Scene) -> str:
    chance = s.price(s.hinted).own_moon
    if chance >= ALL_BUT_CERTAIN:
        return "all but certain"
    return (
        f"about {percent(max(round(chance * 20), 1) / 20 if chance > 0.1 else chance)} against "
        "good players"
    )


def the(cards: Iterable[Card], joiner: str = "and") -> str:
    return f"the {listed(cards, joiner)}"


def risk_of_winning(s: Scene, suit: Suit) -> str:
    """What may fall on a trick of this suit that has no points in it yet, as a sentence."""
    if s.odds.all_follow(s.to_come, suit) >= PROBABLE:
        who = "everyone" if s.leading else names(s.to_come)
        return f"{suit_out(s, suit)}, so {who} can probably follow."
    if not s.queen_out:
        queen = "you hold the Q♠" if s.queen_mine else "the Q♠ has gone"
        return f"{queen}, so only hearts can fall on it."
    return f"It is a risk: {thrown_on(s, suit, s.to_come)}."


def for_the_moon(s: Scene) -> str:
    return (
        "You are going for the moon" if s.plan.shooting else "You have an outside chance of a moon"
    )


def stay_out(s: Scene) -> str:
    avoided = f"a trick that holds {points(s.trick.points)}" if s.trick.points else "the trick"
    return f"you stay out of {avoided}"


def your_moon(s: Scene) -> str:
    return "your moon" if s.aim == "shoot" else "your outside chance of a moon"


def could_stop(s: Scene, card: Card) -> bool:
    """Whether playing this card in place of the hint would make another's moon likelier."""
    added = s.price(Cards(card)).moon_risk - s.price(s.hinted).moon_risk
    return added >= 0.003 and s.height(card) >= 0.5


def spent_early(s: Scene, card: Card) -> str:
    """Why a high club or diamond need not be passed."""
    first = card.suit is Suit.CLUBS and s.clean_trick and TWO_OF_CLUBS not in s.hand - s.hinted
    return f"you can probably spend it on {'the first' if first else 'an early'} trick"


def guard_count(s: Scene, card: Card) -> int:
    """Once the hint has been followed."""
    return len(guards_of(card, s.hand - s.hinted))
