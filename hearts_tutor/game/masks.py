"""The rules of play on bit masks: bit `13 * suit + rank` stands for a card.

Only integers pass through here, so training can compile these very functions.
"""

CLUBS, DIAMONDS, SPADES, HEARTS = range(4)
NO_CARD = -1
TWO_OF_CLUBS = 0
QUEEN_OF_SPADES = 13 * SPADES + 10
ONE_SUIT = (1 << 13) - 1
DECK = (1 << 52) - 1
ALL_HEARTS = ONE_SUIT << 13 * HEARTS
QUEEN = 1 << QUEEN_OF_SPADES
PENALTIES = ALL_HEARTS | QUEEN

FREE, OPEN_WITH_TWO, FOLLOW_SUIT, CLEAN_FIRST_TRICK, HEARTS_UNBROKEN = range(5)


def suit_mask(suit: int) -> int:
    return ONE_SUIT << 13 * suit


def below(card: int) -> int:
    """The lower cards of the same suit."""
    return suit_mask(card // 13) & ((1 << card) - 1)


def above(card: int) -> int:
    """The higher cards of the same suit."""
    return suit_mask(card // 13) & ~((2 << card) - 1)


def top(cards: int) -> int:
    return cards.bit_length() - 1


def bottom(cards: int) -> int:
    return top(cards & -cards)


def beats(card: int, best: int) -> bool:
    """Whether `card` takes over a trick whose winning card so far is `best`."""
    return best == NO_CARD or (card // 13 == best // 13 and card > best)


def points(cards: int) -> int:
    return (cards & ALL_HEARTS).bit_count() + (13 if cards & QUEEN else 0)


def hearts_broken(played: int, queen_breaks_hearts: bool) -> bool:
    return played & (PENALTIES if queen_breaks_hearts else ALL_HEARTS) != 0


def led_before_hearts(heart_instead_of_queen: bool) -> int:
    """The cards that stop their holder from leading a heart, until hearts are broken."""
    return DECK & ~(PENALTIES if heart_instead_of_queen else ALL_HEARTS)


def allowed(
    hand: int,
    played: int,
    best: int,
    points_on_first_trick: bool,
    queen_breaks_hearts: bool,
    heart_instead_of_queen: bool = False,
) -> tuple[int, int]:
    """The cards of `hand` that may be played now, and the rule that bars the rest."""
    if not played:
        return hand & (1 << TWO_OF_CLUBS), OPEN_WITH_TWO
    if best == NO_CARD:
        unbroken = not hearts_broken(played, queen_breaks_hearts)
        if unbroken and hand & led_before_hearts(heart_instead_of_queen):
            return hand & ~ALL_HEARTS, HEARTS_UNBROKEN
    elif hand & suit_mask(best // 13):
        return hand & suit_mask(best // 13), FOLLOW_SUIT
    elif played.bit_count() < 4 and hand & ~PENALTIES and not points_on_first_trick:
        return hand & ~PENALTIES, CLEAN_FIRST_TRICK
    return hand, FREE


def ruled_out(
    card: int,
    led: int,
    played: int,
    points_on_first_trick: bool,
    queen_breaks_hearts: bool,
    heart_instead_of_queen: bool = False,
) -> int:
    """The cards that would have made this play illegal, had its player held one."""
    if card == led:
        unbroken = card // 13 == HEARTS and not hearts_broken(played, queen_breaks_hearts)
        return led_before_hearts(heart_instead_of_queen) if unbroken else 0
    if card // 13 == led // 13:
        return 0
    if PENALTIES >> card & 1 and played.bit_count() < 4 and not points_on_first_trick:
        return DECK & ~PENALTIES
    return suit_mask(led // 13)


def touching(card: int, hand: int, live: int, bonus: int) -> int:
    """The cards of `hand` that are as good as `card`: equal in points, no `live` card between."""
    special = QUEEN | bonus
    if special >> card & 1:
        return 1 << card
    walls = live & ~hand | hand & special
    run = hand & ~special & suit_mask(card // 13)
    if walls & above(card):
        run &= below(bottom(walls & above(card)))
    if walls & below(card):
        run &= above(top(walls & below(card)))
    return run
