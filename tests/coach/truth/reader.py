"""Reads the coach's finished words clause by clause. Every clause must be a form with a check.

In a form, CAPITALS are slots, [a|b] is either wording, and <a|b> is the same but tells the check
which was said. A check gets the Facts and then the slots, and returns whether the claim is true.
"""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import product

from hearts_tutor import Card, Cards
from hearts_tutor.coach.phrases import NUMBERS
from hearts_tutor.game import NAMES, Suit

A_CARD = "(?:10|[2-9JQKA])[♣♦♠♥]"
A_NAME = "(?:You|Hazel|Bertie|Mabel)"
A_SUIT = "(?:club|diamond|spade|heart)s?"


def _several(one):
    return f"{one}(?:(?:, {one})* (?:and|or) {one})?"


def _suit(text):
    return Suit("cdsh".index(text[0].lower()))


SLOTS = {
    "CARDS": (_several(A_CARD), cache(lambda text: Cards(re.findall(A_CARD, text)))),
    "CARD": (A_CARD, cache(Card)),
    "SEATS": (
        _several(A_NAME),
        lambda text: [NAMES.index(n.title()) for n in re.findall(A_NAME, text, re.I)],
    ),
    "SEAT": ("(?:Hazel|Bertie|Mabel)", NAMES.index),
    "SUITS": (_several(A_SUIT), lambda text: list(map(_suit, re.findall(A_SUIT, text)))),
    "SUIT": (A_SUIT, _suit),
    "COUNT": (
        r"\d+|" + "|".join(NUMBERS[::-1]),
        lambda text: int(text) if text.isdigit() else NUMBERS.index(text.lower()),
    ),
    "PERCENT": (r"\d+%", lambda text: int(text[:-1]) / 100),
    "COST": (r"\d+½?", lambda text: float(text.replace("½", ".5"))),
}
CHOICE = r"[\[<]([^\]>]*)[\]>]"
JOINING_WORDS = "and|so|but|as|which|who|when|while|with|now|here|kept|it|each|this card|that"
JOIN = re.compile(rf"[.,:]+ ?| |(?:{JOINING_WORDS})\b", re.I)
SENTENCES = re.compile(r"[^.? ][^.?]*[.?]?")
WORD = re.compile(r"\w*")


def wordings(form):
    parts = re.split(CHOICE, form)
    options = (part.split("|") if odd % 2 else [part] for odd, part in enumerate(parts))
    return ["".join(each) for each in product(*options)]


class Reader:
    def __init__(self, forms):
        self.forms, self.by_first_word, self.used = forms, defaultdict(list), set()
        self._clauses = lru_cache(maxsize=50_000)(self._read)
        for form in forms:
            readers = []

            def slot(match, readers=readers):
                if match[0] in SLOTS:
                    readers.append(SLOTS[match[0]][1])
                    return f"({SLOTS[match[0]][0]})"
                readers += [str.lower] * match[0].startswith("<")
                return {"[": "(?:", "<": "(", ".": r"\."}.get(match[0], ")")

            pattern = re.compile(
                re.sub(rf"{'|'.join(SLOTS)}|[\[\]<>.]", slot, form) + r"(?!\w)", re.I
            )
            firsts = {re.match(r"\w*", each)[0] for each in wordings(form)}
            for first in {"" if first in SLOTS else first.lower() for first in firsts}:
                self.by_first_word[first].append((form, pattern, readers))

    def falsehood(self, text, facts):
        """The first clause that is false or has no form, or None."""
        for sentence in SENTENCES.findall(text):
            for said, form, values in self._clauses(sentence):
                if not form:
                    return f"no form for “{said}”"
                if not self.forms[form](facts, *values):
                    return f"false: “{said}”"
                self.used.add(form)
        return None

    def _read(self, text):
        """Each clause, with its form and the values in its slots."""
        at, clauses = 0, []
        while at < len(text) and not text.endswith("?"):  # a question claims nothing
            first = WORD.match(text, at)[0].lower()
            tried = self.by_first_word.get(first, []) + self.by_first_word[""] if first else []
            found = [(m, form, readers) for form, p, readers in tried if (m := p.match(text, at))]
            if found:
                match, form, readers = max(found, key=lambda each: each[0].end())
                slots = zip(readers, match.groups(), strict=True)
                clauses.append((match[0], form, [said and read(said) for read, said in slots]))
            elif not (match := JOIN.match(text, at)):
                return [*clauses, (text[at:], None, ())]
            at = match.end()
        return clauses
