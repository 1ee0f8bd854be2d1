"""Reads cards as people type them. A card here is its index, `13 * suit + rank`."""

import re
import unicodedata
from itertools import groupby

from .errors import NotationError

RANKS = "23456789TJQKA"
SUITS = "CDSH"
SYMBOLS = "♣♦♠♥"
RANK_NAMES = tuple("two three four five six seven eight nine ten jack queen king ace".split())
SUIT_NAMES = ("clubs", "diamonds", "spades", "hearts")
MAX_TEXT = 2000

_SPELLINGS = {
    "10": "T",
    "OF": " ",
    **{name.upper(): rank for name, rank in zip(RANK_NAMES, RANKS, strict=True)},
    **{name.upper()[:end]: name[0].upper() for name in SUIT_NAMES for end in (None, -1)},
    **dict(zip(SYMBOLS + "♧♢♤♡◆◇❤", SUITS * 2 + "DDH", strict=True)),
    **dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b", ""),
}
_SPELLING = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)))
_WORD = re.compile(r"""[^\s,;:|/.()\[\]'"·\-–—]+""")
_ONE_CARD = re.compile(f"[{RANKS}][{SUITS}]|[{SUITS}][{RANKS}]")
_HOW = "Write a rank and a suit, such as QS, 10d or ♥A."


def read_cards(text: str) -> list[int]:
    """The cards in `text`, in the order written."""
    if len(text) > MAX_TEXT:
        raise NotationError(f"That is too long to be cards: the limit is {MAX_TEXT:,} characters.")
    words = [
        word
        for typed in _WORD.findall(unicodedata.normalize("NFKC", text))
        for word in _respell(typed)
    ]
    if all(_ONE_CARD.fullmatch(word) for word in words):
        return [card for word in words for card in _read_groups([word])]
    return _read_groups(words)


def _respell(typed: str) -> list[str]:
    plain = _SPELLING.sub(lambda match: _SPELLINGS[match[0]], typed.upper())
    if set(plain) - set(RANKS + SUITS + " "):
        raise NotationError(f"“{typed[:20]}” is not a card. {_HOW}")
    return plain.split()


def _read_groups(words: list[str]) -> list[int]:
    """Ranks that share the suit written before them, or after them."""
    letters = "".join(words)
    suit_first = letters[0] in SUITS
    runs = ["".join(run) for _, run in groupby(letters, SUITS.__contains__)]
    if len(runs) == 1 or (len(runs) % 2 and not suit_first):
        lone, lacks = runs[-1][-1], "rank" if suit_first else "suit"
        raise NotationError(f"“{_shown(lone)}” has no {lacks}. {_HOW}")
    if suit_first:
        groups = [(suits[-1], ranks) for suits, ranks in zip(runs[::2], runs[1::2], strict=False)]
    else:
        groups = [(suits[0], ranks) for ranks, suits in zip(runs[::2], runs[1::2], strict=True)]
    _refuse_guesswork(words, runs, suit_first)
    return [13 * SUITS.index(suit) + RANKS.index(rank) for suit, ranks in groups for rank in ranks]


def _refuse_guesswork(words: list[str], runs: list[str], suit_first: bool) -> None:
    """A slip in a list of single cards must not pass for a hand grouped by suit."""
    suits = [letter for run in runs for letter in run if letter in SUITS]
    if len(runs) % 2 == 0 and all(len(run) == 1 for run in runs):
        return
    wrong_way_round = any(
        _ONE_CARD.fullmatch(word) and not (suit_first and word[0] in SUITS) for word in words
    )
    loose = next((word for word in words if len(word) == 1), None)
    if loose and wrong_way_round:
        lacks = "rank" if loose in SUITS else "suit"
        raise NotationError(f"“{_shown(loose)}” has no {lacks}. {_HOW}")
    if len(set(suits)) < len(suits) or (wrong_way_round and suit_first):
        raise NotationError(
            "It is not clear which rank goes with which suit. Give each card its own suit, "
            "as in KS 9S 3H, or name each suit once, as in ♠ K 9 ♥ 3."
        )


def _shown(letter: str) -> str:
    return SYMBOLS[SUITS.index(letter)] if letter in SUITS else letter.replace("T", "10")
