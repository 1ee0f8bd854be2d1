"""The deck, drawn once in SVG for pictures and widgets alike. A card is 100 by 140."""

import re
from functools import cache

from ..game.notation import RANKS, SUITS

INKS = {"C": "#1d2330", "D": "#c4202f", "S": "#1d2330", "H": "#c4202f"}
GOLD, SKIN, NAVY, IVORY = "#e3ad3c", "#fbe0c3", "#27497f", "#fffdf7"

# Each pip fills a square of 20, centred on the origin.
_PIPS = {
    "C": "M0-10a4.7 4.7 0 0 1 3.7 7.6A4.7 4.7 0 1 1 1 4Q1.2 8 3.6 10H-3.6Q-1.2 8-1 4"
    "A4.7 4.7 0 1 1-3.7-2.4A4.7 4.7 0 0 1 0-10Z",
    "D": "M0-10.5Q3.6-4.6 8.2 0Q3.6 4.6 0 10.5Q-3.6 4.6-8.2 0Q-3.6-4.6 0-10.5Z",
    "S": "M0-10.5C2.5-5.5 9-2.5 9 2.6C9 7.4 3 8 .9 4.2Q1.2 8 3.6 10H-3.6Q-1.2 8-.9 4.2"
    "C-3 8-9 7.4-9 2.6C-9-2.5-2.5-5.5 0-10.5Z",
    "H": "M0 10C-2.5 5-9.4 1-9.4-4.2C-9.4-10.4-1.6-11 0-5"
    "C1.6-11 9.4-10.4 9.4-4.2C9.4 1 2.5 5 0 10Z",
}
# Ranks are strokes in a box of 14 by 21, so that they look the same whatever fonts there are.
_RANKS = {
    "2": "M1 5.5C1-1.8 13-1.8 13 5.5C13 11 1 14 1 21H13.5",
    "3": "M1.5 0H12.5L6 8C16 7.5 15.5 21 6.5 21Q2.5 21 .5 18",
    "4": "M10.5 21V0L0 15H14.5",
    "5": "M12.5 0H2.500L1.5 9.500C16 3 17 21 6.5 21Q2.5 21 .5 18",
    "6": "M11 .3C4-1 .7 6 .7 14A6.3 6.8 0 1 0 .7 13.9",
    "7": "M.5 0H13.500Q6.5 10 5.5 21",
    "8": "M7 9.500A5.2 4.75 0 1 1 7.01 9.500A6.3 5.75 0 1 1 7 9.5",
    "9": "M3 20.700C10 22 13.3 15 13.3 7A6.3 6.8 0 1 0 13.3 7.1",
    "T": "M-2.5 2L0 0V21M6 5.500C6-1.8 16-1.8 16 5.500V15.500C16 22.8 6 22.8 6 15.500Z",
    "J": "M6 0H14M11.5 0V15C11.5 23 1 23 1 15.5",
    "Q": "M.5 7C.5-2.3 13.5-2.3 13.5 7V13C13.5 22.3 .5 22.3 .5 13ZM7.5 15L15 22.5",
    "K": "M1.5 0V21M13 0L2 12.500M6 8.500L14 21",
    "A": "M0 21L7 0L14 21M2.5 15H11.5",
}
# For each number card: the heights of its pairs of pips, and of its single ones.
_LAYOUTS: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {
    "2": ((), (30, 110)),
    "3": ((), (30, 70, 110)),
    "4": ((30, 110), ()),
    "5": ((30, 110), (70,)),
    "6": ((30, 70, 110), ()),
    "7": ((30, 70, 110), (50,)),
    "8": ((30, 70, 110), (50, 90)),
    "9": ((24, 53, 87, 116), (70,)),
    "T": ((23, 55, 85, 117), (39, 101)),
}


def _shape(path: str, fill: str = "none", extra: str = "") -> str:
    return f'<path d="{path}" fill="{fill}"{extra}/>'


def _line(path: str, colour: str, width: float, extra: str = "") -> str:
    return _shape(path, extra=f' stroke="{colour}" stroke-width="{width}"{extra}')


def _beads(path: str, colour: str, size: float, gap: float) -> str:
    return _line(path, colour, size, f' stroke-dasharray="0 {gap}"')


_ROBE = (
    _shape("M17 70C18 58 30 54 42 50H58C70 54 82 58 83 70Z", "currentColor")
    + _shape("M36 53L43 70H57L64 53L58 50H42Z", NAVY)
    + _line("M34 54L41 69M66 54L59 69", GOLD, 3)
    + _beads("M28 60L32 68M72 60L68 68M22 66V67M78 66V67", GOLD, 2, 4)
)
_FACE = (
    _shape("M45 44V52Q50 57 55 52V44Z", SKIN)
    + _shape("M40 26V37C40 44 46 48 50 48S60 44 60 37V26Z", SKIN)
    + _line(
        "M43 31.500Q45.5 30 48 31.500M52.5 31.500Q55 30 57.5 31.500M50 34L49 39H51", "#6b4a35", 0.7
    )
    + _line("M45.5 34v.3M55 34v.3", "#1d2330", 2)
)
_LIPS = _shape("M47 42Q50 40.8 53 42Q50 45 47 42Z", "#c4202f", ' stroke="none"')
# The upper half of each court card. The lower half is the same, turned round.
_COURTS = {
    "K": _shape("M38 25C33 34 36 40 33 46Q37 51 43 48H57Q63 51 67 46C64 40 67 34 62 25Z", "#dfe2e8")
    + _ROBE
    + _shape("M31 54L42 48H58L69 54Q62 63 50 63T31 54Z", IVORY)
    + _beads("M37 55Q50 64 63 55", "#1d2330", 1.6, 4.9)
    + _FACE
    + _shape("M40 37Q43 43 50 41Q57 43 60 37C61 48 55 54 50 58C45 54 39 48 40 37Z", "#dfe2e8")
    + _shape("M50 40Q45 39 42.5 44Q48 45 50 42Q52 45 57.5 44Q55 39 50 40Z", IVORY)
    + _shape("M39 22C38 9 62 9 61 22Z", "currentColor")
    + _shape("M38 27L34 12L43 19L50 8L57 19L66 12L62 27Z", GOLD)
    + _beads("M42 24H59", "currentColor", 2.4, 4)
    + _shape("M76 54V20L78.5 13L81 20V54Z", "#dfe2e8")
    + _line("M72.5 54H84.500M78.5 54V63", GOLD, 3),
    "Q": _shape("M39 24C31 32 37 40 30 50Q33 58 42 55H58Q67 58 70 50C63 40 69 32 61 24Z", "#b8662b")
    + _ROBE
    + _shape("M38 52L45 49H55L62 52Q58 62 50 62T38 52Z", SKIN)
    + _FACE
    + _LIPS
    + _line("M43.5 38.500h.1M56.5 38.500h.1", "#f4b3a2", 3.4)
    + _shape("M39 36C37 20 63 20 61 36Q58 29 50 26.500Q42 29 39 36Z", "#b8662b")
    + _beads("M43 52Q50 62 57 52", GOLD, 2.3, 2.8)
    + _shape("M40 25L36 15L43 19L45 12L48 17L50 9L52 17L55 12L57 19L64 15L60 25Q50 21 40 25Z", GOLD)
    + _line("M50 19.500h.1", "currentColor", 3)
    + _line("M77 62Q80 50 78 38M78.5 52Q83 50 84 46", "#2f7d4f", 1.5)
    + _line("M78 29h0M82.7 32.500h0M81 38h0M75 38h0M73.3 32.500h0", "#d9566b", 6)
    + _line("M78 34h0", GOLD, 4.5),
    "J": _shape("M39 25C34 32 35 39 35 43Q38 48 43 45H57Q62 48 65 43C65 39 66 32 61 25Z", GOLD)
    + _ROBE
    + _FACE
    + _line("M47 42.500Q50 44.5 53.5 42", "#a8493c", 1)
    + _shape("M44 49L50 55L56 49L62 52L56 60L50 55L44 60L38 52Z", IVORY)
    + _beads("M50 60V69", GOLD, 2.2, 4)
    + _shape("M55 20C56 10 65 6 73 8C70 15 64 20 55 20Z", IVORY)
    + _shape("M38 26C27 19 42 12 52 14S70 22 62 26Z", "currentColor")
    + _shape("M38 24Q50 21 62 24V28.500Q50 25.5 38 28.500Z", NAVY)
    + _line("M79 63V28", "#6b4a35", 2)
    + _shape("M79 17Q85 27 79 32Q73 27 79 17Z", "#dfe2e8"),
}
_BACK = (
    f'<rect x="5" y="5" width="90" height="130" rx="5" fill="{NAVY}"/>'
    + _beads("".join(f"M{17 + y % 2 * 5.5} {15 + y * 11}H84" for y in range(11)), "#5d7fb8", 3, 11)
    + _line("M10 10H90V130H10Z", GOLD, 1)
    + _shape("M50 40L74 70L50 100L26 70Z", NAVY, f' stroke="{GOLD}" stroke-width="1.5"')
    + f'<use href="#ht-H" fill="{GOLD}" transform="translate(50 71)scale(1.1)"/>'
)


def _pip(suit: str, x: int, y: int, scale: float = 1) -> str:
    flip = -scale if y > 70 else scale
    return f'<use href="#ht-{suit}" transform="translate({x} {y})scale({flip})"/>'


def _both_ways(half: str) -> str:
    return f'{half}<g transform="rotate(180 50 70)">{half}</g>'


def _middle(rank: str, suit: str) -> str:
    if rank == "A":
        return _pip(suit, 50, 70, 2.7 if suit == "S" else 2.2)
    if rank in _COURTS:
        return _both_ways(f'<use href="#ht-court-{rank}"/>') + _line("M17 70H83", GOLD, 2.5)
    pairs, singles = _LAYOUTS[rank]
    places = [(x, y) for y in pairs for x in (37, 63)] + [(50, y) for y in singles]
    return "".join(_pip(suit, x, y, 0.88 if len(places) > 8 else 1) for x, y in places)


@cache
def _parts() -> dict[str, str]:
    """Every drawing by its name. A card takes its colour from `currentColor`."""
    blank = '<use href="#ht-blank"/>'
    parts = {
        "blank": f'<rect x=".5" y=".5" width="99" height="139" rx="8" '
        f'fill="{IVORY}" stroke="#a9a79d"/>',
        "back": blank + _BACK,
        **{suit: f'<path d="{path}"/>' for suit, path in _PIPS.items()},
    }
    for rank, half in _COURTS.items():
        parts[f"court-{rank}"] = f'<g stroke="#3a3040" stroke-width=".6">{half}</g>'
    for rank in RANKS:
        place = ' transform="translate(8 10)"'
        parts[f"rank-{rank}"] = _line(_RANKS[rank], "currentColor", 3.6, place)
        for suit in SUITS:
            index = _both_ways(f'<use href="#ht-rank-{rank}"/>' + _pip(suit, 15, 46, 0.92))
            parts[rank + suit] = f'{blank}<g fill="currentColor">{_middle(rank, suit)}{index}</g>'
    return parts


def definitions(markup: str | None = None) -> str:
    """A `<defs>` of all that `markup` uses, as `#ht-QS` or `#ht-back`; or of the whole deck."""
    parts = _parts()
    wanted = list(parts) if markup is None else _uses(markup)
    for name in wanted:
        wanted += [used for used in _uses(parts[name]) if used not in wanted]
    pen = 'stroke-linecap="round" stroke-linejoin="round"'
    groups = "".join(f'<g id="ht-{name}" {pen}>{parts[name]}</g>' for name in wanted)
    return f"<defs>{groups}</defs>"


def _uses(markup: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r'href="#ht-([\w-]+)"', markup)))
