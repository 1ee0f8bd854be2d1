"""Every clause that the coach utters is a known form, and is true of the real deal."""

import ast
import re
from pathlib import Path
from statistics import fmean
from typing import get_args

import pytest

from hearts_tutor import Cards, Deal, coach, hint
from hearts_tutor.coach.drawbacks.fault import Sort
from tests.coach.truth import FORMS, Audit, Facts, Reader, every_turn
from tests.coach.truth.reader import JOINING_WORDS, wordings

# These tell of finished or imagined hands, or of no position, and have tests of their own.
NOT_OF_A_TURN = {
    "costs",
    "examples",
    "grades",
    "naming",
    "narration",
    "options",
    "phrases",
    "review",
    "story",
}


@pytest.fixture(scope="module")
def audit():
    audit = Audit()
    for deal in every_turn(40):
        audit.hear(deal)
    return audit


def test_hints_nudges_plans_readings_and_why_nots_are_true(audit):
    assert audit.falsehoods == []
    assert audit.texts > 15_000
    assert len(audit.reader.used) > 0.75 * len(FORMS)


def test_a_reason_is_seldom_as_true_of_a_costly_card(audit):
    assert audit.costly_cards > 400
    assert len(audit.not_told_apart) < 0.03 * audit.costly_cards


def test_what_is_called_probable_usually_happens(audit):
    assert len(audit.guesses) > 500
    assert 0.6 < fmean(came_true for _, came_true in audit.guesses) < 1


def prose(tree):
    """The strings in a module, but for docstrings, errors, titles and legends."""
    for node in ast.iter_child_nodes(tree):
        called = getattr(getattr(node, "func", None), "id", "")
        names = [getattr(target, "id", "") for target in getattr(node, "targets", ())]
        if called == "explains":
            yield from (each.value for each in node.args[3:] if not each.value.endswith("?"))
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from {node.value} - set(get_args(Sort.__value__))
        elif not (
            isinstance(node, ast.Raise | ast.Compare)
            or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
            or {"DANGER_LEGEND", "_FOR_A_VOID"} & set(names)
            or getattr(node, "name", "") in ("_repr_html_", "_title", "_topic", "_technique")
        ):
            yield from prose(node)


def test_no_wording_in_the_source_lacks_a_form():
    """Rare sentences may not come up in a short run, so look for them where they are written."""
    known = " | ".join(wording for form in FORMS for wording in wordings(form)).lower()
    known += known.replace(" card", " q♠") + known.replace("count", "no")
    missing = []
    for path in Path(coach.__file__).parent.rglob("*.py"):
        for text in (
            prose(ast.parse(path.read_text("utf-8"))) if path.stem not in NOT_OF_A_TURN else ()
        ):
            text = re.sub(r"[^.?]*\?", "", text)
            for clause in re.split(rf"[.,:]|\{{\w*\}}|\b(?:{JOINING_WORDS})\b", text, flags=re.I):
                words = re.sub(
                    r"^(?:the|your) (?:q♠ )?| (?:the|your|a)$", "", clause.strip().lower()
                )
                if len(words.split()) > 2 and words not in known:
                    missing.append(f"{path.name}: {words}")
    assert not missing, "\n".join(missing)


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("It would win the trick, which holds 2 points already.", "false"),
        ("Hazel has no clubs.", "false"),
        ("You play last.", "false"),
        ("The others hold nothing between your 3♣ and K♣.", "false"),
        ("It is a lovely card.", "no form"),
        ("This trick holds no points, and that is a blessing.", "no form"),
    ],
)
def test_the_reader_catches_a_lie_and_a_new_wording(said, verdict):
    suits = [
        Cards(rank + suit for suit in "CDSH" for rank in ranks)
        for ranks in ("26T", "37K", "48Q", "59J")
    ]
    deal = Deal(
        [hand | ace for hand, ace in zip(suits, ("AC", "AD", "AS", "AH"), strict=True)], "hold"
    )
    deal = deal.play("2C").play("7C")
    facts = Facts(deal, hint(deal.view(deal.turn)))
    assert Reader(FORMS).falsehood(said, facts).startswith(verdict)
