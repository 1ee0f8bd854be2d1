"""The felt: four seats, the trick between them, and the learner's hand."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from ...coach.phrases import points
from ...game import NAMES, NO_CARDS, QUEEN, SEATS, Card, Cards, Trick, View
from ..page import Snapshot

type CardCode = Annotated[str, Meta(pattern="^[2-9TJQKA][CDSH]$")]


class ShownHand(Snapshot, frozen=True):
    cards: list[CardCode]
    choose: int  # how many cards the learner is to pick: 0, 1 or 3
    objections: dict[str, str]  # the rule that bars each card
    received: list[CardCode]


class ShownSeat(Snapshot, frozen=True):
    name: str
    total: int
    points: int
    taken: str
    count: int
    cards: list[CardCode] | None  # only when face up
    turn: bool


class ShownPlay(Snapshot, frozen=True):
    seat: int
    name: str
    card: CardCode


class ShownTrick(Snapshot, frozen=True):
    plays: list[ShownPlay]
    winner: int | None
    points: int


class ShownFelt(Snapshot, frozen=True):
    hand: ShownHand
    seats: list[ShownSeat]
    trick: ShownTrick
    number: int | None  # of the trick; None at the pass
    broken: bool | None  # None leaves it unsaid


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def show_hand(view: View, choosing: bool = True) -> ShownHand:
    legal = view.legal_cards if choosing else NO_CARDS
    barred = view.hand - legal if legal else NO_CARDS
    return ShownHand(
        cards=codes(view.hand),
        choose=0 if not legal else 1 if view.play else 3,
        objections={card.code: view.objection(card) or "" for card in barred},
        received=codes(view.received) if len(view.hand) == 13 else [],
    )


def show_trick(trick: Trick) -> ShownTrick:
    plays = [ShownPlay(seat, NAMES[seat], card.code) for seat, card in trick]
    return ShownTrick(plays, trick.winner if len(trick) == 4 else None, trick.points)


def show_felt(
    view: View,
    open_hands: Sequence[Cards] | None = None,
    *,
    trick: Trick | None = None,
    choosing: bool = True,
) -> ShownFelt:
    """`open_hands` turns all four face up, and `trick` replaces the one in progress."""
    shown = view.trick if trick is None else trick
    turn = view.trick.turn if view.phase == "playing" else 0 if view.my_turn else None
    number = view.tricks.index(shown) if shown in view.tricks else len(view.tricks)
    seats = [
        ShownSeat(
            name=NAMES[seat],
            total=view.totals[seat],
            points=view.points[seat],
            taken=_taken(view, seat),
            count=view.hand_sizes[seat],
            cards=codes(open_hands[seat]) if open_hands and seat else None,
            turn=seat == turn,
        )
        for seat in SEATS
    ]
    return ShownFelt(
        hand=show_hand(view, choosing),
        seats=seats,
        trick=show_trick(shown),
        number=min(number + 1, 13) if view.play else None,
        broken=view.hearts_broken,
    )


def _taken(view: View, seat: int) -> str:
    prizes = (str(card) for card in (QUEEN, view.rules.bonus) if card in view.taken[seat])
    return " · ".join([points(view.points[seat]), *prizes])
