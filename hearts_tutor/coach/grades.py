"""Grades: bands of points given up."""

from dataclasses import dataclass

from .options import JUDGE_ERROR


@dataclass(frozen=True, order=True)
class Grade:
    at_least: float  # points given up
    name: str
    label: str


GRADES = BEST, FINE, SLIP, MISTAKE, BLUNDER = (
    Grade(0, "best", "Best"),
    Grade(0.05, "fine", "Fine"),
    Grade(JUDGE_ERROR, "slip", "Slip"),
    Grade(2, "mistake", "Mistake"),
    Grade(5, "blunder", "Blunder"),
)


def grade_for(regret: float) -> Grade:
    return max((grade for grade in GRADES if regret >= grade.at_least), default=BEST)
