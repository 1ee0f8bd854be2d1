"""The simple players, on bit masks, so that training can seat them too."""

from ..game.masks import (
    ALL_HEARTS,
    CLUBS,
    HEARTS,
    NO_CARD,
    QUEEN,
    QUEEN_OF_SPADES,
    SPADES,
    above,
    below,
    bottom,
    suit_mask,
    top,
)

GENTLE_WHIMS = 0.4  # the share of Gentle's plays that are any legal card


def highest(cards: int) -> int:
    best = top(cards)
    for suit in range(4):
        held = cards & suit_mask(suit)
        if held and top(held) % 13 > best % 13:
            best = top(held)
    return best


def lowest(cards: int) -> int:
    best = bottom(cards)
    for suit in range(4):
        held = cards & suit_mask(suit)
        if held and bottom(held) % 13 < best % 13:
            best = bottom(held)
    return best


def riskiest(cards: int, played: int) -> int:
    """The Q♠, then the spades that may catch her, then high cards, hearts before the rest."""
    if cards & QUEEN:
        return QUEEN_OF_SPADES
    queen_out = not played & QUEEN
    if queen_out and cards & above(QUEEN_OF_SPADES):
        return top(cards & suit_mask(SPADES))
    best, worst_risk = NO_CARD, -99
    for suit in range(4):
        held = cards & suit_mask(suit)
        if held:
            risk = top(held) % 13 + 2 * (suit == HEARTS) - 8 * (suit == SPADES and queen_out)
            if risk > worst_risk:
                best, worst_risk = top(held), risk
    return best


def _following(legal: int, best: int) -> bool:
    return best != NO_CARD and legal & suit_mask(best // 13) != 0


def gentle_card(legal: int, played: int, best: int) -> int:
    return lowest(legal) if best == NO_CARD or _following(legal, best) else highest(legal)


def beginner_card(legal: int, played: int, best: int) -> int:
    if best == NO_CARD or _following(legal, best):
        return lowest(legal)
    return QUEEN_OF_SPADES if legal & QUEEN else highest(legal & ALL_HEARTS or legal)


def steady_card(legal: int, played: int, best: int) -> int:
    last = played.bit_count() % 4 == 3
    dangerous = QUEEN if last or played & QUEEN else QUEEN | above(QUEEN_OF_SPADES)
    safe = legal & ~dangerous or legal & ~QUEEN or legal
    if best == NO_CARD:
        return lowest(safe)
    if not _following(legal, best):
        return riskiest(legal, played)
    if played.bit_count() < 4 and best // 13 == CLUBS:
        return top(legal)
    losers = legal & below(best)
    if losers:
        return QUEEN_OF_SPADES if losers & QUEEN else top(losers)
    fresh_suit = (played & suit_mask(best // 13)).bit_count() < 4 and best // 13 != HEARTS
    return top(safe) if last or fresh_suit else bottom(safe)


def simple_pass(hand: int, by_risk: bool) -> int:
    """The riskiest three cards, or the three highest."""
    kept = hand
    for _ in range(3):
        kept ^= 1 << (riskiest(kept, 0) if by_risk else highest(kept))
    return hand ^ kept
