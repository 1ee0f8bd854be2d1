"""What must still hold once the judge has new weights."""

import json
from pathlib import Path

from hearts_tutor import Cards, hint
from hearts_tutor.course import LESSONS, find
from hearts_tutor.course.drills import retired_drills
from tools import rule_costs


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


def test_every_drill_that_was_ever_released_still_opens_under_its_id():
    released = Path(__file__).with_name("released_drills.txt").read_text("utf-8").split()
    assert len(released) >= 1600
    for id in released:
        drill = find(id)
        assert drill.id == id
        assert drill.accept
    for id in list(retired_drills())[::10]:
        assert find(id).accepts(Cards(hint(find(id).view).cards))
