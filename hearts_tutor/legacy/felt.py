"""Snapshots for the shared pieces: the felt, the hand, and what the learner knows."""

from collections.abc import Iterable, Sequence

from ..game import NAMES, NO_CARDS, OTHERS, QUEEN, SEATS, Card, Cards, Suit, Trick, View
from .base import Snapshot


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def hand_snapshot(view: View, choosing: bool = True) -> Snapshot:
    """For hand.js. `choose` is how many cards the learner is to pick: 0, 1 or 3."""
    legal = view.legal_cards if choosing else NO_CARDS
    barred = view.hand - legal if legal else NO_CARDS
    return {
        "cards": codes(view.hand),
        "choose": 0 if not legal else 1 if view.play else 3,
        "objections": {card.code: view.objection(card) for card in barred},
        "received": codes(view.received) if len(view.hand) == 13 else [],
    }


def felt_snapshot(
    view: View,
    open_hands: Sequence[Cards] | None = None,
    *,
    trick: Trick | None = None,
    choosing: bool = True,
) -> Snapshot:
    """For felt.js. `open_hands` turns all four face up; `trick` replaces the one in progress."""
    shown = view.trick if trick is None else trick
    turn = view.trick.turn if view.phase == "playing" else 0 if view.my_turn else None
    number = view.tricks.index(shown) if shown in view.tricks else len(view.tricks)
    return {
        "hand": hand_snapshot(view, choosing),
        "seats": [
            {
                "name": NAMES[seat],
                "total": view.totals[seat],
                "points": view.points[seat],
                "queen": QUEEN in view.taken[seat],
                "bonus": view.rules.bonus_card if view.rules.bonus in view.taken[seat] else None,
                "count": view.hand_sizes[seat],
                "cards": codes(open_hands[seat]) if open_hands and seat else None,
                "turn": seat == turn,
            }
            for seat in SEATS
        ],
        "trick": trick_snapshot(shown),
        "number": min(number + 1, 13) if view.play else None,
        "broken": view.hearts_broken,
    }


def trick_snapshot(trick: Trick) -> Snapshot:
    return {
        "plays": [{"seat": seat, "name": NAMES[seat], "card": card.code} for seat, card in trick],
        "winner": trick.winner if len(trick) == 4 else None,
        "points": trick.points,
    }


def tricks_snapshot(view: View) -> Snapshot:
    """For `tricksSoFar` in knowledge.js."""
    return {"names": list(NAMES), "tricks": [trick_snapshot(trick) for trick in view.tricks]}


def knowledge_snapshot(view: View) -> Snapshot:
    """For `whatYouKnow` in knowledge.js."""
    return {
        "suits": [
            {
                "name": str(suit),
                "symbol": suit.symbol,
                "out": codes(view.out.of(suit)),
                "void": [NAMES[seat] for seat in view.void_seats(suit) if view.hand_sizes[seat]],
            }
            for suit in Suit
        ],
        "queen": _queen_whereabouts(view),
        "passed": [{"card": card.code, "played": card in view.played} for card in view.passed],
        "receiver": NAMES[view.receiver] if view.receiver else None,
        "received": codes(view.received),
        "giver": NAMES[view.giver] if view.giver else None,
    }


def _queen_whereabouts(view: View) -> str:
    if QUEEN in view.hand:
        return "You hold the Q♠."
    if QUEEN in view.trick.cards:
        return "The Q♠ is on the table."
    for seat in SEATS:
        if QUEEN in view.taken[seat]:
            return f"{NAMES[seat]} took the Q♠."
    *others, last = (NAMES[seat] for seat in view.holders(QUEEN) or OTHERS)
    return f"The Q♠ is with {', '.join(others)} or {last}." if others else f"{last} has the Q♠."
