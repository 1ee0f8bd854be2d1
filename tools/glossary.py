"""Reads the terms from the glossary's notebook, for the front end to explain on a tap."""

import json
import re
from collections.abc import Iterator
from typing import TypedDict

from hearts_tutor.serving.notebooks import NOTEBOOKS

# **Term.** Its meaning. [Lesson](link) <!-- forms: those that an ending does not make -->
_ENTRY = re.compile(
    r"^\*\*(?P<name>[^*]+)\.\*\* (?P<meaning>.+?)(?: \[[^]]+\]\([^)]+\))?"
    r"(?: <!-- forms:(?P<forms>.*)-->)?$",
    re.MULTILINE,
)


class Term(TypedDict):
    name: str
    meaning: str
    forms: list[str]


def terms() -> list[Term]:
    cells = json.loads((NOTEBOOKS / "glossary.ipynb").read_text("utf-8"))["cells"]
    return [
        Term(
            name=entry["name"],
            meaning=entry["meaning"].replace("*", ""),
            forms=[form.strip() for form in entry["forms"].split(",") if form.strip()]
            if entry["forms"]
            else list(_inflected(entry["name"].lower())),
        )
        for entry in _ENTRY.finditer("\n".join("".join(cell["source"]) for cell in cells))
    ]


def _inflected(names: str) -> Iterator[str]:
    for name in names.split(", "):
        stem = name.removesuffix("e")
        yield from (name, f"{name}s", f"{stem}ed", f"{stem}ing")
