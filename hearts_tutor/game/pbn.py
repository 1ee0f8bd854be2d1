"""Portable Bridge Notation, in which card players exchange hands and name the seats."""

import re

from .errors import NotationError

COMPASS = "NESW"  # seats 0 to 3
_SUIT = r"(?:[AKQJT2-9X]|10)*-?"
_HAND = re.compile(rf"(?<![\w.])({_SUIT})\.({_SUIT})\.({_SUIT})\.({_SUIT})(?![\w])", re.IGNORECASE)
_TAG = re.compile(r'\[\s*Deal\s+"([^"]*)"\s*\]', re.IGNORECASE)
# "S:" is a seat only before a whole card or hand, and beside another seat. Else it heads spades.
_SEAT = re.compile(
    r"\b(north|east|south|west|[NEW])\s*:"
    r"|\b(S):(?= ?(?:10|[AKQJT2-9])[CDSH♣♦♠♥](?!:)| ?[CDSH♣♦♠♥](?:10|[AKQJT2-9]))",
    re.IGNORECASE,
)


def respell_hand(text: str) -> str:
    """The text with its hand, `Q98.J2.KJT32.J73`, written under the names of the suits."""
    hands = [hand for hand in _HAND.finditer(text) if hand[0].strip(".")]
    if not hands:
        return text
    if len(hands) > 1:
        raise NotationError(f"That is {len(hands)} hands, and one is needed. Give only your own.")
    (hand,) = hands
    before = re.sub(r'(?i)(\[\s*Deal\s+")?\b[NESW]:[\s-]*$', "", text[: hand.start()])
    suits = (f"{suit} {ranks or '-'}" for suit, ranks in zip("♠♥♦♣", hand.groups(), strict=True))
    return f"{before}\n{' '.join(suits)}\n{text[hand.end() :]}"


def split_deal(text: str) -> list[str]:
    """North's, East's, South's and West's hands, from `N:` and four hands clockwise."""
    if tag := _TAG.search(text[:20_000]):
        text = tag[1]
    first = re.match(r"""[\s"']*([NESW])\s*:""", text[:200], re.IGNORECASE)
    hands = [hand[0] for hand in _HAND.finditer(text[:200])]
    if len(hands) != 4:
        raise NotationError(
            "A deal is a list of four hands, or PBN: “N:” and then four hands such as "
            f"Q98.J2.KJT32.J73. This text has {len(hands)}."
        )
    start = COMPASS.index(first[1].upper()) if first else 0
    return [hands[seat - start] for seat in range(4)]


def seats_named(text: str) -> list[int]:
    """The seats in `N:2C E:JC`, in the order written."""
    labels = _SEAT.findall(text)
    if not any(label for label, _ in labels):
        return []
    return [COMPASS.index((label or south)[0].upper()) for label, south in labels]


def without_seats(text: str) -> str:
    return _SEAT.sub(" ", text) if seats_named(text) else text


def is_deal(text: str) -> bool:
    return bool(_TAG.search(text[:20_000])) or len(_HAND.findall(text[:200])) == 4
