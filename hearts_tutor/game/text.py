"""What people type besides cards, such as names and numbers, and keeping it text in a CSV file."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Set
from itertools import islice

_LONGEST_NUMBERS = 200
_DASH = re.compile("[‐-―−]")
_UNSEEN = ("Cc", "Cf", "Cs")
# Invisible, but some scripts and emoji are spelt with them.
_JOINER = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")


def plain(text: str) -> str:
    """Without the look-alikes and invisible marks that phones and word processors put in."""
    if text.isascii():
        return text
    seen = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return _DASH.sub("-", unicodedata.normalize("NFKC", seen))


def tidy_name(typed: str) -> str:
    """On one line, with nothing that cannot be shown or that turns the text after it round."""
    shown = (
        each
        for each in unicodedata.normalize("NFC", typed)
        if each.isspace() or _JOINER.match(each) or unicodedata.category(each) not in _UNSEEN
    )
    return " ".join("".join(shown).split())


def name_key(name: str) -> str:
    """What two names share if they differ only in case, spacing or invisible marks."""
    return " ".join(plain(name).casefold().split())


def whole_number(given: object) -> int | None:
    """7, from 7, 7.0 or "7"."""
    found = re.fullmatch(r"([-+]?\d{1,15})(\.0+)?", plain(str(given)).strip())
    return int(found[1]) if found else None


def listed_numbers(given: object, most: int) -> list[object]:
    """The items of a list, or of text such as "60, 88, 40 and 70". Nothing, if it has no order."""
    if isinstance(given, str) and len(given) <= _LONGEST_NUMBERS:
        # Brackets may go round the whole list. Round one number, they may mean a minus.
        text = re.sub(r"^[(\[](.*)[)\]]$", r"\1", plain(given).strip().removesuffix("."))
        if re.fullmatch(r"\d+(-\d+)+|\d+( - \d+)+", text):  # as scores are read out
            text = text.replace("-", " ")
        given = re.findall(r"""[^\s,;:/|'"]+""", text.lower().replace(" and ", " "))
    if not isinstance(given, Iterable) or isinstance(given, str | bytes | Set | Mapping):
        return []
    return list(islice(given, most + 1))


def signed(number: object) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def as_cell(words: str) -> str:
    """An apostrophe stops a spreadsheet from taking words for a formula, a number or a date."""
    is_safe = not words or words[0].isalpha() or unicodedata.category(words[0]) == "So"  # an emoji
    return words if is_safe else f"'{words}"


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return file.getvalue()
