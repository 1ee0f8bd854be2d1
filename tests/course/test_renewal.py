"""What must still hold once the judge has new weights."""

import json
from pathlib import Path

import nbformat

from hearts_tutor import Cards, hint
from hearts_tutor.course import LESSONS, find
from hearts_tutor.course.drills import retired_drills
from hearts_tutor.serving.notebooks import NOTEBOOKS
from tools import lesson_odds, rule_costs


def test_every_rule_cost_was_measured_with_this_sharp():
    figures = json.loads(rule_costs.FIGURES.read_text("utf-8"))
    assert rule_costs.stale(figures) == [], "run python -m tools.rule_costs"
    assert set(figures) == set(rule_costs.RULES) == {lesson.id for lesson in LESSONS}


def test_a_new_margin_or_a_reworded_rule_makes_a_figure_stale(monkeypatch):
    figures = json.loads(rule_costs.FIGURES.read_text("utf-8"))
    figures["03-ducking"]["habit"] = "never ducks"
    assert "03-ducking" in rule_costs.stale(figures)
    monkeypatch.setattr(rule_costs, "MARGIN", 9)
    assert rule_costs.stale(figures) == list(rule_costs.RULES)


def test_the_lessons_quote_odds_that_are_rewritten_and_held_against_their_words():
    cells = [nbformat.read(NOTEBOOKS / lesson.notebook, 4).cells for lesson in LESSONS]
    prose = "\n".join(cell.source for some in cells for cell in some)
    quoted = {name for _, name in lesson_odds.SPAN.findall(prose)}
    assert quoted == set(lesson_odds.FIGURES) - {"queen with 3"}  # which is "a close call"
    means = {name: figure.least for name, figure in lesson_odds.FIGURES.items()}
    means |= {"queen with 4": -1.26, "low spade lead": 0.31}
    rewritten = lesson_odds.quoting(prose, means)
    assert 'gains <span data-odds="queen with 4">1.3</span>' in rewritten
    assert '"low spade lead">31%</span>' in rewritten
    assert lesson_odds.outgrown(means) == ["low spade lead"]


def test_every_drill_that_was_ever_released_still_opens_under_its_id():
    released = Path(__file__).with_name("released_drills.txt").read_text("utf-8").split()
    assert len(released) >= 1600
    for id in released:
        drill = find(id)
        assert drill.id == id
        assert drill.accept
    for id in list(retired_drills())[::10]:
        assert find(id).accepts(Cards(hint(find(id).view).cards))
