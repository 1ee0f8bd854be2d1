"""Reads cards as people type them. A card here is its index, `13 * suit + rank`.

Text is respelt as words of rank letters, suit letters and dashes, and then read in every way
that people write cards. It is accepted only if all the readings that fit it agree.
"""

import re
from contextlib import suppress

from .errors import NotationError
from .pbn import respell_hand, without_seats
from .text import plain

RANKS = "23456789TJQKA"
SUITS = "CDSH"
SYMBOLS = "♣♦♠♥"
RANK_NAMES = tuple("two three four five six seven eight nine ten jack queen king ace".split())
SUIT_NAMES = ("clubs", "diamonds", "spades", "hearts")
MAX_TEXT = 2000

_SIGNS = str.maketrans(SYMBOLS + "♧♢♤♡◆◇❤", SUITS * 2 + "DDH", "\ufe0e\ufe0f")
# Unicode has a character for each card, and a knight between the jack and the queen.
_FACES = {
    0x1F0A1 + 16 * row + place: f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate("A23456789TJ?QK")
    if rank != "?"
}
_NAMES = {
    **{name.upper(): rank for name, rank in zip(RANK_NAMES, RANKS, strict=True)},
    **{name.upper()[:end]: name[0].upper() for name in SUIT_NAMES for end in (None, -1)},
    **{"DEUCE": "2", "TREY": "3", "KNAVE": "J"},
    **dict.fromkeys(("VOID", "NONE"), "-"),
    **dict.fromkeys(("OF", "THE", "AND", "THEN"), ""),
}
_TITLE = re.compile(
    rf"\b(trick|round) *#?\d+\b(?! *(of\b|[{SYMBOLS}♧♢♤♡❤]))"
    r"|^[^\w\n]*(my |your |cards )?(hand|cards|played|passed|received)( so far)?\b",
    re.IGNORECASE | re.MULTILINE,
)
_ITEM_NUMBER = re.compile(r"(?<![^\s(,;])(\d+)[.):]")
_WORD = re.compile(r"""-|[^-\s,;:|/.()\[\]{}'"‘’“”„«»`·•*#&+<>!_→、]+""")
_CARD = re.compile(f"[{RANKS}][{SUITS}]|[{SUITS}][{RANKS}]")
_SUIT_NOT_A_LETTER = re.compile(f"[{SYMBOLS}♧♢♤♡❤]|spade|heart|club|[SHC]:", re.IGNORECASE)
_PART = rf"[{RANKS}01{SYMBOLS}♧♢♤♡❤\ufe0f]*"
_WORD_WITH = rf"(?i)(?<!\w){_PART}%s{_PART}(?![\w:])"
_ALSO_RANKS = {
    "D": "diamonds here, or a queen as in German and French. "
    "Write Q for a queen, or ♦ for diamonds",
    "H": "hearts here, or a king as in Dutch. Write K for a king, or ♥ for hearts",
}
_HOW = "Write a rank and a suit, such as QS, 10d or ♥A."

type Reading = tuple[str, ...]  # each card as its two letters, rank first


def read_cards(text: str) -> list[int]:
    """The cards in `text`, in the order written."""
    if len(text) > MAX_TEXT:
        raise NotationError(f"That is too long to be cards: the limit is {MAX_TEXT:,} characters.")
    text = plain(text).translate(_FACES)
    text = _unnumbered(_TITLE.sub(" ", without_seats(respell_hand(text))))
    lines = [_words(line) for line in re.split(r"[;\r\n]", text)]
    words = [word for line in lines for word in line]
    readings = _readings(words)
    with suppress(ValueError):  # some line has no one reading by itself
        readings.add(tuple(card for [reading] in map(_readings, lines) for card in reading))
    if len(readings) != 1:
        raise NotationError(_complaint(words))
    return [13 * SUITS.index(card[1]) + RANKS.index(card[0]) for card in readings.pop()]


def _unnumbered(text: str) -> str:
    """Without a list's numbers, which count up from 1 and so are told from ranks."""
    due = 1
    for number in _ITEM_NUMBER.finditer(text):
        if number[1] == str(due):
            text = text[: number.start()] + " " * len(number[0]) + text[number.end() :]
            due += 1
    return text


def _words(line: str) -> list[str]:
    words = [word for typed in _WORD.findall(line) if (word := _respelt(typed))]
    for letter, meanings in _ALSO_RANKS.items():
        if _SUIT_NOT_A_LETTER.search(line) and (found := re.findall(_WORD_WITH % letter, line)):
            each_a_card = all(_CARD.fullmatch(_respelt(typed)) for typed in found)
            if not (each_a_card and _one_by_one(words)):
                raise NotationError(f"“{letter}” could mean {meanings}.")
    return words


def _respelt(typed: str) -> str:
    named = re.sub("[A-Z]+", lambda word: _NAMES.get(word[0], word[0]), typed.upper())
    letters = named.translate(_SIGNS).replace("10", "T")
    if (strange := set(letters) - set(RANKS + SUITS + "-")) == {"X"}:
        raise NotationError("“x” stands for any small card, but the exact cards are needed here.")
    if strange:
        raise NotationError(f"“{typed[:20]}” is not a card. {_HOW}")
    return letters


def _readings(words: list[str]) -> set[Reading]:
    backwards = _under_headings([word[::-1] for word in reversed(words)], bare_voids=False)
    loose = sum(len(word) for word in words if word.strip(RANKS) == "")
    if 0 < loose < sum(bool(_CARD.fullmatch(word)) for word in words):
        backwards = None  # "QS A KH" is likelier to lack a suit than to hold two hearts
    found = (_one_by_one(words), _under_headings(words), backwards and backwards[::-1])
    return {reading for reading in found if reading is not None}


def _one_by_one(words: list[str]) -> Reading | None:
    """Each card has its own suit, on either side: `KS ♥3 9 ♦`."""
    text = re.sub(rf"\b([{RANKS}]) ([{SUITS}])\b(?! -)", r"\1\2", " ".join(words))
    if _CARD.sub("", text).strip(" -"):
        return None
    return tuple(card if card[0] in RANKS else card[::-1] for card in _CARD.findall(text))


def _under_headings(words: list[str], bare_voids: bool = True) -> Reading | None:
    """Each suit comes before its ranks: `♠ K 9 2 ♥ - ♦ 3`."""
    letters = "".join(words).lstrip("-")
    if letters[:1] in set(RANKS) or any(word[0] in RANKS and word.strip(RANKS) for word in words):
        return None
    groups = re.findall(f"([{SUITS}])([-{RANKS}]*)", letters)
    named_once = len(dict(groups)) == len(groups)
    if not named_once and any(len(ranks.strip("-")) != 1 for _, ranks in groups):
        return None
    if not all(ranks for _, ranks in groups) and not (bare_voids and len(groups) == 4):
        return None  # a bare suit is a void only in a list of all four
    return tuple(rank + suit for suit, ranks in groups for rank in ranks if rank != "-")


def _complaint(words: list[str]) -> str:
    left = "".join(_CARD.sub("", word) for word in words if word != "-")
    for letters, lacks in ((RANKS, "suit"), (SUITS, "rank")):
        if left and not left.strip(letters):
            shown = SYMBOLS[SUITS.index(left[0])] if lacks == "rank" else left[0]
            return f"“{shown.replace('T', '10')}” has no {lacks}. {_HOW}"
    return (
        "It is not clear which rank goes with which suit. Give each card its own suit, "
        "as in KS 9S 3H, or name each suit once, as in ♠ K 9 ♥ 3."
    )
