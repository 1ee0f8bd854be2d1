import pytest

from hearts_tutor import hint
from tests.coach.truth import every_turn


@pytest.fixture(scope="session")
def hinted_turns():
    """Thousands of turns at mixed tables, under all the rules: (the real deal, its hint)."""
    return [(deal, hint(deal.view(deal.turn))) for deal in every_turn(45, seed=1)]
