"""The hints of the site, beside those of the installed package."""

import json
from itertools import count, islice

from hearts_tutor import Deal, Rules, bot, hint
from hearts_tutor.game.codes import from_code, to_code

RULES = [Rules(), Rules(moon="shooter", bonus_card="JD"), Rules(queen_breaks_hearts=True)]
TOTALS = [(0, 0, 0, 0), (30, 12, 55, 7), (88, 91, 70, 95)]
CELL = """
import json, sys
from hearts_tutor import Home, hint
from hearts_tutor.game.codes import from_code
if sys.platform == "emscripten":
    from js import console
    hints = [hint(from_code(code)) for code in {codes!r}]
    console.info(json.dumps([[str(each.cards), each.reason] for each in hints]))
Home()
"""


def _choices():
    players = [bot(level) for level in ("steady", "gentle", "canny", "steady")]
    for seed in count():
        passing = ("left", "right", "across", "hold")[seed % 4]
        deal = Deal.shuffled(seed, passing, RULES[seed % 3], TOTALS[seed // 3 % 3])
        while deal.phase != "over":
            view, player = deal.view(deal.turn), players[deal.turn]
            if len(deal.legal_cards) > 1:
                yield to_code(view)
            if deal.phase == "passing":
                deal = deal.pass_cards(player.choose_pass(view))
            else:
                deal = deal.play(player.choose_card(view))


def differences(page, address_of, positions):
    """`address_of(cell)` puts a notebook of that cell on the site."""
    codes = list(islice(_choices(), positions))
    address = address_of(CELL.format(codes=codes))
    with page.expect_console_message(lambda it: it.type == "info", timeout=900_000) as printed:
        page.goto(address)
    here = [[str(each.cards), each.reason] for each in (hint(from_code(code)) for code in codes)]
    there = json.loads(printed.value.text)
    return [three for three in zip(codes, here, there, strict=True) if three[1] != three[2]]
