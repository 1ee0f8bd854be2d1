import pytest

from hearts_tutor.progress import Hand, Store


@pytest.fixture
def store(home):
    return Store(home)


@pytest.fixture
def hand():
    """hand(3, Decision(...), ...) is the third hand of a game, played at time 3."""

    def make(number, *decisions, game="game"):
        scores = (1, 2, 3, 20)
        return Hand(game, number, "text", "steady", scores, scores, (), decisions, at=float(number))

    return make
