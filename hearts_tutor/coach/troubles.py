"""The cards that are likely to cost points, how to be rid of them, and the ways off lead."""

from ..bots.techniques.situation import SIDE_SUITS
from ..game import QUEEN, Card, Cards, Suit
from .clauses import guarded, the
from .phrases import listed, some
from .scene import Scene

TROUBLE = 0.8  # points that a card or a holding is expected to win


def troubles(s: Scene) -> list[Card]:
    """The one or two worst cards on Sharp's line: the Q♠, or the top of a dangerous holding."""
    won, kept = s.dangers(s.hinted), s.hand - s.hinted
    worth: dict[Card, float] = {}
    for holding in (kept & QUEEN, *(kept.of(suit) - QUEEN for suit in Suit)):
        if total := sum(won[card].points for card in holding):
            worth[max(card for card in holding if won[card].points >= total / len(holding) / 3)] = (
                total
            )
    worst = sorted(worth, key=lambda card: -worth[card])[:2]
    real = (card for card in worst if worth[card] >= max(TROUBLE, worth[worst[0]] / 3))
    return sorted(real, key=lambda card: card != QUEEN)


def troubles_in_words(s: Scene) -> list[str]:
    worst, kept = troubles(s), s.hand - s.hinted
    named = listed(f"the {'bare ' * _bare(s, card, kept)}{card}" for card in worst) if worst else ""
    if s.view.play is None:
        high = [card for card in s.hinted if card.rank > 10]
        first = f"Be rid of {the(high)} in the pass" if high else ""
        if not worst:
            return [
                f"{first}, and what you keep is fairly safe."
                if high
                else "This hand is fairly safe.",
                _void_ahead(s, kept),
            ]
        return [
            f"{first}, and your trouble will be {named}." if high else f"Your trouble is {named}.",
            _way_out(s, worst[0], kept),
        ]
    going = _going_now(s)
    if not worst:
        if going:
            it = "her" if going == QUEEN else "it"
            return [f"Your trouble is the {going}, and this is the moment to play {it}."]
        if s.dangers(s.hinted)[s.hinted[0]].points >= 2 * TROUBLE:
            return ["This trick may cost you points, but the rest of your hand is fairly safe."]
        if QUEEN in kept:
            return [_safe_queen(kept)]
        return ["None of your cards is likely to cost much."]
    opening = f"Once the {going} has gone, your" if going else "Your"
    return [f"{opening} trouble is {named}.", _way_out(s, worst[0], kept)]


def _safe_queen(kept: Cards) -> str:
    return f"The Q♠ is little danger to you: {guarded(QUEEN, kept)}."


def _going_now(s: Scene) -> Card | None:
    """The hinted card, if it was a trouble and can go cheaply now."""
    card = s.hinted[0]
    if (card == QUEEN or card in s.catchers) and s.trick and not s.may_win(card):
        return card
    if not s.real_choice or not s.alternatives:
        return None
    if_kept = s.dangers(Cards(s.alternatives[0]))[card].points
    return card if if_kept >= max(2 * TROUBLE, 2 * s.dangers(s.hinted)[card].points) else None


def _bare(s: Scene, card: Card, kept: Cards) -> bool:
    held = s.hand if s.view.play else kept
    return len(held.of(card.suit)) == 1 < len(s.out.of(card.suit))


def _way_out(s: Scene, card: Card, kept: Cards) -> str:
    suit, name = card.suit, f"the {card}"
    if not s.out.of(suit):
        return f"Nobody else has any {suit}, so {name} wins only if you lead it."
    if len(kept) == 1:
        return ""
    voids = [other for other in Suit if not kept.of(other) and len(s.out.of(other)) > 1]
    voids.sort(key=lambda other: (other is Suit.HEARTS, -len(s.out.of(other))))
    if voids and s.view.play is None:
        return f"You will have no {voids[0]} unless some arrive, so throw {name} when they are led."
    if voids:
        have = "have" if not s.hand.of(voids[0]) else "will have"
        return (
            f"You {have} no {voids[0]}, so throw {name} when they are "
            f"{'next ' * (bool(s.trick) and s.trick.suit is voids[0])}led."
        )
    if short := _nearest_void(s, kept, suit):
        return f"{_from_a_void(s, kept, short[0])}: then throw {name}."
    if card == QUEEN:
        under = s.out.above(QUEEN)
        chance = f"drop her under {the(under, 'or')}" if under else "throw her"
        return (
            f"{guarded(card, kept)}, so "
            f"{'wait' if len(kept.of(suit)) > 3 else 'take your first chance'} to {chance}."
        )
    if card in kept.above(QUEEN) and QUEEN not in kept | s.view.played:
        return f"Try to play {name} when you are last to a spade trick."
    if suit is not Suit.HEARTS and len(s.out.of(suit)) >= 6 and not s.view.void_seats(suit):
        return f"Spend {name} early, while everybody can probably follow {suit}."
    if s.out.above(card):
        return f"Look for a chance to play {name} under a higher {suit.singular}."
    if any(map(s.out.above, kept.below(card))):
        return f"Duck with your lower {suit} for as long as you can."
    return f"Nothing can beat {name}, so it will win unless you can throw it."


def _nearest_void(s: Scene, kept: Cards, but: Suit | None = None) -> list[Suit]:
    """Side suits that you may run out of while they are still being led."""
    near = [suit for suit in SIDE_SUITS if suit is not but and 0 < len(kept.of(suit)) <= 2]
    return sorted(
        (suit for suit in near if len(s.out.of(suit)) >= 3 * len(kept.of(suit)) + 1),
        key=lambda suit: len(kept.of(suit)),
    )


def _from_a_void(s: Scene, kept: Cards, suit: Suit) -> str:
    verb = "are" if kept.of(suit) == s.hand.of(suit) else "will be"
    return f"You {verb} {some(len(kept.of(suit)), suit.singular)} from a void"


def _void_ahead(s: Scene, kept: Cards) -> str:
    short = _nearest_void(s, kept)
    return f"{_from_a_void(s, kept, short[0])}." if short else ""


def exits_in_words(s: Scene) -> str:
    kept = s.hand - s.hinted
    if len(kept) < 2:
        return ""
    exits = s.exits(kept)
    if kept.of(Suit.SPADES) != kept.below(QUEEN) and QUEEN not in s.view.played:
        exits -= exits.of(Suit.SPADES)  # they are needed as guards
    exits -= [card for card in exits if s.view.void_seats(card.suit) and not s.sure_loser(card)]
    best = sorted(s.bottoms(exits), key=s.height)[:2]
    if sure := [card for card in best if s.sure_loser(card) and s.view.play]:
        return f"{the(sure)} will get you off lead."
    if best:
        return f"{the(best)} should get you off lead."
    if QUEEN in kept and troubles(s) and s.dangers(s.hinted)[QUEEN].points < TROUBLE:
        return _safe_queen(kept)
    stay_off = "" if s.may_win(s.hinted[0]) and s.view.play else ", so try to stay off lead"
    return f"You have no safe lead to fall back on{stay_off}."
