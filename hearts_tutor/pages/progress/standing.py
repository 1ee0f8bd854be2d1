"""The learner's place on the ladder of levels, in words and as a picture."""

import numpy as np

from ...coach.phrases import counted, sentences
from ...course import lesson_for
from ...progress import Store
from ...progress.ladder import ladder
from ...progress.standing import LEAST_HANDS, Standing, standing_from, telling_hands
from ..shared.themes import show_theme
from .contract import Mark, Rung, ShownStanding

SKILLS = {
    "ducking": "better ducking",
    "passing": "better passes",
    "voiding": "better voids and discards",
    "leading": "better leads",
    "queen": "better handling of the queen",
    "stopping": "stopping more moons",
    "shooting": "knowing when to shoot the moon",
    "score": "playing to the score",
}
FRACTIONS = {
    1 / 5: "a fifth",
    1 / 4: "a quarter",
    1 / 3: "a third",
    1 / 2: "half",
    2 / 3: "two thirds",
    3 / 4: "three quarters",
}


def show_standing(store: Store) -> ShownStanding:
    hands = telling_hands(store)
    standing = standing_from(hands)
    rungs = [
        Rung(name.title(), f"{level.lost:.1f}", bool(standing and standing.level == name))
        for name, level in ladder().levels.items()
    ]
    if standing is None:
        more = counted(LEAST_HANDS - len(hands), "more hand" if hands else "hand")
        ahead = f"Play {more} with few hints or none, and see your place on the ladder."
        doubt = "Your choices decide it, and not the luck of the cards."
        return ShownStanding("Who do you play like?", ahead, doubt, rungs, None, None)
    theme = next((theme for theme, gap in standing.gaps.items() if gap > 0), None)
    return ShownStanding(
        headline=f"{standing.headline}.",
        ahead=_ahead(standing, theme),
        doubt=_doubt(standing),
        rungs=rungs,
        mark=Mark(
            at=_height(standing.lost),
            low=_height(standing.most),
            high=_height(standing.least),
            label=f"You: {standing.lost:.1f}",
        ),
        work_on=show_theme(theme) if theme else None,
    )


def _ahead(standing: Standing, theme: str | None) -> str:
    if standing.next_level is None:
        return "That is the top of the ladder: there is little left that Sharp can teach you."
    name, theirs = standing.next_level.title(), ladder().levels[standing.next_level].lost
    fraction = FRACTIONS[min(FRACTIONS, key=lambda each: abs(each - theirs / standing.lost))]
    less = f"loses {fraction} as much" if theirs else "gives nothing away"
    if theme is None:
        return f"{name} {less}."
    is_most = standing.gaps[theme] >= (standing.lost - theirs) / 2
    skill = SKILLS.get(theme, f"the ideas in “{lesson_for(theme).title}”")
    if is_most and theirs:
        return f"{name} {less}, mostly by {skill}."
    return f"{name} {less}. You would gain most by {skill}."


def _doubt(standing: Standing) -> str:
    weakest, strongest = map(str.title, standing.bounds)
    return sentences(
        f"Over {standing.hands} hands, your choices gave up {standing.lost:.1f} points a hand.",
        f"The true figure is probably between {standing.least:.1f} and {standing.most:.1f}"
        + ("." if weakest == strongest else f", which is anywhere from {weakest} to {strongest}."),
    )


def _height(lost: float) -> float:
    """Each level stands in the middle of an equal stretch of the ladder."""
    figures = [level.lost for level in ladder().levels.values()]
    heights = [(place + 0.5) / len(figures) for place in range(len(figures))]
    return float(np.interp(lost, [*figures[::-1], 2 * figures[0]], [*heights[::-1], 0]))
