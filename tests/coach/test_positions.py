import tomllib
from pathlib import Path

import pytest

from hearts_tutor import Cards, Rules, bot, hint, position

CASES = tomllib.loads(Path(__file__).with_name("positions.toml").read_text("utf-8"))


@pytest.mark.parametrize("name", CASES)
def test_sharp_and_canny_get_it_right(name):
    case = dict(CASES[name])
    accept, reject = Cards(case.pop("accept", "")), Cards(case.pop("reject", ""))
    view = position(rules=Rules(**case.pop("rules", {})), **case)
    canny = bot("canny").choose_card if view.play else bot("canny").choose_pass
    for cards in (Cards(hint(view).cards), Cards(canny(view))):
        assert cards <= (accept or view.hand - reject)
