"""A view typed in from a real table, checked against everything that must be true of it."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from typing import Any

from . import masks
from .cards import NO_CARDS, QUEEN, TWO_OF_CLUBS, Card, Cards, CardsLike, Suit, in_order
from .errors import ImpossiblePosition, NotationError
from .layouts import has_layout
from .pbn import seats_named
from .rules import SEATS, STANDARD, SWITCHES, Rules, read_passing, read_rules
from .scoring import read_totals
from .tricks import Play, Trick
from .view import OTHERS, View

_WHO = ("you", "the player on your left", "the player across", "the player on your right")
_FAULTS = {
    masks.FOLLOW_SUIT: ("did not follow suit", "other suits"),
    masks.CLEAN_FIRST_TRICK: ("played points on the first trick", "nothing but points"),
    masks.HEARTS_UNBROKEN: ("led a heart before hearts were broken", "nothing but hearts"),
}


def position(
    hand: CardsLike,
    played: CardsLike | None = None,
    passing: str | None = None,
    passed: CardsLike | None = None,
    received: CardsLike | None = None,
    totals: Iterable[int] | str = (0, 0, 0, 0),
    rules: Rules | Mapping[str, Any] = STANDARD,
) -> View:
    """The view of a player whose turn it is. `played` lists every card so far, in order."""
    held, plays = Cards(hand), read_played(() if played is None else played)
    gave, got = (Cards(() if cards is None else cards) for cards in (passed, received))
    way = read_passing(passing) if passing else None
    if both := held & plays:
        raise ImpossiblePosition(f"The {both[0]} appears twice: in your hand, and as played.")
    if len(plays) == 52:
        raise ImpossiblePosition("All 52 cards have been played, so the hand is over.")
    to_pass = way not in (None, "hold") and not (plays or got) and len(held | gave) <= 13
    if to_pass and gave:  # the question is still the pass, whichever three the player has in mind
        if len(gave) != 3:
            raise ImpossiblePosition(f"A pass is three cards, but you passed {len(gave)}.")
        held, gave = held | gave, NO_CARDS
    play = None if to_pass else _replay(plays)
    if play and isinstance(played, str):
        _check_seats(play, seats_named(played))
    scores = read_totals((0, 0, 0, 0) if isinstance(totals, str) and not totals.strip() else totals)
    return check_view(View(held, play, way, gave, got, scores, read_rules(rules)))


def read_played(played: CardsLike) -> tuple[Card, ...]:
    if isinstance(played, Set) and len(played) > 1:
        raise NotationError(
            "The cards played must come in the order of play, and a set such as Cards(...) has no "
            "order of its own. Give them as text or as a list."
        )
    return in_order(played)


def check_view(view: View) -> View:
    """The view itself, if some deal could have led to it."""
    if len(view.hand) != (size := view.hand_sizes[0]):
        count = len(view.played)
        when = f"With {count} card{'s' * (count > 1)} played" if count else "Before the first trick"
        raise ImpossiblePosition(
            f"{when} you should hold {size} card{'s' * (size != 1)}, but you have {len(view.hand)}."
        )
    if view.play:
        _check_opening(view, view.play)
        _check_pass(view, view.play)
        _check_plays(view, view.play)
        _check_layout(view)
    elif not view.receiver or view.received or not _could_pass(view):
        raise ImpossiblePosition("That cannot be a hand that is waiting for the pass.")
    return view


def _could_pass(view: View) -> bool:
    return len(view.passed) in (0, 3) and not view.passed - view.hand


def _replay(plays: tuple[Card, ...]) -> Play:
    play = Play(Trick(0))
    for card in plays:
        play = play.after(card)
    return play.seen_from(play.trick.turn)


def _check_seats(play: Play, named: list[int]) -> None:
    """Where each card was given with its seat, those seats must have played in that order."""
    if len(named) == len(play.played):
        opener = next((seat for seat, _ in play), 0)
        for label, (seat, card) in zip(named, play, strict=True):
            if (label - named[0]) % 4 != (seat - opener) % 4:
                raise ImpossiblePosition(
                    f"The {card} is listed for a seat whose turn it was not. "
                    "Give each trick in the order of play, from its leader."
                )


def _check_opening(view: View, play: Play) -> None:
    first = next((card for _, card in play), None)
    if first not in (None, TWO_OF_CLUBS):
        raise ImpossiblePosition(f"The 2♣ opens every hand, but the first card is the {first}.")
    if first is None and view.my_turn != (TWO_OF_CLUBS in view.hand):
        raise ImpossiblePosition(
            "It cannot be your turn: the 2♣ opens the hand, and you do not hold it. "
            "List the cards played so far or, to ask about the pass, say which way it goes."
        )


def _check_pass(view: View, play: Play) -> None:
    for cards, verb in ((view.passed, "passed"), (view.received, "received")):
        if cards and view.passing == "hold":
            raise ImpossiblePosition(f"Nobody passes on a hold hand, yet you {verb} {cards}.")
        if cards and view.passing is None:
            raise ImpossiblePosition(f"You {verb} {cards}: say which way the pass went, too.")
        if len(cards) not in (0, 3):
            raise ImpossiblePosition(f"A pass is three cards, but you {verb} {len(cards)}.")
    if both := view.passed & view.received:
        raise ImpossiblePosition(f"The {both[0]} cannot be both passed and received.")
    if kept := view.passed & view.hand:
        raise ImpossiblePosition(f"You passed the {kept[0]}, so it cannot still be in your hand.")
    for seat, card in play:
        if card in view.passed and seat != view.receiver:
            raise ImpossiblePosition(
                f"You passed the {card} to {_WHO[view.receiver or 0]}, but {_WHO[seat]} played it."
            )
    if lost := view.received - view.hand - [card for seat, card in play if seat == 0]:
        raise ImpossiblePosition(
            f"You received the {lost[0]}, but it is not in your hand and you have not played it."
        )


def _check_plays(view: View, play: Play) -> None:
    """Replay the hand, holding each seat to the cards that it is known to have had."""
    known = [Cards(card for player, card in play if player == seat) for seat in SEATS]
    known[0] |= view.hand
    known[view.receiver or 0] |= view.passed
    so_far = Play(Trick((play.tricks or (play.trick,))[0].leader))
    for seat, card in play:
        might = known[seat] | view.out if seat else known[seat]
        if breach := _breach(card, so_far, known[seat], might, view.rules):
            cures = [
                f" If your table allows it, turn on the house rule “{words}”."
                for switch, words in SWITCHES.items()
                if not _breach(card, so_far, known[seat], might, _turned_on(view.rules, switch))
            ]
            raise ImpossiblePosition(
                f"In trick {len(so_far.tricks) + 1}, {_WHO[seat]} {breach}{''.join(cures[:1])}"
            )
        known[seat] -= card
        so_far = so_far.after(card)


def _turned_on(rules: Rules, switch: str) -> Rules:
    change: dict[str, Any] = {switch: True}
    return replace(rules, **change)


def _breach(card: Card, so_far: Play, known: Cards, might: Cards, rules: Rules) -> str | None:
    """The rule broken by playing `card`, if no hand that its player might have allows it."""
    while card not in (allowed := so_far.allowed(might, rules))[0]:
        instead, rule = allowed
        if rule == masks.HEARTS_UNBROKEN and rules.heart_instead_of_queen:
            instead -= QUEEN
        might -= instead
        fault, excuse = _FAULTS[rule]
        if held := instead & known:
            return f"{fault}: the {card} was played while holding the {held[0]}."
        if len(might) < 13 - len(so_far.tricks):
            return (
                f"{fault}: the {card}. That is allowed only from a hand of {excuse}, "
                "and the unseen cards cannot make one."
            )
    return None


def _check_layout(view: View) -> None:
    if has_layout(view):
        return
    if homeless := [card for card in view.out if not view.holders(card)]:
        raise ImpossiblePosition(
            f"Nobody can hold the {homeless[0]}: it is not in your hand or played, "
            f"and the other players have shown that they have no {homeless[0].suit}."
        )
    voids = [
        f"{_WHO[seat]} has no {' or '.join(suits)}"
        for seat in OTHERS
        if (suits := [str(s) for s in Suit if view.out.of(s) and seat in view.void_seats(s)])
    ]
    raise ImpossiblePosition(
        f"The unseen cards cannot be shared out to fit the play: {', and '.join(voids)}."
        if voids
        else "The unseen cards cannot be shared out to fit the play and your pass."
    )
