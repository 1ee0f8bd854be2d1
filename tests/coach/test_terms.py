"""A learner meets hints before the lessons that teach their words, so each term is a tap away."""

import re

from hearts_tutor import plan, readings
from tools.glossary import terms

JARGON = re.compile(
    r"\b(?:(?:guard|void|duck|dump|throw|threw|moon|shoot|stopper|winner|loser|lead|led|follow"
    r"|trick|hunt|exit|broken)(?:s|ed|n|ing)?|bare|free trick|safe spades?|rounds? of|still out)\b"
)


def test_every_term_that_the_coach_uses_is_in_the_glossary(hinted_turns):
    forms = {form for term in terms() for form in term["forms"]}
    used = set()
    for deal, advice in hinted_turns[::3]:
        view = deal.view(deal.turn)
        said = advice.reason, advice.nudge, *advice.more, plan(view), *readings(view)
        used |= set(JARGON.findall(" ".join(map(str, said)).lower()))
    assert len(used) > 25
    assert used - forms == set()
